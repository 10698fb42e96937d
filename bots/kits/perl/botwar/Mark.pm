package Mark;

use v5.36;
use Exporter 'import';

our @EXPORT_OK = qw(mark);

# Marks a cell in the display and in replays. Unlike `mark_cell` it takes a text, and is no part of the answer.
sub mark ($bot, $offset, $color = 'yellow', $text = '') {
    my $master = $bot->{master} // [ 0, 0 ];
    say {*STDERR} join ' ', '[MARK]', (map { $offset->[$_] - $master->[$_] } 0, 1), $color, $text =~ tr/\r\n/  /r;
    return;
}

1;
