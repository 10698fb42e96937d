#!/usr/bin/env perl
use v5.36;
use lib '.';
use EightD qw(mark play move attack look place idle around opposite);

play(sub ($turn) {
    my ($enemy) = around($turn, 'enemy');
    say join ' ', $turn->@{qw(team id health)}, $enemy->{health}, $turn->{refused} // 0, $turn->{seen}{label} // '-';
    mark($enemy->{direction}, 'red', "a\nb") if $turn->{number} == 5;
    my @commands = (move('I+'), look(opposite('P-')), place('I+', $turn->{cells}{'J-'}{label}), attack($enemy->{direction}), idle());
    return $commands[ $turn->{number} - 1 ];
});
