#!/usr/bin/env perl
# Botwar with four swarms that do not think. SCALATRON is a command that plays the first match on Scalatron's engine,
# and prints its Reacts a second.
use v5.36;
use autodie;
use Bench qw(arena swarm scratch measure compare result figure target);

# Counts the Reacts in the replay of one more run, and gives them with that run's digest. Logs would be cut short.
sub count_reacts ($command) {
    my $result = result(measure([@$command, '--record', scratch('replay')]));
    my $reacts = 0;
    for my $seat (keys $result->{players}->@*) {
        open my $feed, '-|', 'sh', '-c', '"$@" 2>/dev/null', 'sh', arena('replay', scratch('replay'), '--feed', $seat)->@*;
        while (my $line = readline $feed) { $reacts++ if $line =~ /^React/ }
        close $feed;
    }
    unlink scratch('replay');
    return ($reacts, $result->{digest});
}

my @wide  = ('width=300', 'height=300');
my @cases = (
    ['4 x 100 mini-bots',             swarm(100,  2000)],
    ['4 x 100 mini-bots, 300 x 300',  swarm(100,  2000, @wide)],
    ['4 x 1000 mini-bots, 300 x 300', swarm(1000, 300,  @wide)],
);
my @runs = compare(map { $_->[1] } @cases);
my (@rates, @costs);
for my $case (@cases) {
    my $run = shift @runs;
    my ($reacts, $digest) = count_reacts($case->[1]);
    die "the recorded match took another course\n" if $digest ne result($run)->{digest};
    figure($case->[0], '%d Reacts in %.2f s: %.0f a second, %.2f us each; %.1f MB',
        $reacts, $run->{seconds}, $reacts / $run->{seconds}, 1e6 * $run->{seconds} / $reacts, $run->{megabytes});
    push @rates, $reacts / $run->{seconds};
    push @costs, 1e6 * $run->{cpu_seconds} / $reacts;
    figure(q{}, '%.2f us of processor time each, with the bots', $costs[-1]);
}
figure('a React on 300 x 300', '%.2f times the time on 85 x 85, and %.2f times the processor time',
    $rates[0] / $rates[1], $costs[1] / $costs[0]);
target('Reacts a second', $rates[0], '>=', 520_000);
target('A React on 300 x 300, in times that on 85 x 85', $costs[1] / $costs[0], '<=', 1.3);
if ($ENV{SCALATRON}) {
    my $theirs = 0 + measure(['sh', '-c', $ENV{SCALATRON}])->{output};
    figure('Scalatron', '%.0f Reacts a second; the arena is %.0f times as fast', $theirs, $rates[0] / $theirs);
    target('Times as fast as Scalatron', $rates[0] / $theirs, '>=', 60);
}
