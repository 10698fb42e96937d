#!/usr/bin/env perl
# A bot for light cycles. It mostly takes the direction with the longest free run.

use v5.36;

$| = 1;
srand($ENV{ARENA_SEED} // time);
my %STEPS = (UP => [0, -1], DOWN => [0, 1], LEFT => [-1, 0], RIGHT => [1, 0]);

sub free_run ($rows, $x, $y, $direction) {
    my ($dx, $dy) = $STEPS{$direction}->@*;
    my $run = 0;
    $run++ while 0 <= ($x += $dx) && 0 <= ($y += $dy) < @$rows && substr($rows->[$y], $x, 1) eq '.';
    return $run;
}

while (my $header = <STDIN>) {
    my ($width, $height, $x, $y) = split ' ', $header;
    my @rows  = map { scalar <STDIN> } 1 .. $height;
    my %worth = map { $_ => free_run(\@rows, $x, $y, $_) * (1 + rand) } sort keys %STEPS;
    my ($best) = sort { $worth{$b} <=> $worth{$a} || $a cmp $b } keys %worth;
    say $best;
}
