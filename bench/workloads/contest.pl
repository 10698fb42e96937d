#!/usr/bin/env perl
# The strength of the bundled 8D teams, and how their matches end.
use v5.36;
use autodie;
use JSON::PP qw(decode_json);
use Bench    qw(arena scratch measure figure target text_of);

my @ladder  = qw(@walker @hunter @clockwork @fort @sentry @champion);
my $batches = 0;

# Returns the first team's share of the points, in percent.
sub duel ($first, $other, @settings) {
    my $file  = scratch('contest-' . ++$batches);
    my $batch = measure(
        arena(
            qw(batch 8d --json --timeout 0 --games 200 --seed 20270104),
            $first, $other, '--out', $file, map { ('--set', $_) } @settings
        )
    );
    my @results = map { decode_json($_) } split /\n/, text_of($file);
    die "a bot failed in $first against $other\n" if grep { $_->{status} ne 'ok' } map { $_->{players}->@* } @results;
    my @share = map { 100 * $_ } decode_json($batch->{output})->{pair}->@{qw(win_rate win_rate_low win_rate_high)};
    figure("$first, $other", '%5.1f%% (%.0f to %.0f); %d at the turn limit; %s',
        @share, scalar(grep { $_->{end} eq 'turn_limit' } @results), "@settings");
    return $share[0];
}

STDOUT->autoflush;

# 64% of the points is a lead of 100 Elo.
for my $step (1 .. $#ladder) {
    my ($first, $other) = @ladder[ $step, $step - 1 ];
    target("Points of $first against $other, in %", duel($first, $other, 'rules=contest'), '>=', 64);
}
duel('@builder', '@hunter', 'rules=contest');
duel('@clockwork', '@sentry', 'rules=contest');
duel('@champion', $_, 'rules=contest')  for qw(@hunter @clockwork @fort);
duel('@champion', $_, 'rules=original') for qw(@hunter @clockwork @fort @sentry);
duel('@champion', '@sentry', 'rules=contest', $_) for qw(side=2 side=5 team_size=1 team_size=2 team_size=8);
