package Halite;

# The Halite III protocol for Perl bots. Give `play` a name, and a function from a turn to any number of commands:
#
#     play('homebody', sub ($turn) {
#         return map { steer($turn, $_, $turn->{me}{shipyard}) } $turn->{me}{ships}->@*;
#     });
#
# A turn is a hash of
#     number, last    the turn, from 1, and its limit
#     width, height
#     halite          rows of amounts: by y, then x
#     players         by id, each a hash of id, bank, shipyard, dropoffs and ships (oldest first)
#     me              one of the players
#     taken           by `key`, the cells where the ships of all players are, or will be after `steer`
# A ship is a hash of id, position and cargo. A position is [x, y]; y grows southwards, and the edges wrap.
# A direction is 'n', 's', 'e' or 'w', or 'o' to stay.
#
# `rand` is seeded from the match, and `print` and `say` go to standard error.

use v5.36;
use Exporter 'import';
use List::Util qw(first min);

our @EXPORT_OK = qw(play move construct spawn at step neighbours distance key approaches steer directions pick best
    mark param);

my %OFFSET = (n => [ 0, -1 ], s => [ 0, 1 ], e => [ 1, 0 ], w => [ -1, 0 ], o => [ 0, 0 ]);

srand $ENV{ARENA_SEED} if defined $ENV{ARENA_SEED};

# Answers keep the real standard output to themselves, so that stray printing is never taken for one.
open my $answers, '>&', \*STDOUT or die "cannot copy standard output: $!\n";    ## no critic (RequireBriefOpen)
open STDOUT, '>&', \*STDERR or die "cannot redirect standard output: $!\n";
$| = 1;

# Commands: at most one for each ship, and one spawn. One that is invalid or cannot be paid for removes the player.

sub move ($ship, $direction) { return "m $ship->{id} $direction" }
sub construct ($ship)        { return "c $ship->{id}" }
sub spawn ()                 { return 'g' }

# Choices.

sub pick (@choices) { return $choices[ rand @choices ] }

# The first of the choices with the highest score; undef if there are none.
sub best ($score, @choices) {
    my ($top, $winner);
    for my $choice (@choices) {
        my $value = $score->($choice);
        ($top, $winner) = ($value, $choice) if !defined $top || $value > $top;
    }
    return $winner;
}

# The map.

sub directions ()             { return qw(n s e w) }
sub key ($position)           { return "$position->[0] $position->[1]" }
sub at ($turn, $position)     { return $turn->{halite}[ $position->[1] % $turn->{height} ][ $position->[0] % $turn->{width} ] }
sub neighbours ($turn, $from) { return map { step($turn, $from, $_) } directions() }

sub step ($turn, $from, $direction) {
    my ($x, $y) = $OFFSET{$direction}->@*;
    return [ ($from->[0] + $x) % $turn->{width}, ($from->[1] + $y) % $turn->{height} ];
}

sub distance ($turn, $from, $to) {
    my ($across, $down) = (($from->[0] - $to->[0]) % $turn->{width}, ($from->[1] - $to->[1]) % $turn->{height});
    return min($across, $turn->{width} - $across) + min($down, $turn->{height} - $down);
}

# The directions that bring a ship nearer to a goal; none if it cannot pay to move.
sub approaches ($turn, $ship, $goal) {
    my $here = $ship->{position};
    return if $ship->{cargo} < int(at($turn, $here) / 10);
    my $now = distance($turn, $here, $goal);
    return grep { distance($turn, step($turn, $here, $_), $goal) < $now } directions();
}

# A move nearer to the goal onto a cell that is not taken, and takes it. Or the move that stays.
sub steer ($turn, $ship, $goal) {
    my ($here, $taken) = ($ship->{position}, $turn->{taken});
    my $direction = (first { !$taken->{ key(step($turn, $here, $_)) } } approaches($turn, $ship, $goal)) // 'o';
    delete $taken->{ key($here) };
    $taken->{ key(step($turn, $here, $direction)) } = 1;
    return move($ship, $direction);
}

# The wire.

# Plays until standard input ends.
sub play ($name, $decide) {
    my ($limit) = (<STDIN> // return) =~ /"MAX_TURNS":(\d+)/ or die "the first line is not Halite's constants\n";
    my ($count, $my_id) = numbers();
    my @shipyards = map { position(numbers()) } 1 .. $count;
    my %game      = (last => 0 + $limit);
    @game{qw(width height)} = numbers();
    $game{halite} = [ map { [ numbers() ] } 1 .. $game{height} ];

    my $answer = $name;
    while (syswrite($answers, "$answer\n") && !eof STDIN) {
        my ($number) = numbers();
        my @players  = map { read_player($_) } @shipyards;
        for (1 .. (numbers())[0]) {
            my ($x, $y, $amount) = numbers();
            $game{halite}[$y][$x] = $amount;
        }
        my %taken = map { key($_->{position}) => 1 } map { $_->{ships}->@* } @players;
        my $turn  = { %game, number => $number, players => \@players, me => $players[$my_id], taken => \%taken };
        $answer = join ' ', grep { $_ } $decide->($turn);
    }
    return;
}

sub read_player ($shipyard) {
    my ($id, $ship_count, $dropoff_count, $bank) = numbers();
    my @ships    = sort { $a->{id} <=> $b->{id} } map { ship(numbers()) } 1 .. $ship_count;
    my @dropoffs = map { position(numbers()) } 1 .. $dropoff_count;
    return { id => $id, bank => $bank, shipyard => $shipyard, ships => \@ships, dropoffs => \@dropoffs };
}

sub ship ($id, $x, $y, $cargo) { return { id => $id, position => [ $x, $y ], cargo => $cargo } }
sub position ($, $x, $y)       { return [ $x, $y ] }
sub numbers ()                 { return map { 0 + $_ } split ' ', <STDIN> // exit }

# Marks a cell in the display and in replays, for this turn.
sub mark ($position, $color = 'yellow', $text = '') {
    say {*STDERR} join ' ', '[MARK]', @$position, $color, $text =~ tr/\r\n/  /r;
    return;
}

# The value that `arena tune` gives to this parameter, or else the default.
sub param ($name, $default) { return 0 + ($ENV{"ARENA_PARAM_$name"} // $default) }

1;
