package Mark;

use v5.36;
use Exporter 'import';

our @EXPORT_OK = qw(mark);

# Marks a cell in the display and in replays, for this turn. `$steps` is 'here', a direction, or several: 'I+K-'.
sub mark ($steps, $color = 'yellow', $text = '') {
    say {*STDERR} join ' ', '[MARK]', $steps, $color, $text =~ tr/\r\n/  /r;
    return;
}

1;
