package Bench;

# What the workloads share: the standard matches, timing commands in turn, and printing the figures.
use v5.36;
use autodie;
use Exporter   qw(import);
use File::Basename qw(basename);
use File::Temp qw(tempdir);
use JSON::PP   qw(decode_json);
use Time::HiRes qw(clock_gettime CLOCK_MONOTONIC);

our @EXPORT_OK = qw(arena program scratch measure compare result figure target write_file eight_d swarm halite standard_matches text_of descendants serve);

my $scratch = tempdir(CLEANUP => 1);

sub arena (@arguments) { return ["$ENV{ARENA_BUILD}/bin/arena", @arguments] }
sub program ($name)    { return "$ENV{ARENA_BUILD}/bench/$name" }
sub scratch ($name)    { return "$scratch/$name" }

sub settings (@settings) {
    return map { ('--set', $_) } @settings;
}

# The standard match of each game, between bots that do not think.
sub eight_d ($bots, $turns, $side = 5) {
    my $teams = $bots > 512 ? 4 : 2;    # A team holds at most 256.
    return arena(qw(play 8d --json --seed 1 --turns), $turns, settings("side=$side", 'team_size=' . $bots / $teams),
        (program('idle_8d')) x $teams);
}

sub swarm ($size, $steps, @settings) {
    return arena(qw(play botwar --json --seed 1 --turns), $steps,
        settings('rules=original', 'start_energy=1000000000', "max_slaves=$size", @settings),
        (program('swarm_botwar') . " $size") x 4);
}

sub halite () {
    return arena(qw(play halite --json --seed 42), settings('width=64', 'height=64'), (program('busy_halite')) x 4);
}

sub standard_matches () {
    return (
        ['8D, 8 bots',   eight_d(8, 25_000)],
        ['8D, 2 bots',   eight_d(2, 100_000)],
        ['Botwar swarm', swarm(100, 2000)],
        ['Halite',       halite()],
    );
}

# Runs a command once. Its memory is the peak of its largest process, and its processor time is that of them all.
sub measure ($command) {
    my $start = clock_gettime(CLOCK_MONOTONIC);
    open my $pipe, '-|', '/usr/bin/time', '-f', '%M %U %S', '-o', scratch('peak'), @$command;
    my $output = do { local $/ = undef; readline $pipe };
    close $pipe;
    my $seconds = clock_gettime(CLOCK_MONOTONIC) - $start;
    open my $peak, '<', scratch('peak');
    my ($kilobytes, $user, $system) = split ' ', readline $peak;
    close $peak;
    return { seconds => $seconds, cpu_seconds => $user + $system, megabytes => $kilobytes / 1024, output => $output };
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

sub text_of ($path) {
    no autodie;    # A process may end at any time.
    open my $file, '<', $path or return q{};
    my $text = do { local $/ = undef; readline $file };
    close $file;
    return $text // q{};
}

sub write_file ($path, $text) {
    open my $file, '>', $path;
    print {$file} $text;
    close $file;
    return $path;
}

sub descendants ($pid) {
    return map { ($_, descendants($_)) } map { split q{ }, text_of($_) } glob "/proc/$pid/task/*/children";
}

# Starts a league's run with its server. Gives the process and the site's address, less the last slash.
sub serve ($league) {
    my ($said, $pid) = (scratch('said'), fork);
    if (!$pid) {
        open STDOUT, '>', scratch('standings');
        open STDERR, '>', $said;
        exec arena('league', 'run', $league, qw(--serve 0 --no-tui))->@* or die "cannot run the arena: $!\n";
    }
    sleep 1 while text_of($said) !~ /\n/;
    my ($url) = text_of($said) =~ m{(http://[\d.:]+)} or die text_of($said), "\n";
    return ($pid, $url);
}

sub figure ($label, $format, @values) {
    printf "%-34s $format\n", $label, @values;
    return;
}

# Says whether a figure is within its target, where the relation is <= or >=. scripts/bench collects the misses.
sub target ($label, $value, $relation, $limit) {
    my $met  = { '<=' => $value <= $limit, '>=' => $value >= $limit }->{$relation} // die "no relation '$relation'\n";
    my $line = sprintf '%s: %.4g, with a target of %s %s', $label, $value, $relation eq '<=' ? 'at most' : 'at least', $limit;
    say $met ? "  met     $line" : "  MISSED  $line";
    return if $met || !$ENV{ARENA_MISSES};
    open my $misses, '>>', $ENV{ARENA_MISSES};
    say {$misses} basename($0, '.pl'), ": $line";
    close $misses;
    return;
}

1;
