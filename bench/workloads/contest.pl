#!/usr/bin/env perl
# The strength of @champion, and how 8D's matches end, over 200 games a pairing. tests/opponents has the other teams.
use v5.36;
use autodie;
use JSON::PP qw(decode_json);
use Bench    qw(arena program scratch measure figure target text_of);

my $games   = 200;
my @sitters = qw(fort corner_fort corner burrow careful_fort careful_corner last_fort squatter runner);
my $batches = 0;

sub bot ($name) { return $name =~ /^@/ ? $name : program('opponent') . " $name" }

# Each pairing has a seed of its own. A team that meets itself plays each match twice, so only one of the two counts.
sub duel ($first, $other, @settings) {
    my $copies = $first eq $other ? 2 : 1;
    my $file   = scratch('contest-' . ++$batches);
    my $batch  = measure(
        arena(
            qw(batch 8d --json --timeout 0 --name first --name other), bot($first), bot($other),
            '--games', $copies * $games, '--seed', 1000 + $batches, '--out', $file, map { ('--set', $_) } @settings
        )
    );
    my ($draws, $at_limit, $first_seat) = (0) x 3;
    for my $result (grep { $_->{index} % $copies == 0 } map { decode_json($_) } split /\n/, text_of($file)) {
        die "a bot failed in $first against $other\n" if grep { $_->{status} ne 'ok' } $result->{players}->@*;
        my @ranks = map { $_->{rank} } $result->{players}->@*;
        $at_limit++   if $result->{end} eq 'turn_limit';
        $draws++      if $ranks[0] == $ranks[1];
        $first_seat++ if $ranks[0] < $ranks[1];
    }
    my @share = map { 100 * $_ } decode_json($batch->{output})->{pair}->@{qw(win_rate win_rate_low win_rate_high)};
    figure("$first, $other", '%5.1f%% (%.0f to %.0f); %d draws; %d at the limit; the first seat wins %d; %s',
        @share, $draws, $at_limit, $first_seat, "@settings");
    target("Points of $first against $other, in %", $share[0], '>=', 70)
        if $first eq '@champion' && $other ne $first && @settings == 1;
    return;
}

STDOUT->autoflush;
for my $rules (qw(rules=contest rules=original)) {
    duel('@champion', $_, $rules) for '@champion', @sitters, qw(prowler @hunter @builder);
}
duel(@$_, 'rules=contest') for [qw(prowler @hunter)], [qw(@hunter @walker)], map { [$_, $_] } @sitters;
duel(@$_, 'rules=contest') for [qw(fort corner)], [qw(careful_fort careful_corner)], [qw(last_fort squatter)];
duel(@$_, 'rules=original') for [qw(fort fort)], [qw(fort corner)];
for my $world (qw(side=2 side=5 side=9 team_size=1 team_size=2 team_size=8)) {
    duel('@champion', $_, 'rules=contest', $world) for qw(fort careful_fort prowler);
}

say 'The ladder, with 200 games between each two:';
my @ladder = map { ('--name', s/^@//r, bot($_)) } qw(@champion careful_corner @hunter @walker);
my $ladder = measure(arena(qw(batch 8d --json --timeout 0 --set rules=contest --seed 1 --games), 6 * $games, @ladder));
figure($_->{name}, '%+.0f Elo +-%.0f', $_->@{qw(elo elo_error)}) for decode_json($ladder->{output})->{standings}->@*;
