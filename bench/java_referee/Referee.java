import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A hundred rounds of a game with no rules, which reads, parses and formats as CodinGame's referees do. It speaks in ###
 * lines, or with {@code SEED BOT BOT} starts the bots itself.
 */
public final class Referee {
    private static final int ROUNDS = 100;
    private static final Pattern MOVE = Pattern.compile("WAIT(\\s+.*)?", Pattern.CASE_INSENSITIVE);

    private Referee() {}

    public static void main(String[] arguments) throws Exception {
        boolean isEngine = arguments.length > 0;
        List<Scanner> answers = new ArrayList<>();
        List<PrintStream> inputs = new ArrayList<>();
        Scanner arena = new Scanner(System.in);
        Random dice = new Random(Long.parseLong(isEngine ? arguments[0] : arena.nextLine().split(" ")[1]));
        if (!isEngine) arena.nextLine();
        for (int player = 0; player < 2; player++) {
            Process bot = isEngine ? new ProcessBuilder(arguments[1 + player]).start() : null;
            answers.add(isEngine ? new Scanner(bot.getInputStream()) : arena);
            inputs.add(isEngine ? new PrintStream(bot.getOutputStream(), true) : System.out);
        }
        int[] scores = new int[2];
        for (int turn = 0; turn < 2 * ROUNDS; turn++) {
            int player = turn % 2;
            String view = dice.ints(10, 0, 100).mapToObj(value -> String.format("%02d", value)).collect(Collectors.joining(" "));
            inputs.get(player).println(isEngine ? view : "###Input " + player + "\n" + view + "\n###Output " + player + " 1");
            if (MOVE.matcher(answers.get(player).nextLine()).matches()) scores[player] += dice.nextInt(10);
        }
        System.out.println(isEngine ? scores[0] + "\n" + scores[1] : scores[0] > scores[1] ? "###End 0 1" : "###End 1 0");
    }
}
