#!/usr/bin/env perl

# Wanders at random, digging where it must. It never attacks a bot.

use v5.36;
BEGIN { push @INC, __FILE__ =~ s{[^/]*\z}{.}r }
use EightD qw(play enter around pick think);

my $heading = '';

play(sub ($turn) {
    think('wandering');
    my @open = around($turn, 'air', 'filled');
    my ($dug) = grep { $_->{direction} eq $heading } @open;
    my $cell = $dug // pick(@open);
    $heading = $cell && $cell->{kind} eq 'filled' ? $cell->{direction} : '';
    return enter($cell);
});
