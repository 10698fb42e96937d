#!/usr/bin/env perl

# Each ship mines the best cell near it, and returns to the shipyard when it is full or the game is ending.
# No two are ever sent to the same cell. Builds no dropoffs.

use v5.36;
BEGIN { push @INC, __FILE__ =~ s{[^/]*\z}{.}r }
use Halite qw(play move spawn at step distance key approaches steer best);

my ($FULL, $SHIP_COST, $REACH, $CELLS_PER_SHIP) = (900, 1000, 3, 24);
my @NEARBY = grep { abs($_->[0]) + abs($_->[1]) <= $REACH }
    map { my $x = $_; map { [ $x, $_ ] } -$REACH .. $REACH } -$REACH .. $REACH;

my (%goal, %returning);    # By ship id.

# The shipyard takes one ship a turn, so a large fleet sets out for it early.
sub is_ending ($turn, $ship) {
    my $me = $turn->{me};
    return $turn->{number} + distance($turn, $ship->{position}, $me->{shipyard}) + $me->{ships}->@* + 2 >= $turn->{last};
}

# Among the cells nearby, the last goal and one far off, so that a ship finds its way out of a sea that is mined out.
sub dig_site ($turn, $ship, $claimed) {
    my ($here, $width, $height) = ($ship->{position}, $turn->@{qw(width height)});
    my @cells = map { [ ($here->[0] + $_->[0]) % $width, ($here->[1] + $_->[1]) % $height ] } @NEARBY;
    push @cells, $goal{ $ship->{id} } // (), [ int rand $width, int rand $height ];
    my $worth = sub ($cell) {
        my $way = distance($turn, $here, $cell);
        return at($turn, $cell) * ($way ? !$turn->{taken}{ key($cell) } / ($way + 2) : 1);
    };
    return best($worth, grep { !$claimed->{ key($_) } } @cells) // $here;
}

sub choose_goals ($turn) {
    my $home    = $turn->{me}{shipyard};
    my %claimed = (key($home) => 1);
    for my $ship ($turn->{me}{ships}->@*) {
        my $id = $ship->{id};
        $returning{$id} = $ship->{cargo} > 0 && ($returning{$id} || $ship->{cargo} >= $FULL || is_ending($turn, $ship));
        $goal{$id}      = $returning{$id} ? $home : dig_site($turn, $ship, \%claimed);
        $claimed{ key($goal{$id}) } = 1;
    }
    return;
}

# Ships that are in each other's way change places, which keeps the shipyard from jamming. Takes them out of $waiting.
sub swaps ($turn, $waiting) {
    my %back = qw(n s s n e w w e);
    my @moves;
    for my $ship ($turn->{me}{ships}->@*) {
        next if !$waiting->{ key($ship->{position}) };
        for my $direction (approaches($turn, $ship, $goal{ $ship->{id} })) {
            my $other = $waiting->{ key(step($turn, $ship->{position}, $direction)) } or next;

            # A ship that is mining makes way for one that is returning, if it can pay.
            my $its_goal = $returning{ $ship->{id} } && !$returning{ $other->{id} } ? $ship->{position} : $goal{ $other->{id} };
            next if !grep { $_ eq $back{$direction} } approaches($turn, $other, $its_goal);
            delete $waiting->@{ map { key($_->{position}) } $ship, $other };
            push @moves, move($ship, $direction), move($other, $back{$direction});
            last;
        }
    }
    return @moves;
}

sub wants_ship ($turn) {
    my $me    = $turn->{me};
    my $share = $turn->{width} * $turn->{height} / $turn->{players}->@*;
    return $me->{bank} >= $SHIP_COST && $turn->{number} <= $turn->{last} / 2 && $me->{ships}->@* < $share / $CELLS_PER_SHIP;
}

play('miner', sub ($turn) {
    my ($ships, $home) = $turn->{me}->@{qw(ships shipyard)};
    my %waiting = map { key($_->{position}) => $_ } @$ships;

    # An enemy cannot close the shipyard by standing on it: what sinks there goes to its owner.
    delete $turn->{taken}{ key($home) } if !$waiting{ key($home) };
    choose_goals($turn);

    # Those with a free way go first, and leave room for the others.
    my @commands;
    for my $ship (@$ships) {
        my $command = steer($turn, $ship, $goal{ $ship->{id} });
        next if $command eq move($ship, 'o');
        delete $waiting{ key($ship->{position}) };
        push @commands, $command;
    }
    push @commands, swaps($turn, \%waiting);
    push @commands, map { steer($turn, $_, $goal{ $_->{id} }) } grep { $waiting{ key($_->{position}) } } @$ships;
    return @commands, wants_ship($turn) && !$turn->{taken}{ key($home) } ? spawn() : ();
});
