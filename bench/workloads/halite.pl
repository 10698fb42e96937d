#!/usr/bin/env perl
# Halite III with four busy fleets that do not think. HALITE_ENGINE is the path of the official engine, to run beside.
use v5.36;
use Bench    qw(halite program scratch compare result figure target);
use JSON::PP qw(decode_json);

my @bots   = (program('busy_halite')) x 4;
my $engine = $ENV{HALITE_ENGINE};
die "HALITE_ENGINE: $engine is no program\n" if $engine && !(-f $engine && -x _);

# A label, the flags of the arena and of the official engine, and that engine's seconds on like hardware.
my @cases = (
    ['no replay',     [],                             ['--no-replay'],                     0.24],
    ['with a replay', ['--record', scratch('replay')], ['--replay-directory', scratch(q{})], 2.7],
);

for my $case (@cases) {
    my ($label, $our_flags, $their_flags, $baseline) = @$case;
    my ($ours, $theirs) = compare(
        [halite()->@*, @$our_flags],
        $engine ? [$engine, qw(--results-as-json --no-logs --seed 42 --width 64 --height 64), @$their_flags, @bots] : ());
    my @scores = map { $_->{score} } result($ours)->{players}->@*;
    figure("arena, $label", '%.3f s, %.1f MB', $ours->@{qw(seconds megabytes)});
    target("Times as fast as the official engine, $label", ($theirs ? $theirs->{seconds} : $baseline) / $ours->{seconds}, '>=', 2);
    if (!$theirs) {
        figure("official engine, $label", '%s s as stated; set HALITE_ENGINE to measure it', $baseline);
        next;
    }
    my $stats = decode_json($theirs->{output})->{stats};
    die "the two engines played different games\n" if grep { $stats->{$_}{score} != $scores[$_] } keys @scores;
    figure("official engine, $label", '%.3f s, %.1f MB: %.1f times as long',
        $theirs->@{qw(seconds megabytes)}, $theirs->{seconds} / $ours->{seconds});
}
