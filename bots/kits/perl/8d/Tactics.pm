package Tactics;

# Positions, the safe zone, routes, and labels that speak to a team. A position is an array of the coordinates I to P.

use v5.36;
use Exporter 'import';
use List::Util qw(max min reduce sum);
use EightD qw(around axis directions enter idle opposite place side sign);

our @EXPORT_OK = qw(centre neighbour distance shelter safe route post posted);

my @AXES     = 0 .. 7;
my $MIDDLE   = int(side() / 2);
my $CLOSINGS = ($ENV{ARENA_SETTING_RULES} // '') eq 'contest' ? 8 * $MIDDLE : 0;
my $INTERVAL = max(1, int(($ENV{ARENA_TURN_LIMIT} // 1000) / (16 * $MIDDLE)));

sub centre () { return [ ($MIDDLE) x @AXES ] }

# One step on, which may be outside the world.
sub neighbour ($position, $direction) {
    return [ map { $position->[$_] + ($_ == axis($direction) ? sign($direction) : 0) } @AXES ];
}

# In steps, without the digging.
sub distance ($start, $end) {
    return sum map { abs($start->[$_] - $end->[$_]) } @AXES;
}

# The nearest cell that is safe at the end of the turn of that number. Under the original rules, all are.
sub shelter ($position, $number) {
    my $closings = min(int(max($number, 0) / $INTERVAL), $CLOSINGS);
    my @reach    = map { $MIDDLE - int(($closings + 7 - $_) / 8) } @AXES;
    return [ map { min(max($position->[$_], $MIDDLE - $reach[$_]), $MIDDLE + $reach[$_], side() - 1) } @AXES ];
}

sub safe ($position, $number) { return distance($position, shelter($position, $number)) == 0 }

# This turn's step or dig towards the goal, or the cell of the world that is nearest to it.
#
# It goes round bots, and waits at the goal, or beside it while a bot is there. If the bot does not know its position
# yet, it makes for the edges that will tell.
sub route ($turn, $goal) {
    my $to   = shelter($goal, 0);
    my @gaps = map { gap($to->[$_], $turn->{bounds}[$_]->@*) } @AXES;
    my $back = $turn->{previous}{verb} eq 'MOVE' && !$turn->{refused} ? opposite($turn->{previous}{direction}) : '';
    my %gain = map { $_ => $gaps[ axis($_) ] * sign($_) } directions();

    my @ways   = around($turn, 'air', 'filled');
    my @closer = grep { $gain{ $_->{direction} } > 0 } @ways;
    if (!@closer) {
        # Two bots that meet head on must not both step aside, so the blocked direction decides whose turn it is.
        my $blocked = reduce { $gain{$b} > $gain{$a} ? $b : $a } directions();
        return idle() if sum(map { abs } @gaps) <= 1 || (sign($blocked) > 0) == ($turn->{number} % 2 == 0);
    }
    my ($chosen) = sort {
               ($a->{direction} eq $back) <=> ($b->{direction} eq $back)
            || ($b->{kind} eq 'air') <=> ($a->{kind} eq 'air')
            || $gain{ $b->{direction} } <=> $gain{ $a->{direction} }
    } @closer ? @closer : @ways;
    return enter($chosen);
}

sub gap ($to, $least, $most) {
    return $least == $most ? $to - $least : side() * ($least + $most >= side() - 1 ? 1 : -1);
}

# Fills a cell with a note to the team. Enemies can read it, and can forge one.
sub post ($turn, $direction, $text) { return place($direction, "#$turn->{team} $turn->{id} $turn->{number} $text") }

# The team's note on a cell, if it has one: a hash of its text, the id of the bot that posted it and the number of
# that turn.
sub posted ($turn, $cell = undef) {
    my $label = $cell && $cell->{label} // '';
    my ($id, $number, $text) = $label =~ /\A[#]$turn->{team} ([0-9]{1,9}) ([0-9]{1,9}) (.*)/s or return;
    return { id => 0 + $id, number => 0 + $number, text => $text };
}

1;
