#!/usr/bin/env perl
# How often the interval and the sequential test of two solvers err, in simulations with a known truth.
use v5.36;
use Bench      qw(program measure target);
use List::Util qw(max min);

my $table = measure([program('case_errors')])->{output};
print $table;

# A row ends in four shares of intervals, and then the errors and cases of two tests.
my (undef, undef, @rows) = map { [(split)[-8 .. -1]] } split /\n/, $table;
target('The fewest intervals that hold, in %', min(map { $_->@[0 .. 3] } @rows), '>=', 93);
target('The most errors of a test, in %', max(map { $_->@[4, 6] } @rows), '<=', 7);    # 5%, and the noise of 500 tests.
