#!/usr/bin/env perl
# Opening the replay of four Botwar swarms, and seeking in it.
use v5.36;
use autodie;
use Bench qw(swarm program scratch measure compare result figure target);

my $replay = scratch('swarm.replay');
result(measure([swarm(100, 5000)->@*, '--record', $replay]));

my ($run) = compare([program('seek'), $replay]);
my ($opening, $checkpoints, @seeks) = split q{ }, $run->{output};
figure('Open 5000 steps of 400 mini-bots', '%.2f s; %d checkpoints; %.0f MB', $opening, $checkpoints, $run->{megabytes});
figure('Seek', '%d times: median %.1f ms, longest %.1f ms', @seeks);
target('The longest seek, in ms', $seeks[-1], '<=', 200);
