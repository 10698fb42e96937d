#!/usr/bin/env perl
use v5.36;
use lib '.';
use Botwar qw(mark play move spawn remember explode speak status log_line mark_cell draw_line find exits steer);

sub decide ($bot) {
    say join ' ', $bot->{match}{name}, $bot->@{qw(generation time energy slaves)};
    my ($near, $far) = find($bot, 'zugar', 'fluppet', 'mini');
    mark($bot, $far, '#0f0', 'food');
    return move(steer($bot, $far)), spawn($near, energy => 150, name => 'x', job => 'a,b'), remember(home => $bot->{master}),
        explode(scalar(() = exits($bot))), speak($bot->{name}), status($bot->{memory}{mood}), log_line('f(x)=|'),
        mark_cell($far), draw_line($bot->{collision}, $bot->{master});
}

play(\&decide, welcome => sub ($match) { say "welcome $match->{maxslaves}" }, goodbye => sub ($end) { say "goodbye $end->{energy}" });
