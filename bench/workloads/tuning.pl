#!/usr/bin/env perl
# The Elo that each method of tuning leaves after 1000 games between simulated bots, as a mean of 100 runs.
use v5.36;
use autodie;
use Bench qw(program measure figure target);
use List::Util qw(min);

for my $line (split /\n/, measure([program('tuning_methods'), 1000, 100])->{output}) {
    my ($name, @losses) = split q{ }, $line;
    figure("Tuning: $name", 'start %.0f; tune %.0f; -j 64 %.0f; small SPSA %.0f; large SPSA %.0f; evolution %.0f', @losses);
    target("$name, in Elo left beyond the best other method", $losses[1] - min(@losses[3 .. 5]), '<=', 10);
}

# The percentage of runs in which a parameter seems not to matter.
for my $games (1000, 10_000, 50_000) {
    my @shares = split q{ }, measure([program('tuning_methods'), $games, 100, 'notes'])->{output};
    figure("Tuning: notes after $games games", 'idle %d; slope %d; peak %d; larger peak %d', @shares);
}
