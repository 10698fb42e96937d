#!/usr/bin/env perl
# An 8D bot. EightD.pm describes a turn, the commands and the helpers.

use v5.36;
use lib '.';
use EightD qw(play move attack look place idle enter advance around directions opposite axis sign pick best
    mark param);

# Called once a turn. Each bot of the team is a process of its own.
sub decide ($turn) {
    return enter(pick(around($turn, 'air', 'filled')));
}

play(\&decide);
