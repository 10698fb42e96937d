#!/usr/bin/env perl
# How often the interval and the sequential test of two solvers err, in simulations with a known truth.
use v5.36;
use Bench qw(program measure);

print measure([program('case_errors')])->{output};
