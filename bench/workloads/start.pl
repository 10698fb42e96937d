#!/usr/bin/env perl
# What it costs to start a match: the processor time of one-turn 8D matches, against the cheapest bots of the kind.
use v5.36;
use Bench    qw(arena program scratch measure compare figure target write_file);
use JSON::PP qw(decode_json);

# Python may keep what it has compiled, as it does by default. A version manager's stand-in would be timed in its place.
delete $ENV{PYTHONDONTWRITEBYTECODE};
local $ENV{PATH} = "/usr/bin:$ENV{PATH}";

sub batch ($games, $bot, @flags) {
    return arena(qw(batch 8d --json --seed 1 --turns 1 --timeout 0 -j 1 --max-fault-rate 0 --games), $games, @flags, $bot, $bot);
}

sub against ($label, $most, @commands) {
    my ($ours, $baseline) = map { 1000 * $_->{cpu_seconds} / decode_json($_->{output})->{games} } compare(@commands);
    figure($label, '%.2f ms a match; the baseline %.2f ms', $ours, $baseline);
    return target("$label, in times the baseline", $ours / $baseline, '<=', $most);
}

my $idle = program('idle_8d');
against('@champion', 2, batch(200, '@champion'),        batch(200, $idle));
against('--sandbox', 8, batch(50, $idle, '--sandbox'), batch(200, $idle));

measure(arena(qw(new 8d python), scratch('kit')));
my $shortest = write_file(scratch('shortest.py'), <<~'PYTHON');
    import sys
    for line in sys.stdin:
        if line.startswith("HEALTH="): print("WAIT")
    PYTHON
against('The Python kit', 1.5, batch(20, scratch('kit')), batch(20, $shortest));

my $starts = 1000;
my ($ours, $floor) = compare(map { ['sh', '-c', qq{for n in \$(seq $starts); do "\$@" </dev/null; done}, 'sh', @$_] } arena('--version'), [$idle]);
figure('arena --version', '%.2f ms; the idle bot %.2f ms', map { 1000 * $_->{cpu_seconds} / $starts } $ours, $floor);
