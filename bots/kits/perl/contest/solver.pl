#!/usr/bin/env perl
# Reads a case, and writes a round trip that always goes on to the nearest point. Debug output goes to STDERR.
use strict;
use warnings;
use List::Util qw(reduce);

my ($count, @xy) = map { split ' ' } <>;

sub distance {
    my ($from, $to) = @_;
    return sqrt(($xy[2 * $from] - $xy[2 * $to])**2 + ($xy[2 * $from + 1] - $xy[2 * $to + 1])**2);
}

my @trip = (0);
my @left = (1 .. $count - 1);
while (@left) {
    my $nearest = reduce { distance($trip[-1], $b) < distance($trip[-1], $a) ? $b : $a } @left;
    @left = grep { $_ != $nearest } @left;
    push @trip, $nearest;
}
print "@trip\n";
