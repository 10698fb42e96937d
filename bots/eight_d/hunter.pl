#!/usr/bin/env perl

# Goes to the centre, where paths cross, and sweeps outwards from it. Hits the weakest enemy in reach.

use v5.36;
BEGIN { push @INC, __FILE__ =~ s{[^/]*\z}{.}r }
use EightD qw(play attack enter advance around best think);
use Compass;

my $SHORTEST_SWEEP = 3;

my $compass = Compass->new;
my %visited;           # place => the turn on which it was last there
my $trail;             # the direction of the enemy that it attacked last turn
my $sweep_ends = 0;    # the turn on which it heads for the centre again
my $sweeps     = 0;    # since it last met an enemy; each is longer than the one before

sub key (@steps) { return join ',', $compass->place(@steps)->@* }

sub fight ($turn) {
    my $prey = best(sub ($enemy) { -$enemy->{health} }, around($turn, 'enemy')) or return;
    think("attacking team $prey->{team}");
    ($trail, $sweeps, $sweep_ends) = ($prey->{direction}, 0, 0);
    return attack($trail);
}

# An enemy that fled is next to the cell that it left.
sub chase ($turn) {
    return if !$trail;
    my $cell = $turn->{cells}{$trail};
    undef $trail if $cell->{kind} ne 'filled';
    return if $cell->{kind} eq 'friend';
    think('following the trail');
    return enter($cell);
}

sub go_to_centre ($turn) {
    return if $turn->{number} < $sweep_ends;
    if ($compass->remoteness <= 1) {
        $sweep_ends = $turn->{number} + $SHORTEST_SWEEP + int($sweeps / 2);
        $sweeps++;
        return;
    }
    think($compass->{centre} ? 'heading for the centre' : 'finding the edges');
    return advance($turn, $compass->inwards);
}

# Takes the air that it has left alone for longest, and digs only when all of it is recent.
sub sweep ($turn) {
    think('sweeping');
    my $worth = sub ($cell) {
        return -$turn->{number} / 2 if $cell->{kind} eq 'filled';
        return -($visited{ key($cell->{direction}) } // 0);
    };
    return enter(best($worth, around($turn, 'air', 'filled')));
}

play(sub ($turn) {
    $compass->update($turn);
    $visited{ key() } = $turn->{number};
    return fight($turn) // chase($turn) // go_to_centre($turn) // sweep($turn);
});
