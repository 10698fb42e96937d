#!/usr/bin/env perl
# 8D with bots that do not think, against the pipe floor.
use v5.36;
use Bench qw(eight_d program measure compare result figure target);

for my $case ([2, 100_000], [8, 25_000], [80, 2500], [800, 250]) {
    my ($bots, $turns) = @$case;
    my ($ours, $floor) = compare(eight_d($bots, $turns), [program('bare_pipes'), 1, $bots, $turns, program('idle_8d')]);
    figure("$bots bots, " . result($ours)->{turns} . ' turns', '%.2f s; pipe floor %.2f s; ratio %.2f; %.1f MB',
        $ours->{seconds}, $floor->{seconds}, $ours->{seconds} / $floor->{seconds}, $ours->{megabytes});
    target("$bots bots, in times the pipe floor", $ours->{seconds} / $floor->{seconds}, '<=', 1.25);
}
for my $side (2, 255) {
    figure("8 bots, side $side", '%.1f MB', measure(eight_d(8, 25_000, $side))->{megabytes});
}
my $crowd = measure(eight_d(1024, 100));
figure('1024 bots, ' . result($crowd)->{turns} . ' turns', '%.2f s, %.1f MB', $crowd->@{qw(seconds megabytes)});
target('1024 bots, in MB', $crowd->{megabytes}, '<=', 20);
