#!/usr/bin/env perl
# A batch with a Java referee whose JVM is kept, against one with a new JVM for each match.
# JAVA_GAME and JAVA_BOT name a further game file and a bot for it, such as a published referee's. JAVA_JVM is its --jvm.
use v5.36;
use autodie;
use Bench qw(arena scratch measure compare figure target write_file text_of);
use JSON::PP qw(decode_json);

my $games = 60;

sub digests ($path) {
    return join q{ }, sort map { decode_json($_)->{digest} } split /\n/, text_of($path);
}

sub gain ($label, $game, $bot, $jvm = 'safe') {
    my @batch = ('batch', $game, $bot, $bot, qw(--json --seed 1 -j 1 --games), $games);
    unlink grep { -e } map { scratch("$_.jsonl") } 'new', $jvm;
    measure(arena(@batch, '--jvm', $_, '--out', scratch("$_.jsonl"))) for 'new', $jvm;    # This also compiles the host.
    my $are_equal = digests(scratch('new.jsonl')) eq digests(scratch("$jvm.jsonl"));
    my ($new, $kept) = compare(map { arena(@batch, '--jvm', $_) } 'new', $jvm);
    for (['A match', 'seconds'], ['Its processor time', 'cpu_seconds']) {
        my ($what, $clock) = @$_;
        figure("$what, $label", '%.1f ms; in a new JVM %.1f ms; %.1f times as fast',
            (map { 1000 * $_->{$clock} / $games } $kept, $new), $new->{$clock} / $kept->{$clock});
    }
    figure("Results, $label", '%s', $are_equal ? 'the same' : 'not the same');
    target("A kept JVM, $label", $new->{cpu_seconds} / $kept->{cpu_seconds}, '>=', text_of($game) =~ /brutaltester-old/ ? 4 : 2);
    return $are_equal;
}

measure([qw(javac -d), scratch('classes'), 'bench/java_referee/Referee.java']);
measure([qw(jar cfe), scratch('referee.jar'), 'Referee', '-C', scratch('classes'), '.']);
my $bot = write_file(scratch('bot.sh'), "while read -r line; do echo WAIT; done\n");
for (['### lines', "protocol = 'brutaltester-old'\nseeded = true\n", q{}], ['an engine', "protocol = 'scores'\n", '{seed} {bots}']) {
    my ($label, $keys, $arguments) = @$_;
    my $game = write_file(scratch('java.game.toml'), "${keys}referee = 'java -jar referee.jar $arguments'\n");
    gain($label, $game, $bot) or die "a kept JVM has changed a result\n";
}
gain('JAVA_GAME', @ENV{qw(JAVA_GAME JAVA_BOT)}, $ENV{JAVA_JVM} // 'safe') if $ENV{JAVA_GAME};
