import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.time.DayOfWeek;
import java.util.AbstractMap.SimpleEntry;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Scanner;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A referee with a bad habit: {@code Unruly HABIT}, which speaks in ### lines, or {@code Unruly HABIT SEED BOT...}, which
 * starts its bots, and for one bot is a contest's tester. It tells the bots all that an earlier match might have left, so
 * that this shows in the digest. Each run adds its process's id to the file that the property `jvms` names.
 */
public final class Unruly {
    private enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    private static final class Card {
        final Suit suit;

        Card(Suit suit) {
            this.suit = suit;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Card && ((Card) other).suit == suit;
        }

        @Override
        public int hashCode() {
            return Objects.hash(suit);
        }
    }

    private static final class Hand {
        final Unruly owner = new Unruly();
        final String name;

        Hand(String name) {
            this.name = name;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Hand && ((Hand) other).owner == owner;
        }

        @Override
        public int hashCode() {
            return 31 + owner.hashCode();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static int matches;
    private static String habit;

    private Unruly() {}

    public static void main(String[] arguments) throws Exception {
        habit = arguments[0];
        append(System.getProperty("jvms"), ProcessHandle.current().pid() + "\n");
        try {
            if (arguments.length == 1) talk();
            else runBots(Long.parseLong(arguments[1]), List.of(arguments).subList(2, arguments.length));
            leave();
        } finally {
            if (habit.equals("exit")) System.out.println("seed=-1");
        }
    }

    private static void talk() throws Exception {
        try (Scanner in = new Scanner(System.in)) {
            long seed = Long.parseLong(in.nextLine().split(" ")[1]);
            in.nextLine();
            String state = state(seed);
            long[] scores = new long[2];
            for (int player = 0; player < 2; player++) {
                System.out.printf("###Input %d%n%s%n###Output %d 1%n", player, state, player);
                scores[player] = Long.parseLong(in.nextLine());
            }
            if (seed % 2 == 1) System.err.println("###Error 0 odd seed");
            System.out.print(scores[0] > scores[1] ? "###End 0 1\n" : "###End 1 0\n");
            if (habit.equals("reads on")) in.nextLine();
        }
        if (habit.equals("throws after")) throw new IllegalStateException("too late to matter");
    }

    private static void runBots(long seed, List<String> bots) throws Exception {
        String state = state(seed) + " " + System.in.read();
        StringBuilder scores = new StringBuilder(bots.size() == 1 ? "Score = " : "");
        for (String bot : bots) {
            Process process = new ProcessBuilder(bot).start();
            new PrintStream(process.getOutputStream(), true).println(state);
            scores.append(new Scanner(process.getInputStream()).nextLong() + seed).append('\n');
        }
        String text = scores.toString().trim(); // The last line has no end.
        if (habit.equals("hook")) Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(text)));
        else if (habit.equals("late")) new Thread(() -> printLate(text)).start();
        else System.out.print(text);
    }

    private static void printLate(String text) {
        LockSupport.parkNanos(100_000_000);
        System.out.print(text);
    }

    private static String state(long seed) throws Exception {
        if (habit.equals("crash") && seed == 2) throw new IllegalStateException("on purpose");
        if (habit.equals("fail") && seed == 2) System.exit(7);
        while (habit.equals("hang") && seed == 2) LockSupport.park();
        if (habit.equals("zone")) System.setProperty("user.timezone", "Asia/Tokyo");
        if (habit.equals("opens")) String.class.getDeclaredField("value").setAccessible(true);
        boolean hasBeater = Thread.getAllStackTraces().keySet().stream().anyMatch(thread -> thread.getName().equals("beat"));
        return List.of(seed, ++matches, String.format("%.1f", 1.5), hasBeater, "" + System.getProperty("level"),
                       new File("note").exists(), new File("rules").exists(), Thread.currentThread().getName(),
                       System.getProperty("java.class.path"), Unruly.class.desiredAssertionStatus(),
                       ClassLoader.getSystemClassLoader().loadClass("Unruly") == Unruly.class, order()).toString();
    }

    private static String order() {
        Set<Object> keys = habit.equals("linked") ? new LinkedHashSet<>() : new HashSet<>();
        if (habit.equals("classes")) keys.addAll(List.of(Suit.class, Card.class, Hand.class));
        else if (habit.equals("days")) keys.addAll(List.of(DayOfWeek.values()));
        else if (habit.equals("pairs")) for (Suit suit : Suit.values()) keys.add(new SimpleEntry<>("a", new Hand(suit.name())));
        else for (Suit suit : Suit.values())
            keys.add(habit.equals("cards") ? new Card(suit) : habit.equals("hands") ? new Hand(suit.name()) : suit);
        StringBuilder order = new StringBuilder().append(keys.hashCode() == keys.hashCode());
        if (List.of("enums", "cards", "hands", "classes", "days", "pairs", "linked").contains(habit))
            keys.forEach(key -> order.append(key instanceof Card ? ((Card) key).suit : key));
        if (habit.equals("shuffled")) order.append(Set.of(1, 2, 3).stream().reduce(0, Integer::sum));
        return order.toString();
    }

    private static void leave() throws Exception {
        System.setProperty("level", "changed");
        Thread beater = new Thread(() -> { while (true) LockSupport.park(); }, "beat");
        beater.setDaemon(habit.equals("daemon"));
        if (habit.equals("thread") || habit.equals("daemon")) beater.start();
        if (habit.equals("locale")) Locale.setDefault(Locale.GERMANY);
        if (habit.equals("note")) append("note", "was here");
        if (habit.equals("child")) append("children", new ProcessBuilder("sleep", "600").start().pid() + "\n");
        if (habit.equals("close") || habit.equals("thread")) System.out.close();
        if (habit.equals("halt")) Runtime.getRuntime().halt(0);
        if (habit.equals("exit") || habit.equals("thread")) System.class.getMethod("exit", int.class).invoke(null, 0);
    }

    private static void append(String path, String text) throws IOException {
        try (Writer file = new FileWriter(path, true)) {
            file.write(text);
        }
    }
}
