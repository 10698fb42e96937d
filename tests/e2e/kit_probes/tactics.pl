#!/usr/bin/env perl
use v5.36;
use lib '.';
use Time::HiRes 'sleep';
use EightD qw(around directions move param play);
use Tactics qw(centre distance neighbour post posted route safe shelter);

my $naps = param('naps', 0);

play(sub ($turn) {
    my ($here, $number) = $turn->@{qw(position number)};
    say join ' ', 'at', $number, @$here, 0 + safe($here, $number - 1), distance($here, shelter($here, $number + 9)) if $here;
    for my $cell (around($turn, 'filled')) {
        my $note = posted($turn, $cell) or next;
        say "note $note->{id} $note->{number} $note->{text}";
    }
    my ($air) = around($turn, 'air');
    return move('K+') if $number % 7 == 0;
    return post($turn, $air->{direction}, 'go on') if $number % 11 == 0 && $air;
    my $command = route($turn, neighbour(centre(), (directions())[ ($turn->{id} + int($number / 15)) % 4 ]));
    sleep 0.6 if $turn->{id} == 0 && $number > 1 && $command->{verb} eq 'MOVE' && $naps-- > 0;
    return $command;
});
