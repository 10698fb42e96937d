#!/usr/bin/env perl
# The behaviour engine with no game: the time of one tick of all its units.
use v5.36;
use Bench qw(program compare figure target);

my @sizes = (1000, 10_000, 100_000);
my @runs  = compare(map { [ program('behaviour_ticks'), $_, 300 ] } @sizes);
for my $units (@sizes) {
    my $run = shift @runs;
    my ($mean, $first, $high, $worst, $depth) = split q{ }, $run->{output};
    figure("$units units", '%.2f ms a tick, %.0f ns a unit; stacks %.1f deep; %.1f MB',
        $mean, 1e6 * $mean / $units, $depth, $run->{megabytes});
    figure(q{}, 'first tick %.2f ms; of the rest, 95%% within %.2f ms and all within %.2f ms', $first, $high, $worst);
    target('A tick of 10,000 units, in ms', $mean, '<=', 5) if $units == 10_000;
}
