#!/usr/bin/env perl
# Bots that think for 30 ms of a 50 ms limit, on each clock. The rates need an idle machine.
use v5.36;
use Bench      qw(arena program measure figure target);
use JSON::PP   qw(decode_json);
use List::Util qw(sum);

my ($thought_ms, $turns) = (30, 20);
my $thinker = program('thinking_8d') . ' ' . 1000 * $thought_ms;
my $cores   = 0 + measure(['nproc'])->{output};

for my $case (
    ['wall, default -j',            2],
    ["wall, -j $cores",             2, '-j', $cores],
    ['cpu, default -j',             2, qw(--clock cpu)],
    ['cpu, -j ' . 4 * $cores,       2, qw(--clock cpu -j), 4 * $cores],
    ['cpu, default -j, one thinks', 1, qw(--clock cpu)],
    )
{
    my ($label, $thinkers, @flags) = @$case;
    my $games = 8 * $cores / $thinkers;
    my $run   = measure(
        arena(qw(batch 8d --json --seed 1 --set team_size=1 --timeout 50 --turns), $turns, '--games', $games, @flags,
            $thinker, $thinkers == 2 ? $thinker : program('thinking_8d'))
    );
    my $skips   = sum map { $_->{skips} } decode_json($run->{output})->{standings}->@*;
    my $rate    = 60 * $games / $run->{seconds};
    my $allowed = 60_000 * $cores / ($thinkers * $turns * $thought_ms);
    figure($label, '%d skips in %d turns', $skips, 2 * $turns * $games);
    target("Skips with $label", $skips, '<=', 0) if $label !~ /^wall, -j/;    # That one overloads the cores on purpose.
    next if $skips;    # A skipped turn takes no thought.
    figure(q{}, '%.0f matches a minute, %.0f%% of what %d cores allow; %.0f%% of the processor time is thought',
        $rate, 100 * $rate / $allowed, $cores, $games * $thinkers * $turns * $thought_ms / 10 / $run->{cpu_seconds});
    target("$label, in % of what the cores allow", 100 * $rate / $allowed, '>=', 90);
}
