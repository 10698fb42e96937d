#!/usr/bin/env perl
# Opening the replay of four Botwar swarms, and seeking in it.
use v5.36;
use autodie;
use Bench qw(arena program scratch measure compare result figure);

my $replay = scratch('swarm.replay');
my @flags  = map { ('--set', $_) } qw(rules=original start_energy=1000000000 max_slaves=100);
my @bots   = (program('swarm_botwar')) x 4;
result(measure(arena(qw(play botwar --json --seed 1 --turns 5000 --record), $replay, @flags, @bots)));

my ($run) = compare([program('seek'), $replay]);
my ($opening, $checkpoints, @seeks) = split q{ }, $run->{output};
figure('Open 5000 steps of 400 mini-bots', '%.2f s; %d checkpoints; %.0f MB', $opening, $checkpoints, $run->{megabytes});
figure('Seek', '%d times: median %.1f ms, longest %.1f ms', @seeks);
