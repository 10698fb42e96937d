package Compass;

# Dead reckoning. A bot is told neither where it is nor how large the world is, but it can count its own steps, and
# a direction that is missing from a request marks an edge. A place is eight coordinates, counted from the bot's start.

use v5.36;
use EightD qw(directions opposite axis sign);

my @AXES = 0 .. 7;

sub new ($class) {
    # `low` and `high` span the coordinates known to exist; `edge` holds the directions in which nothing lies beyond.
    return bless { here => [ (0) x @AXES ], low => [ (0) x @AXES ], high => [ (0) x @AXES ], edge => {} }, $class;
}

# Call this first in every turn.
sub update ($self, $turn) {
    my $previous = $turn->{previous};
    return if $turn->{number} > 1 && ($previous->{verb} ne 'MOVE' || $turn->{refused});
    $self->{here} = $self->place($previous->{direction} // ());
    return if $self->{centre};

    my ($here, $low, $high, $edge) = $self->@{qw(here low high edge)};
    for my $direction (directions()) {
        my $axis = axis($direction);
        $edge->{$direction} = 1 if !$turn->{cells}{$direction};
        my $reach = $here->[$axis] + ($turn->{cells}{$direction} ? sign($direction) : 0);
        $low->[$axis]  = $reach if $reach < $low->[$axis];
        $high->[$axis] = $reach if $reach > $high->[$axis];
        $self->{side}  = $high->[$axis] - $low->[$axis] + 1 if $edge->{ up($axis) } && $edge->{ down($axis) };
    }
    my @centre = map { $self->middle($_) } @AXES;
    $self->{centre} = \@centre if @centre == @AXES;
    return;
}

# Where the given steps lead from here.
sub place ($self, @steps) {
    my @place = $self->{here}->@*;
    $place[ axis($_) ] += sign($_) for @steps;
    return \@place;
}

# The directions that lead closer to a place.
sub towards ($self, $place) {
    return map { $self->along($_, $place->[$_]) } @AXES;
}

# The directions that lead closer to the centre or, while that is unknown, to the edges that will give it away.
sub inwards ($self) {
    return $self->towards($self->{centre}) if $self->{centre};
    return map { $self->along($_, $self->middle($_) // $self->{here}[$_] + 1) } @AXES if $self->{side};

    # The world is a cube, so crossing one axis measures them all.
    my ($edge) = grep { $self->{edge}{$_} } directions();
    return $edge ? opposite($edge) : 'I+';
}

# How many steps away the centre is; infinite while it is unknown.
sub remoteness ($self) {
    my $centre = $self->{centre} or return 0 + 'Inf';
    my $distance = 0;
    $distance += abs($self->{here}[$_] - $centre->[$_]) for @AXES;
    return $distance;
}

# Whether the given steps end in the world. The centre must be known.
sub inside ($self, @steps) {
    my ($place, $side) = ($self->place(@steps), $self->{side});
    return !grep { $_ < 0 || $_ >= $side } map { $place->[$_] - $self->{centre}[$_] + int($side / 2) } @AXES;
}

# The middle coordinate of an axis, or nothing while it is unknown.
sub middle ($self, $axis) {
    my $side = $self->{side} or return;
    my ($low, $high) = ($self->{low}[$axis], $self->{high}[$axis]);
    return $low + int($side / 2) if $self->{edge}{ down($axis) } || $high - $low + 1 == $side;
    return $high - $side + 1 + int($side / 2) if $self->{edge}{ up($axis) };
    return;
}

sub along ($self, $axis, $goal) {
    my $gap = $goal - $self->{here}[$axis];
    return $gap > 0 ? up($axis) : $gap < 0 ? down($axis) : ();
}

sub up ($axis)   { return chr($axis + ord 'I') . '+' }
sub down ($axis) { return chr($axis + ord 'I') . '-' }

1;
