package EightD;

# The 8D protocol for Perl bots. Give `play` a function from a turn to a command:
#
#     play(sub ($turn) {
#         my ($enemy) = around($turn, 'enemy');
#         return $enemy ? attack($enemy->{direction}) : enter(pick(around($turn, 'air', 'filled')));
#     });
#
# A turn is a hash of
#     team, id, health
#     number      how many requests the bot has had, this one included
#     cells       the neighbouring cells by direction; a direction that leaves the world is missing
#     previous    the bot's last command: a hash of verb, direction and label
#     refused     true if that command did not happen
#     seen        the cell two steps away, if that command was a LOOK
#     position    the coordinates I to P, in an array; with a side above 3, undef until the edges have given it away
#     bounds      for each coordinate, the least and the most that it can be
# A cell is a hash of
#     direction   'I+' to 'P-'
#     kind        'air', 'filled', 'friend' or 'enemy'
#     label       of a filled cell: any bytes that any bot chose
#     team, health   of a bot
#
# `rand` is seeded from the match, and `print` and `say` go to standard error.

use v5.36;
use Exporter 'import';

our @EXPORT_OK = qw(play move attack look place idle enter advance around directions opposite axis sign pick best think
    mark param side);

my @DIRECTIONS = map { ("$_+", "$_-") } 'I' .. 'P';
my $SIDE       = 0 + ($ENV{ARENA_SETTING_SIDE} // 3);

srand $ENV{ARENA_SEED} if defined $ENV{ARENA_SEED};

# Answers keep the real standard output to themselves, so that stray printing is never taken for one.
open my $answers, '>&', \*STDOUT or die "cannot copy standard output: $!\n";    ## no critic (RequireBriefOpen)
open STDOUT, '>&', \*STDERR or die "cannot redirect standard output: $!\n";
$| = 1;
binmode $_ for $answers, \*STDIN;

sub move ($direction)   { return { verb => 'MOVE',   direction => $direction } }
sub attack ($direction) { return { verb => 'ATTACK', direction => $direction } }
sub look ($direction)   { return { verb => 'LOOK',   direction => $direction } }
sub idle ()             { return { verb => 'WAIT' } }

sub place ($direction, $label = '') {
    die "a label cannot hold a line break\n" if $label =~ /\n/;
    return { verb => 'PLACE', direction => $direction, label => $label };
}

# Steps into a cell, or digs it out first. Waits if there is no cell.
sub enter ($cell = undef) {
    return idle() if !$cell;
    return $cell->{kind} eq 'filled' ? attack($cell->{direction}) : move($cell->{direction});
}

# Makes for any of the directions, through air if it can. Steps aside if bots block them all.
sub advance ($turn, @directions) {
    my %wanted = map { $_ => 2 } @directions;
    my $worth  = sub ($cell) { ($wanted{ $cell->{direction} } // 0) + ($cell->{kind} eq 'air') };
    return enter(best($worth, around($turn, 'air', 'filled')));
}

# The neighbouring cells of the given kinds, always in the same order.
sub around ($turn, @kinds) {
    my %wanted = map { $_ => 1 } @kinds;
    die "a cell is air, filled, friend or enemy, and never $_\n" for grep { !/\A(?:air|filled|friend|enemy)\z/ } @kinds;
    return grep { $_ && $wanted{ $_->{kind} } } map { $turn->{cells}{$_} } @DIRECTIONS;
}

sub side ()               { return $SIDE }
sub directions ()         { return @DIRECTIONS }
sub opposite ($direction) { return $direction =~ tr/+-/-+/r }
sub axis ($direction)     { return ord($direction) - ord 'I' }
sub sign ($direction)     { return $direction =~ /[+]/ ? 1 : -1 }

# One of the choices at random; undef if there are none.
sub pick (@choices) { return $choices[ rand @choices ] }

# The choice that `$score` rates highest, with ties settled at random; undef if there are none.
sub best ($score, @choices) {
    my ($top, @leaders);
    for my $choice (@choices) {
        my $value = $score->($choice);
        ($top, @leaders) = ($value) if !@leaders || $value > $top;
        push @leaders, $choice if $value == $top;
    }
    return pick(@leaders);
}

# Shows a line in the arena's display, unless it is the one already there.
sub think ($thought) {
    state $shown = '';
    say $thought if $thought ne $shown;
    $shown = $thought;
    return;
}

# Plays until the arena closes standard input. If `$decide` returns nothing, the bot waits.
sub play ($decide) {
    my %known = (number => 0, previous => idle(), bounds => [ ([ 0, $SIDE - 1 ]) x 8 ]);
    my (%news, $cells);
    while (my $line = readline STDIN) {
        chomp $line;
        if (my ($direction, $content) = $line =~ /\A([I-P][+-])=(.*)/) {
            my $cell = read_cell($direction, $content, $known{team});
            ($cells ? $cells->{$direction} : $news{seen}) = $cell;
            next;
        }
        $cells          = {} if $line eq 'ENVIRONS';
        $news{refused}  = 1  if $line eq 'ERROR';
        if ($line =~ /\A(TEAM|ID):(\d+)/) { $known{ lc $1 } = 0 + $2 }
        my ($health) = $line =~ /\AHEALTH=(\d+)/ or next;

        $known{number}++;
        my $moved = $known{previous}{verb} eq 'MOVE' && !$news{refused} && uc $known{previous}{direction};
        locate(\%known, $cells, $moved) if $moved || $known{number} == 1;
        $known{previous} = $decide->({ %known, %news, cells => $cells, health => 0 + $health }) // idle();
        answer($known{previous});
        ($cells, %news) = ();
    }
    return;
}

# Counts the bot's steps. A direction that is missing from a request is an edge.
sub locate ($known, $cells, $moved) {
    my @bounds = $known->{bounds}->@*;
    my $step   = $moved ? sign($moved) : 0;
    for my $axis ($moved ? axis($moved =~ tr/ \t//dr) : 0 .. 7) {
        my ($least, $most) = map { $_ + $step } $bounds[$axis]->@*;
        $bounds[$axis] =
              !$cells->{ $DIRECTIONS[ 2 * $axis + 1 ] } ? [ 0, 0 ]
            : !$cells->{ $DIRECTIONS[ 2 * $axis ] }     ? [ $SIDE - 1, $SIDE - 1 ]
            :   [ $least < 1 ? 1 : $least, $most > $SIDE - 2 ? $SIDE - 2 : $most ];
    }
    my @sure = map { $_->[0] == $_->[1] ? $_->[0] : () } @bounds;
    $known->@{qw(bounds position)} = (\@bounds, @sure == @bounds ? \@sure : undef);
    return;
}

sub read_cell ($direction, $content, $own_team) {
    return { direction => $direction, kind => 'air' } if $content eq 'A';
    return { direction => $direction, kind => 'filled', label => substr $content, 1 } if $content =~ /\AB/;
    my ($team, $health) = map { 0 + $_ } $content =~ /(\d+)/g;
    return { direction => $direction, kind => $team == $own_team ? 'friend' : 'enemy', team => $team, health => $health };
}

sub answer ($command) {
    my $line = join ' ', $command->{verb} . ($command->{label} // ''), $command->{direction} // ();
    utf8::encode($line) if utf8::is_utf8($line);
    syswrite $answers, "$line\n" or exit;
    return;
}

# Marks a cell in the display and in replays, for this turn. `$steps` is 'here', a direction, or several: 'I+K-'.
sub mark ($steps, $color = 'yellow', $text = '') {
    say {*STDERR} join ' ', '[MARK]', $steps, $color, $text =~ tr/\r\n/  /r;
    return;
}

# The value that `arena tune` gives to this parameter, or else the default.
sub param ($name, $default) { return 0 + ($ENV{"ARENA_PARAM_$name"} // $default) }

1;
