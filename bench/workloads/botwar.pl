#!/usr/bin/env perl
# Botwar with four swarms that do not think.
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
for my $case (@cases) {
    my $run = shift @runs;
    my ($reacts, $digest) = count_reacts($case->[1]);
    die "the logged match took another course\n" if $digest ne result($run)->{digest};
    figure($case->[0], '%d Reacts in %.2f s: %.0f a second, %.2f us each; %.1f MB',
        $reacts, $run->{seconds}, $reacts / $run->{seconds}, 1e6 * $run->{seconds} / $reacts, $run->{megabytes});
}
