package Botwar;

# The Botwar protocol for Perl bots. Give `play` a function from a bot to any number of commands:
#
#     play(sub ($bot) {
#         my ($step) = path($bot, 'zugar', 'fluppet');
#         return move($step // roam($bot)), status($step ? 'hungry' : 'lost');
#     });
#
# It is called for the master and for every mini-bot. A bot is a hash of
#     generation, name, time, energy, slaves, view
#     master      of a mini-bot: the offset of its master
#     collision   the direction of its last move, if that failed
#     memory      its stored properties, as text
#     match       the Welcome message: a hash of name, apocalypse, round and, if there is a limit, maxslaves
# An offset is [x, y] from the bot, with y growing downwards, and a direction is the offset of a neighbouring cell.
# A kind is a key of %SYMBOL.
#
# `rand` is seeded from the match, and `print` and `say` go to standard error.

use v5.36;
use Carp 'croak';
use Exporter 'import';
use List::Util qw(first max);

our @EXPORT_OK = qw(play move spawn remember explode speak status log_line mark_cell draw_line
    at find path steer roam exits directions towards distance pair pick mark param);

my %SYMBOL = (
    empty => '_', wall => 'W', hidden => '?', zugar => 'P', toxifera => 'p', fluppet => 'B', snorg => 'b',
    master => 'M', mini => 'S', enemy_master => 'm', enemy_mini => 's',
);
my %KIND       = reverse %SYMBOL;
my %RESERVED   = map { $_ => 1 } qw(generation name time energy view slaves master direction);
my @DIRECTIONS = ([ 1, 0 ], [ 0, 1 ], [ -1, 0 ], [ 0, -1 ], [ 1, 1 ], [ -1, 1 ], [ -1, -1 ], [ 1, -1 ]);

srand $ENV{ARENA_SEED} if defined $ENV{ARENA_SEED};

# Answers keep the real standard output to themselves, so that stray printing is never taken for one.
open my $answers, '>&', \*STDOUT or die "cannot copy standard output: $!\n";    ## no critic (RequireBriefOpen)
open STDOUT, '>&', \*STDERR or die "cannot redirect standard output: $!\n";
$| = 1;
binmode $_ for $answers, \*STDIN;

# Commands. Each is an opcode followed by its keys and values.

sub move ($direction = undef) { return $direction ? [ Move => direction => $direction ] : () }
sub explode ($size)           { return [ Explode => size => int $size ] }
sub speak ($text)             { return [ Say => text => substr $text, 0, 20 ] }
sub status ($text)            { return [ Status => text => $text ] }
sub log_line ($text)          { return [ Log => text => $text ] }

sub mark_cell ($offset, $color = '#8888ff')    { return [ MarkCell => position => $offset, color => $color ] }
sub draw_line ($from, $to, $color = '#cccccc') { return [ DrawLine => from => $from, to => $to, color => $color ] }

# Takes `energy`, `name`, and whatever else the mini-bot is to find in its memory.
sub spawn ($direction, %options) {
    my @name = map { (name => $_) } delete $options{name} // ();
    return [ Spawn => direction => $direction, energy => int(delete $options{energy} // 100), @name, properties(%options) ];
}

# Stores text or offsets in the bot's memory; undef deletes.
sub remember (%memory) { return [ Set => properties(%memory) ] }

sub properties (%memory) {
    return map { $RESERVED{$_} ? croak("'$_' is a reserved key") : (text($_) => $memory{$_} // '') } sort keys %memory;
}

# Offsets.

sub directions ()      { return map { [@$_] } @DIRECTIONS }
sub towards ($offset)  { return [ $offset->[0] <=> 0, $offset->[1] <=> 0 ] }
sub distance ($offset) { return max abs $offset->[0], abs $offset->[1] }
sub pair ($text)       { return [ map { 0 + $_ } split /:/, $text ] }
sub pick (@choices)    { return $choices[ rand @choices ] }

# The view.

sub at ($bot, $offset) {
    my $grid = grid($bot);
    return 'hidden' if distance($offset) > $grid->{reach};
    return $KIND{ substr $grid->{cells}, spot($grid, $offset), 1 };
}

# The offsets of all that the bot sees of the given kinds, nearest first, leaving out the bot itself.
sub find ($bot, @kinds) {
    my $grid  = grid($bot);
    my @found = sort { distance($a) <=> distance($b) } map { offset($grid, $_) } spots($grid, @kinds);
    return @found;
}

# The directions in which a step is safe: onto food or an empty cell, with no Snorg next to it.
sub exits ($bot) {
    my $grid = grid($bot);
    return grep { substr $grid->{safe}, spot($grid, $_), 1 } directions();
}

# The safe direction that points most nearly at an offset; undef if there is none.
sub steer ($bot, $offset) {
    my ($grid, $straight) = (grid($bot), towards($offset));
    return $straight if substr $grid->{safe}, spot($grid, $straight), 1;
    my ($top, $choice);
    for my $exit (exits($bot)) {
        my $gain = ($exit->[0] * $offset->[0] + $exit->[1] * $offset->[1]) / sqrt($exit->[0]**2 + $exit->[1]**2);
        ($top, $choice) = ($gain, $exit) if !$choice || $gain > $top;
    }
    return $choice;
}

# A safe direction for exploring, which now and then turns from the given one at random; undef if there is none.
sub roam ($bot, $heading = undef) {
    return $heading && rand() > 0.05 ? steer($bot, $heading) : pick(exits($bot));
}

# The offsets along a shortest safe way to the nearest goal, from the first step to the goal; none if there is no way.
# A goal is a kind or an offset. One beyond the view stands for the nearest cell in it. Hidden cells count as empty.
sub path ($bot, @goals) {
    my $grid = grid($bot);
    my ($width, $here, $safe) = $grid->@{qw(width centre safe)};
    my $wave = '0' x length $safe;
    substr $wave, $_, 1, '1' for map { ref $_ ? spot($grid, within($grid->{reach}, $_)) : spots($grid, $_) } @goals;
    $wave &.= $grid->{calm};

    # A wave spreads from the goals until it is next to the bot, which then walks back through its stages.
    my @stages;
    while (1) {
        unshift @stages, $wave;
        my $wider = spread($wave, $width);
        last if substr $wider, $here, 1;
        $wave |.= $wider &. $safe;
        return if $wave eq $stages[0];
    }
    my @path;
    for my $stage (@stages) {
        $here += (first { substr $stage, $here + $_, 1 } 1, $width, -1, -$width, $width + 1, $width - 1, -$width - 1, 1 - $width)
            // return;
        push @path, offset($grid, $here);
    }
    return @path;
}

# The view with a wall around it, and masks of it: strings of 0 and 1, on which one operator handles every cell at once.
# A spot is an index into any of them.
sub grid ($bot) {
    return $bot->{grid} //= do {
        my $side  = sqrt length $bot->{view};
        my $width = $side + 1;
        my $rim   = 'W' x $width;
        my $cells = join 'W', $rim, unpack("(a$side)*", $bot->{view}), $rim;
        my $calm  = spread($cells =~ tr/b\0-\377/10/r, $width) ^. "\1" x length $cells;
        my $safe  = $cells =~ tr/_PB?\0-\377/11110/r &. $calm;
        +{ cells => $cells, calm => $calm, safe => $safe, width => $width, reach => $side >> 1, centre => length($cells) >> 1 };
    };
}

# Adds to a mask the neighbours of its cells.
sub spread ($mask, $width) {
    my $rows = $mask |. substr($mask, 1) |. '0' . substr($mask, 0, -1);
    return $rows |. substr($rows, $width) |. '0' x $width . substr($rows, 0, -$width);
}

sub spot ($grid, $offset) { return $grid->{centre} + $offset->[0] + $offset->[1] * $grid->{width} }

sub offset ($grid, $spot) {
    my ($width, $reach) = $grid->@{qw(width reach)};
    return [ ($spot - 1) % $width - $reach, int(($spot - 1) / $width) - 1 - $reach ];
}

sub within ($reach, $offset) { return [ map { abs $_ > $reach ? $reach * ($_ <=> 0) : $_ } @$offset ] }

sub spots ($grid, @kinds) {
    my @spots;
    for my $kind (@kinds) {
        my $symbol = $SYMBOL{$kind} // croak "'$kind' is none of the kinds: @{[ sort keys %SYMBOL ]}";
        my $spot   = -1;
        while (($spot = index $grid->{cells}, $symbol, $spot + 1) >= 0) {
            next if $spot == $grid->{centre} || $symbol eq 'W' && distance(offset($grid, $spot)) > $grid->{reach};
            push @spots, $spot;
        }
    }
    return @spots;
}

# The wire.

# Plays until the arena closes standard input. `welcome` and `goodbye` name functions that get those messages as hashes.
sub play ($react, %on) {
    my ($input, $match) = ('', {});

    # What arrived together is answered in one write.
    while (sysread STDIN, $input, 8192, length $input) {
        my $output = '';
        for my $line (split /\r?\n/, substr $input, 0, rindex($input, "\n") + 1, '') {
            my ($opcode, $body) = $line =~ /\A(\w+)[(](.*)[)]\z/ or die "not a Botwar message: $line\n";
            my %fields = split /[,=]/, $body, -1;
            if ($opcode eq 'React') {
                $output .= join '|', map { write_command(@$_) } grep { $_ } $react->(read_bot(\%fields, $match));
            }
            else {
                $fields{$_} += 0 for grep { exists $fields{$_} } qw(apocalypse round maxslaves energy);
                $match = \%fields if $opcode eq 'Welcome';
                $on{ lc $opcode }->(\%fields) if $on{ lc $opcode };
            }
            $output .= "\n";
        }
        defined syswrite $answers, $output or last;
    }
    return;
}

sub read_bot ($fields, $match) {
    my %bot = (delete $fields->%{qw(name view generation time energy slaves)}, memory => $fields, match => $match);
    $_ += 0 for @bot{qw(generation time energy slaves)};
    $bot{master}    = pair(delete $fields->{master})    if $fields->{master};
    $bot{collision} = pair(delete $fields->{collision}) if $fields->{collision};
    return \%bot;
}

sub write_command ($opcode, @parameters) {
    my @pieces;
    while (my ($key, $value) = splice @parameters, 0, 2) {
        push @pieces, ref $value ? sprintf('%s=%d:%d', $key, @$value) : "$key=" . text($value);
    }
    return "$opcode(" . join(',', @pieces) . ')';
}

# The protocol has no escapes, so its punctuation gives way to the nearest thing that is harmless.
sub text ($text) {
    $text =~ tr{(),=|\r\n}{[];:/  };
    utf8::encode($text) if utf8::is_utf8($text);
    return $text;
}

# Marks a cell in the display and in replays. Unlike `mark_cell` it takes a text, and is no part of the answer.
sub mark ($bot, $offset, $color = 'yellow', $text = '') {
    my $master = $bot->{master} // [ 0, 0 ];
    say {*STDERR} join ' ', '[MARK]', (map { $offset->[$_] - $master->[$_] } 0, 1), $color, $text =~ tr/\r\n/  /r;
    return;
}

# The value that `arena tune` gives to this parameter, or else the default.
sub param ($name, $default) { return 0 + ($ENV{"ARENA_PARAM_$name"} // $default) }

1;
