#!/usr/bin/env perl
# A referee that does nothing: the time of a turn against 8D with the same bots, and the memory of a longer match.
# An engine that does nothing: what standing in its pipes adds to an answer.
use v5.36;
use autodie;
use Bench qw(arena program scratch eight_d measure compare result figure target);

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
    target('A turn with a referee, in times that of 8D', $times[0] / $times[1], '<=', 2.5) if $clock eq 'seconds';
}
figure(result($_)->{turns} . ' turns', '%.2f s, %.1f MB', $_->@{qw(seconds megabytes)})
    for $ours, measure(refereed(200_000));

my $engine = scratch('engine.game.toml');
open $file, '>', $engine;
say {$file} "protocol = 'scores'\nplayers = 1\nreferee = '''", program('idle_engine'), " {bot1}'''";
close $file;
my ($relayed, $direct) = compare(arena('play', $engine, '--json', program('idle_8d')), [program('idle_engine'), program('idle_8d')]);
my @answer_times = (result($relayed)->{players}[0]{score}, $direct->{output});
figure('An answer to an engine', '%.1f us; without the arena %.1f us; added %.1f us',
    @answer_times, $answer_times[0] - $answer_times[1]);
