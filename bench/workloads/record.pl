#!/usr/bin/env perl
# What --record adds to the standard matches.
use v5.36;
use Bench qw(standard_matches scratch compare result figure target);

my $replay = scratch('match.replay');
for my $case (standard_matches()) {
    my ($label, $command)  = @$case;
    my ($plain, $recorded) = compare($command, [@$command, '--record', $replay]);
    die "the recorded match took another course\n" if result($recorded)->{digest} ne result($plain)->{digest};
    figure($label, '%.3f s; recorded %.3f s: %+.0f%%; %.0f kB', $plain->{seconds}, $recorded->{seconds},
        100 * ($recorded->{seconds} / $plain->{seconds} - 1), (-s $replay) / 1000);
    target("$label, in % added", 100 * ($recorded->{seconds} / $plain->{seconds} - 1), '<=', 10);
}
