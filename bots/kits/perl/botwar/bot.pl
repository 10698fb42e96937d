#!/usr/bin/env perl
# A Botwar bot. Botwar.pm describes the messages, the commands and the helpers.

use v5.36;
use lib '.';
use Botwar qw(play move spawn remember explode speak status log_line mark_cell draw_line
    at find path steer exits directions towards distance pair pick mark param);

# Called for the master and for each mini-bot. Returns any number of commands.
sub decide ($bot) {
    my ($food) = find($bot, 'zugar', 'fluppet');
    my $step = $food ? steer($bot, $food) : pick(exits($bot));
    return move($step), status($food ? 'hungry' : 'lost');
}

play(\&decide);
