#!/usr/bin/env perl

# Keeps watch near the centre. It backs out of a losing fight and walls the enemy off; the label on the wall tells
# its team where that enemy is.

use v5.36;
BEGIN { push @INC, __FILE__ =~ s{[^/]*\z}{.}r }
use EightD qw(play move attack look place advance around opposite pick best think);
use Compass;

my $POST_RADIUS   = 1;     # how near the centre it keeps watch
my $NEWS_LASTS    = 12;    # turns for which a label is worth acting on
my $RETREAT_EVERY = 8;     # turns; health never returns by itself, so running for ever gains nothing

my $compass = Compass->new;
my $retreated = -$RETREAT_EVERY;    # the turn on which it last backed out of a fight
my $wall;                           # the wall to build next: its direction, and the enemy's from there
my $errand;                         # where an enemy was reported, and until when it will look there
my %heeded;                         # labels already acted on

sub fight ($turn) {
    my $enemy = best(sub ($cell) { -$cell->{health} }, around($turn, 'enemy')) or return;
    my $exit  = pick(around($turn, 'air'));
    undef $wall;
    if ($exit && $turn->{health} < $enemy->{health} && $turn->{number} >= $retreated + $RETREAT_EVERY) {
        think('outmatched: backing off');
        ($retreated, $wall) = ($turn->{number}, [ opposite($exit->{direction}), $enemy->{direction} ]);
        return move($exit->{direction});
    }
    think("fighting team $enemy->{team}");
    return attack($enemy->{direction});
}

sub wall_off ($turn) {
    my ($direction, $onwards) = ($wall // return)->@*;
    undef $wall;
    return if $turn->{refused} || $turn->{cells}{$direction}{kind} ne 'air';
    think('walling an enemy off');
    my $label = "foe $onwards t$turn->{team} \@$turn->{number}";
    $heeded{$label} = 1;
    return place($direction, $label);
}

sub react_to_sighting ($turn) {
    my $seen = $turn->{seen};
    return if !$seen || $seen->{kind} ne 'enemy';
    $wall = [ ($seen->{direction}) x 2 ];
    return wall_off($turn);
}

sub take_bonus ($turn) {
    my $bonus = pick(grep { $_->{label} =~ /\A[+](?:HEALTH|DAMAGE)\z/ } around($turn, 'filled')) or return;
    think("taking $bonus->{label}");
    return attack($bonus->{direction});
}

sub answer_call ($turn) {
    for my $cell (around($turn, 'filled')) {
        my ($onwards, $written) = $cell->{label} =~ /\Afoe ([I-P][+-]) t$turn->{team} @(\d{1,9})\z/ or next;
        next if abs($turn->{number} - $written) > $NEWS_LASTS || $heeded{ $cell->{label} }++;
        $errand = { place => $compass->place($cell->{direction}, $onwards), until => $turn->{number} + $NEWS_LASTS };
    }
    my @ways = $errand && $turn->{number} <= $errand->{until} ? $compass->towards($errand->{place}) : ();
    return undef $errand if !@ways;
    think("answering a teammate's label");
    return advance($turn, @ways);
}

sub go_to_post ($turn) {
    return if $compass->remoteness <= $POST_RADIUS;
    think($compass->{centre} ? 'heading for the centre' : 'finding the edges');
    return advance($turn, $compass->inwards);
}

sub keep_watch ($turn) {
    think('keeping watch');
    my @inwards = $compass->inwards;
    return @inwards && rand() < 0.7 ? look(pick(@inwards)) : advance($turn);
}

play(sub ($turn) {
    $compass->update($turn);
    return fight($turn) // wall_off($turn) // react_to_sighting($turn) // take_bonus($turn) // answer_call($turn)
        // go_to_post($turn) // keep_watch($turn);
});
