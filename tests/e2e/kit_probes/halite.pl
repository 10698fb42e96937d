#!/usr/bin/env perl
use v5.36;
use lib '.';
use Halite qw(mark play construct spawn at distance steer);

play('probe', sub ($turn) {
    my ($old, $young) = $turn->{me}{ships}->@*;
    my $goal = $turn->{players}[0]{shipyard};
    say join ' ', $turn->@{qw(number last)}, $turn->{me}{bank}, $turn->{me}{dropoffs}[0][0], at($turn, $old->{position}),
        distance($turn, $old->{position}, $goal);
    mark($goal);
    return steer($turn, $old, $goal), construct($young), spawn();
});
