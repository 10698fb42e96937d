#!/usr/bin/env perl
# A Halite III bot. Halite.pm describes a turn, the commands and the helpers.

use v5.36;
use lib '.';
use Halite qw(play move construct spawn at step neighbours distance key steer directions pick best
    mark param);

# Called once a turn. Returns at most one command for each ship, and at most one spawn.
sub decide ($turn) {
    my ($me, $taken) = $turn->@{qw(me taken)};
    my @commands;
    for my $ship ($me->{ships}->@*) {
        if ($ship->{cargo} >= 800) {
            push @commands, steer($turn, $ship, $me->{shipyard});
        }
        elsif (at($turn, $ship->{position}) < 50) {
            my @free    = grep { !$taken->{ key($_) } } neighbours($turn, $ship->{position});
            my $richest = best(sub ($cell) { at($turn, $cell) }, @free);
            push @commands, steer($turn, $ship, $richest // $ship->{position});
        }
    }
    push @commands, spawn() if $me->{ships}->@* < 4 && $me->{bank} >= 1000 && !$taken->{ key($me->{shipyard}) };
    return @commands;
}

play('starter', \&decide);
