package Mark;

use v5.36;
use Exporter 'import';

our @EXPORT_OK = qw(mark);

# Marks a cell in the display and in replays, for this turn.
sub mark ($position, $color = 'yellow', $text = '') {
    say {*STDERR} join ' ', '[MARK]', @$position, $color, $text =~ tr/\r\n/  /r;
    return;
}

1;
