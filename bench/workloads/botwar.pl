#!/usr/bin/env perl
# Botwar with four swarms that do not think. SCALATRON is a command that plays the first match on Scalatron's engine,
# and prints its Reacts a second.
use v5.36;
use autodie;
use Bench qw(swarm scratch measure compare result figure);

# Counts the Reacts in the logs of one more run, and gives them with that run's digest.
sub count_reacts ($command) {
    my $digest = result(measure([@$command, '--log-dir', scratch('logs')]))->{digest};
    my $reacts = 0;
    for my $path (glob scratch('logs/*.in')) {
        open my $log, '<', $path;
        while (my $line = readline $log) { $reacts++ if $line =~ /^React/ }
        close $log;
        unlink $path;
    }
    return ($reacts, $digest);
}

my @wide  = ('width=300', 'height=300');
my @cases = (
    ['4 x 100 mini-bots',             swarm(100,  2000)],
    ['4 x 100 mini-bots, 300 x 300',  swarm(100,  2000, @wide)],
    ['4 x 1000 mini-bots, 300 x 300', swarm(1000, 300,  @wide)],
);
my @runs = compare(map { $_->[1] } @cases);
my @rates;
for my $case (@cases) {
    my $run = shift @runs;
    my ($reacts, $digest) = count_reacts($case->[1]);
    die "the logged match took another course\n" if $digest ne result($run)->{digest};
    figure($case->[0], '%d Reacts in %.2f s: %.0f a second, %.2f us each; %.1f MB',
        $reacts, $run->{seconds}, $reacts / $run->{seconds}, 1e6 * $run->{seconds} / $reacts, $run->{megabytes});
    push @rates, $reacts / $run->{seconds};
}
figure('a React on 300 x 300', '%.2f times the cost on 85 x 85', $rates[0] / $rates[1]);
if ($ENV{SCALATRON}) {
    my $theirs = 0 + measure(['sh', '-c', $ENV{SCALATRON}])->{output};
    figure('Scalatron', '%.0f Reacts a second; the arena is %.0f times as fast', $theirs, $rates[0] / $theirs);
}
