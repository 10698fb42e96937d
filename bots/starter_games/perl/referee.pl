#!/usr/bin/env perl
# The rules of light cycles. Every cycle moves a cell a turn and leaves a trail. The last one moving wins.
#
# Each turn a bot is sent "WIDTH HEIGHT X Y", where X and Y are its own place, and then the rows of the board.
# It answers UP, DOWN, LEFT or RIGHT.
#
# The referee and the arena take turns to write a line of JSON. Print anything else to standard error.

use v5.36;
use JSON::PP qw(decode_json encode_json);

$| = 1;
my %STEPS  = (UP => [0, -1], DOWN => [0, 1], LEFT => [-1, 0], RIGHT => [1, 0]);
my @HEADS  = qw(A B C D);
my @TRAILS = qw(a b c d);

# All that belongs to one match. The next is played by the same process, so `set_up` must set each of these anew.
my ($width, $height, @cycles, @walls);

sub set_up ($start) {
    my $settings = $start->{settings};
    ($width, $height) = $settings->@{qw(width height)};

    my ($west, $north) = (int($width / 4), int($height / 4));
    my ($east, $south) = ($width - 1 - $west, $height - 1 - $north);
    my @places = ([$west, $north, 'RIGHT'], [$east, $south, 'LEFT'], [$east, $north, 'DOWN'], [$west, $south, 'UP']);

    # A cycle's head is the last cell of its trail.
    @cycles = map {
        +{ player => $_, trail => [[$places[$_]->@[0, 1]]], heading => $places[$_][2], alive => 1, score => 0 }
    } 0 .. $start->{players} - 1;

    # All chance comes from the seed, so that a match can be played again.
    srand $start->{seed};
    @walls = map { [int rand $width, int rand $height] } 1 .. $settings->{walls};
    return;
}

# The board as text, for the bots and for the display.
sub rows () {
    my @grid = map { [('.') x $width] } 1 .. $height;
    $grid[$_->[1]][$_->[0]] = '#' for @walls;
    for my $cycle (@cycles) {
        $grid[$_->[1]][$_->[0]] = $TRAILS[$cycle->{player}] for $cycle->{trail}->@*;
        my ($x, $y) = $cycle->{trail}[-1]->@*;
        $grid[$y][$x] = $HEADS[$cycle->{player}] if $cycle->{alive};
    }
    return map { join '', @$_ } @grid;
}

# Moves all cycles at once, and returns what the arena should hear about that.
sub play_turn ($answers) {
    my (@refusals, @events, %arrivals);
    my @moving = grep { $_->{alive} } @cycles;
    for my $cycle (@moving) {
        # A bot that is late or gone has no lines, and goes straight on.
        for my $line ($answers->[$cycle->{player}]{lines}->@*) {
            my $word = $line =~ s/^\s+|\s+$//gr;
            if ($STEPS{$word}) {
                $cycle->{heading} = $word;
            } else {
                my $reason = sprintf "'%.40s' is not a direction", $line;
                push @refusals, { player => 0 + $cycle->{player}, reason => $reason };
            }
        }
        $cycle->{target} = [map { $cycle->{trail}[-1][$_] + $STEPS{ $cycle->{heading} }[$_] } 0, 1];
        $arrivals{"$cycle->{target}->@*"}++;
    }

    my @rows = rows();
    for my $cycle (@moving) {
        my ($x, $y) = $cycle->{target}->@*;
        my $free = 0 <= $x < $width && 0 <= $y < $height && substr($rows[$y], $x, 1) eq '.';
        if ($free && $arrivals{"$x $y"} == 1) {
            push $cycle->{trail}->@*, [$x, $y];
            $cycle->{score}++;
        } else {
            $cycle->{alive} = 0;
            push @events, { player => 0 + $cycle->{player}, kind => 'crash', text => "crashes at $x,$y" };
        }
    }
    return { refuse => \@refusals, events => \@events };
}

sub view ($cycle, @rows) {
    return join '', map { "$_\n" } "$width $height $cycle->{trail}[-1]->@*", @rows;
}

# Writes the next message, which asks for moves or ends the match. Returns whether the match goes on.
sub tell_arena ($news, $is_last) {
    my @rows   = rows();
    my %legend = ('#' => { colour => 'grey', name => 'wall' });
    for my $player (0 .. $#cycles) {
        $legend{ $HEADS[$player] }  = { player => $player, name => 'cycle' };
        $legend{ $TRAILS[$player] } = { player => $player, name => 'trail' };
    }
    my %message = (%$news, scores => [map { $_->{score} } @cycles], picture => { rows => \@rows, legend => \%legend });
    my @alive   = grep { $_->{alive} } @cycles;
    if (@alive < 2 || $is_last) {
        $message{end}   = @alive < 2 ? 'last_standing' : 'turn_limit';
        $message{again} = JSON::PP::true;
    } else {
        $message{ask} = [map { +{ player => 0 + $_->{player}, send => view($_, @rows) } } @alive];
    }
    say encode_json(\%message);
    return exists $message{ask};
}

while (my $first_line = <STDIN>) {
    set_up(decode_json($first_line));
    my $going_on = tell_arena({}, 0);
    while ($going_on) {
        my $turn = decode_json(scalar <STDIN>);
        $going_on = tell_arena(play_turn($turn->{answers}), $turn->{last});
    }
}
