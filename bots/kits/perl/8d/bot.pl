#!/usr/bin/env perl
# An 8D bot. EightD.pm describes a turn and the commands, and Tactics.pm has helpers for routes, the zone and labels.

use v5.36;
use lib '.';
use EightD qw(play move attack look place idle enter advance around directions opposite axis sign pick best
    mark param side);
use Tactics qw(centre distance neighbour post posted route safe shelter);

# Called once a turn. Each bot of the team is a process of its own.
sub decide ($turn) {
    return enter(pick(around($turn, 'air', 'filled')));
}

play(\&decide);
