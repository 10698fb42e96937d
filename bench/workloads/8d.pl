#!/usr/bin/env perl
# 8D with bots that do not think, against the pipe floor.
use v5.36;
use Bench qw(arena program measure compare result figure);

my $bot = program('idle_8d');

sub match ($players, $team_size, $turns, $side = 5) {
    return arena(qw(play 8d --json --seed 1 --turns), $turns, '--set', "side=$side", '--set', "team_size=$team_size",
        ($bot) x $players);
}

for my $case ([4, 25_000], [1, 100_000]) {
    my ($team_size, $turns) = @$case;
    my ($ours, $floor) = compare(match(2, $team_size, $turns), [program('bare_pipes'), 1, 2 * $team_size, $turns, $bot]);
    figure(2 * $team_size . ' bots, ' . result($ours)->{turns} . ' turns', '%.2f s; pipe floor %.2f s; ratio %.2f',
        $ours->{seconds}, $floor->{seconds}, $ours->{seconds} / $floor->{seconds});
}
for my $side (2, 5, 255) {
    figure("8 bots, side $side", '%.1f MB', measure(match(2, 4, 25_000, $side))->{megabytes});
}
my $crowd = measure(match(4, 256, 100));
figure('1024 bots, ' . result($crowd)->{turns} . ' turns', '%.2f s, %.1f MB', $crowd->@{qw(seconds megabytes)});
