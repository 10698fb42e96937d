#!/usr/bin/env perl
# Batches of bots that do not think. PARTS picks among: overhead jobs endurance report
use v5.36;
use autodie;
use Bench       qw(arena program scratch measure compare figure target text_of descendants);
use JSON::PP    qw(decode_json);
use List::Util  qw(max);
use POSIX       qw(WNOHANG);
use Time::HiRes qw(sleep);

my $bot = program('idle_8d');

sub batch ($games, $jobs, @flags) {
    return arena(qw(batch 8d --json --seed 1 --set team_size=1 --games), $games, '-j', $jobs, @flags);
}
sub duels ($games, $jobs, @flags) { return batch($games, $jobs, qw(--turns 1), @flags, $bot, $bot) }

# The time of a run. One in which a bot failed or was late measures something else.
sub seconds ($run) {
    die "a bot failed or was late\n" if grep { $_->{faults} || $_->{skips} } decode_json($run->{output})->{standings}->@*;
    return $run->{seconds};
}

sub overhead () {
    my $games = 500;
    my ($ours, $floor) = compare(duels($games, 1), [program('bare_pipes'), $games, 2, 1, $bot]);
    my @each = map { 1000 * $_ / $games } seconds($ours), $floor->{seconds};
    figure('one-turn match', '%.2f ms; pipe floor %.2f ms; %+.2f ms', @each, $each[0] - $each[1]);
    return target('What a match adds, in ms', $each[0] - $each[1], '<=', 2);
}

sub jobs () {
    my $thinker = scratch('thinker.pl');
    open my $file, '>', $thinker;
    print {$file} '$| = 1; while (<STDIN>) { /^HEALTH=/ or next; my $n; $n += $_ for 1 .. 100_000; print "WAIT\n" }';
    close $file;
    my %commands = (
        'one bot thinks, 20 turns' => [map { batch(16, $_, qw(--turns 20), $thinker, $bot) } 1, 2],
        'one-turn matches'         => [map { duels(500, $_) } 1, 2],
    );
    for my $label (sort keys %commands) {
        my ($one, $two) = map { seconds($_) } compare($commands{$label}->@*);
        figure($label, '-j 1 %.2f s; -j 2 %.2f s; speed-up %.2f', $one, $two, $one / $two);
        target('The speed-up of -j 2', $one / $two, '>=', 1.7) if $label =~ /thinks/;    # Starts use both cores even with -j 1.
    }
    return;
}

sub endurance () {
    my $pid = fork;
    if ($pid == 0) {
        open STDOUT, '>', scratch('standings');
        exec duels(20_000, 2, '--out', scratch('long.jsonl'))->@*;
    }
    my @samples;
    while (waitpid($pid, WNOHANG) == 0) {
        my ($kilobytes) = text_of("/proc/$pid/status") =~ /^VmRSS:\s*(\d+)/m;
        push @samples, [$kilobytes / 1024, scalar(() = glob "/proc/$pid/fd/*"), scalar(() = descendants($pid))] if $kilobytes;
        sleep 0.05;
    }
    die "the batch failed\n" if $?;
    my $quarter = int(@samples / 4);
    my %parts   = (first => [@samples[0 .. $quarter]], last => [@samples[-$quarter .. -1]]);
    my %megabytes;
    for my $part (sort keys %parts) {
        my @peaks;
        for my $column (0 .. 2) {
            push @peaks, max map { $_->[$column] } $parts{$part}->@*;
        }
        figure("20,000 matches, $part quarter", 'at most %.1f MB, %d descriptors, %d processes', @peaks);
        $megabytes{$part} = $peaks[0];
    }
    return target('The growth of memory', $megabytes{last} / $megabytes{first}, '<=', 1.1);
}

# Lines as a batch writes them, made from one real round.
sub report () {
    my $results = scratch('results.jsonl');
    measure(duels(2, 1, '--out', scratch('round.jsonl')));
    my @round = map { [/^(.*?"seed":)\d+(.*"index":)\d+(.*)$/s] } split /^/, text_of(scratch('round.jsonl'));
    open my $file, '>', $results;
    for my $index (0 .. 199_999) {
        my ($start, $middle, $end) = $round[$index % 2]->@*;
        print {$file} $start, ($index >> 1) * 2_654_435_761 % 2**32, $middle, $index, $end;
    }
    close $file;
    my @queries = ([], [qw(--where settings.side>=3)], [qw(--by players.score)], [qw(--where players.metrics.kills=0)]);
    my ($md5sum, @runs) = compare(['md5sum', $results], map { arena('report', '--json', $results, @$_) } @queries);
    figure('md5sum of 200,000 results', '%.2f s; the file has %.0f MB', $md5sum->{seconds}, (-s $results) / 2**20);
    for my $query (@queries) {
        my ($label, $run) = (join(q{ }, 'report', @$query), shift @runs);
        decode_json($run->{output})->{games} == 200_000 or die "$label has left results out\n";
        figure($label, '%.2f s, %.0f MB; %.2f times the processor time of md5sum',
            $run->@{qw(seconds megabytes)}, $run->{cpu_seconds} / $md5sum->{cpu_seconds});
        target("$label, against md5sum", $run->{seconds} / $md5sum->{seconds}, '<=', @$query ? 1.5 : 1);
    }
    return;
}

my %parts = (overhead => \&overhead, jobs => \&jobs, endurance => \&endurance, report => \&report);
($parts{$_} // die "no part '$_'\n")->() for split q{ }, $ENV{PARTS} // 'overhead jobs endurance report';
