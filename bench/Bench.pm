package Bench;

# What the workloads share: timing commands in turn, and printing the figures.
use v5.36;
use autodie;
use Exporter   qw(import);
use File::Temp qw(tempdir);
use JSON::PP   qw(decode_json);
use Time::HiRes qw(clock_gettime CLOCK_MONOTONIC);

our @EXPORT_OK = qw(arena program scratch measure compare result figure);

my $scratch = tempdir(CLEANUP => 1);

sub arena (@arguments) { return ["$ENV{ARENA_BUILD}/bin/arena", @arguments] }
sub program ($name)    { return "$ENV{ARENA_BUILD}/bench/$name" }
sub scratch ($name)    { return "$scratch/$name" }

# Runs a command once. Its memory is the peak of its largest process.
sub measure ($command) {
    my $start = clock_gettime(CLOCK_MONOTONIC);
    open my $pipe, '-|', '/usr/bin/time', '-f', '%M', '-o', scratch('peak'), @$command;
    my $output = do { local $/ = undef; readline $pipe };
    close $pipe;
    my $seconds = clock_gettime(CLOCK_MONOTONIC) - $start;
    open my $peak, '<', scratch('peak');
    my $kilobytes = readline $peak;
    close $peak;
    return { seconds => $seconds, megabytes => $kilobytes / 1024, output => $output };
}

# Runs the commands in turn, so that a change of load falls on all alike. Gives each one's run of median time.
sub compare (@commands) {
    my $rounds = $ENV{ROUNDS} // 5;
    my @runs   = map { [] } @commands;
    for (1 .. $rounds) {
        push $runs[$_]->@*, measure($commands[$_]) for keys @commands;
    }
    return map { (sort { $a->{seconds} <=> $b->{seconds} } @$_)[$rounds / 2] } @runs;
}

# The result object of a run. A match in which a bot failed or was late measures something else.
sub result ($run) {
    my $result = decode_json($run->{output});
    for my $player (grep { $_->{status} ne 'ok' || $_->{skips} } $result->{players}->@*) {
        die "$player->{name} is $player->{status} with $player->{skips} skips: $player->{detail}\n";
    }
    return $result;
}

sub figure ($label, $format, @values) {
    printf "%-34s $format\n", $label, @values;
    return;
}

1;
