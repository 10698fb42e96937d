#!/usr/bin/env perl
# Scores a round trip: scorer.pl CASE ANSWER. The answer names each point once, counted from 0.
use strict;
use warnings;

sub words_in {
    my ($path) = @_;
    open my $file, '<', $path or die "cannot read $path: $!\n";
    my @words = map { split ' ' } <$file>;
    close $file;
    return @words;
}

my ($count, @xy) = words_in($ARGV[0]);
my @trip = words_in($ARGV[1]);
if (join(' ', sort @trip) ne join(' ', sort(0 .. $count - 1))) {
    printf "The answer must hold each number from 0 to %d once.\nScore = 0\n", $count - 1;
    exit;
}
my $length = 0;
for my $place (0 .. $#trip) {
    my ($from, $to) = (2 * $trip[$place - 1], 2 * $trip[$place]);
    $length += sqrt(($xy[$from] - $xy[$to])**2 + ($xy[$from + 1] - $xy[$to + 1])**2);
}
printf "Score = %.0f\n", $length;
