#!/usr/bin/env perl
# A referee that does nothing: the time of a turn against 8D with the same bots, and the memory of a longer match.
use v5.36;
use autodie;
use Bench qw(arena program scratch eight_d measure compare result figure);

my $game = scratch('idle.game.toml');
open my $file, '>', $game;
say {$file} "referee = '''", program('idle_referee'), "'''";
close $file;

sub refereed ($turns) { return arena('play', $game, qw(--json --seed 1 --turns), $turns, (program('idle_8d')) x 2) }
sub microseconds_a_turn ($run, $clock) { return 1e6 * $run->{$clock} / result($run)->{turns} }

my ($ours, $built_in) = compare(refereed(20_000), eight_d(2, 20_000));
for (['A turn of 2 bots', 'seconds'], ['Its processor time', 'cpu_seconds']) {
    my ($label, $clock) = @$_;
    my @times = map { microseconds_a_turn($_, $clock) } $ours, $built_in;
    figure($label, '%.1f us; in 8D %.1f us; ratio %.2f', @times, $times[0] / $times[1]);
}
figure(result($_)->{turns} . ' turns', '%.2f s, %.1f MB', $_->@{qw(seconds megabytes)})
    for $ours, measure(refereed(200_000));
