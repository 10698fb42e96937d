#!/usr/bin/env perl
# Ten times the turns: the time should grow with them, and the memory not at all.
use v5.36;
use Bench qw(eight_d swarm compare result figure target);

for my $case (['8D, 8 bots', eight_d(8, 10_000), eight_d(8, 100_000)], ['Botwar swarm', swarm(100, 1000), swarm(100, 10_000)]) {
    my ($label, @commands) = @$case;
    my ($short, $long)     = compare(@commands);
    figure("$label, " . result($_)->{turns} . ' turns', '%.2f s, %.1f MB', $_->@{qw(seconds megabytes)}) for $short, $long;
    target("$label, times the time",   $long->{seconds} / $short->{seconds},     '<=', 12);
    target("$label, times the memory", $long->{megabytes} / $short->{megabytes}, '<=', 1.1);
}
