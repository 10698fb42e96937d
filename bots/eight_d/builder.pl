#!/usr/bin/env perl

# Keeps watch near the centre behind cover, and ambushes whoever digs through. It walls off an enemy that it spots or
# cannot beat. The labels on its walls speak to its team; here, team 1 on turn 37:
#     keep t1 @37      leave this cover standing
#     foe J+ t1 @37    come: there is an enemy J+ of this cell

use v5.36;
BEGIN { push @INC, __FILE__ =~ s{[^/]*\z}{.}r }
use EightD qw(play move attack look place idle advance around opposite pick best think);
use Compass;

my $POST_RADIUS   = 2;      # how far from the centre it strays
my $LOOK_CHANCE   = 0.5;    # in a turn on watch
my $COVER_CHANCE  = 0.5;    # if it does not look; otherwise it shifts its ground
my $EXITS_KEPT    = 3;
my $AMBUSH_LASTS  = 3;      # turns
my $LABEL_LASTS   = 20;     # turns
my $HOPELESS_GAP  = 30;     # in health; turning its back may cost a blow, so a close fight is fought out
my $RETREAT_EVERY = 8;      # turns; health does not grow back, so running for ever gains nothing

my $compass   = Compass->new;
my $retreated = -$RETREAT_EVERY;    # the turn on which it last backed out of a fight
my $wall;                           # to build next: its direction, and the enemy's from there
my $ambush;                         # the direction that an enemy should come from, and until when
my $errand;                         # where an enemy was reported, and until when that is news
my @cover;                          # the directions in which its team's cover stood last turn
my %heeded;                         # calls that it wrote or has answered

sub sign_label ($turn, $message) { return "$message t$turn->{team} \@$turn->{number}" }

# Anyone can write a label, so one counts only if it has the exact form, and is fresh.
sub message_on ($turn, $cell) {
    my ($message, $team, $written) = ($cell->{label} // '') =~ /\A(.{1,6}) t(\d+) \@(\d+)\z/ or return '';
    return $team == $turn->{team} && abs($turn->{number} - $written) <= $LABEL_LASTS ? $message : '';
}

# Its team digs no cover, so a gap in it is an enemy's work.
sub inspect_cover ($turn) {
    @cover = () if $turn->{previous}{verb} eq 'MOVE';
    my ($gap) = grep { $turn->{cells}{$_}{kind} eq 'air' } @cover;
    $ambush = { direction => $gap, until => $turn->{number} + 1 } if $gap;

    @cover = map { $_->{direction} } grep { message_on($turn, $_) eq 'keep' } around($turn, 'filled');
    $turn->{cells}{$_}{kind} = 'cover' for @cover;    # no longer 'filled', so `advance` goes round it
    return;
}

sub fight ($turn) {
    my $enemy = best(sub ($cell) { -$cell->{health} }, around($turn, 'enemy')) or return;
    my $exit  = pick(around($turn, 'air'));
    ($wall, $ambush) = ();
    my $outmatched = $enemy->{health} - $turn->{health} >= $HOPELESS_GAP;
    if ($exit && $outmatched && $turn->{number} >= $retreated + $RETREAT_EVERY) {
        think('outmatched: backing off');
        ($retreated, $wall) = ($turn->{number}, [ opposite($exit->{direction}), $enemy->{direction} ]);
        return move($exit->{direction});
    }
    think("fighting team $enemy->{team}");
    return attack($enemy->{direction});
}

sub wall_off ($turn) {
    my $seen = $turn->{seen};
    $wall = [ ($seen->{direction}) x 2 ] if $seen && $seen->{kind} eq 'enemy';
    my ($direction, $onwards) = ($wall // [])->@*;
    undef $wall;
    return if !$direction || $turn->{refused} || $turn->{cells}{$direction}{kind} ne 'air';

    think('walling an enemy off');
    my $label = sign_label($turn, "foe $onwards");
    $heeded{$label} = 1;
    $ambush = { direction => $direction, until => $turn->{number} + $AMBUSH_LASTS };
    return place($direction, $label);
}

# Once the wall is down, a blow at the gap hits whoever steps in first.
sub lie_in_wait ($turn) {
    undef $ambush if $ambush && $turn->{number} > $ambush->{until};
    return if !$ambush;
    think('lying in wait');
    return $turn->{cells}{ $ambush->{direction} }{kind} eq 'air' ? attack($ambush->{direction}) : idle();
}

sub take_bonus ($turn) {
    my $bonus = pick(grep { $_->{label} =~ /\A[+](?:HEALTH|DAMAGE)\z/ } around($turn, 'filled')) or return;
    think("taking $bonus->{label}");
    return attack($bonus->{direction});
}

sub note_call ($turn, $cell, @steps) {
    my ($onwards) = message_on($turn, $cell) =~ /\Afoe ([I-P][+-])\z/ or return;
    return if $heeded{ $cell->{label} }++;
    $errand = { place => $compass->place(@steps, $onwards), until => $turn->{number} + $LABEL_LASTS };
    return;
}

sub answer_call ($turn) {
    my $seen = $turn->{seen};
    note_call($turn, $_, $_->{direction}) for around($turn, 'filled');
    note_call($turn, $seen, ($seen->{direction}) x 2) if $seen;

    my @ways = $errand && $turn->{number} <= $errand->{until} ? $compass->towards($errand->{place}) : ();
    undef $errand if !@ways;
    return if !$errand;
    think("answering a teammate's label");
    return advance($turn, @ways);
}

sub keep_watch ($turn) {
    my @inwards = $compass->inwards;
    if ($compass->remoteness > $POST_RADIUS) {
        think($compass->{centre} ? 'heading for the centre' : 'finding the edges');
        return advance($turn, @inwards);
    }
    think('keeping watch');
    my @exits = map  { $_->{direction} } around($turn, 'air');
    my @views = grep { $compass->inside($_, $_) } @exits;
    return look(pick(@views)) if @views && rand() < $LOOK_CHANCE;
    return place(pick(@exits), sign_label($turn, 'keep')) if @exits > $EXITS_KEPT && rand() < $COVER_CHANCE;
    return advance($turn, $compass->remoteness == $POST_RADIUS ? @inwards : ());
}

play(sub ($turn) {
    $compass->update($turn);
    inspect_cover($turn);
    return fight($turn) // wall_off($turn) // lie_in_wait($turn) // take_bonus($turn) // answer_call($turn)
        // keep_watch($turn);
});
