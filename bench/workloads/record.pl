#!/usr/bin/env perl
# What --record adds to matches of bots that do not think.
use v5.36;
use Bench qw(arena program scratch measure result figure);

sub match ($game, $bot, $players, $flags, @settings) {
    return arena('play', $game, '--json', @$flags, (map { ('--set', $_) } @settings), ($bot) x $players);
}

# Runs the commands in turn, and gives each one's fastest run. Medians of one command differ by more than recording costs.
sub fastest (@commands) {
    my @best;
    for my $index ((keys @commands) x ($ENV{ROUNDS} // 5)) {
        my $run = measure($commands[$index]);
        $best[$index] = $run if !$best[$index] || $run->{seconds} < $best[$index]{seconds};
    }
    return @best;
}

my @swarm = qw(rules=original max_slaves=100 start_energy=1000000000);
my @cases = (
    ['8D, 8 bots',   match('8d', program('idle_8d'), 2, [qw(--seed 1 --turns 25000)],  'side=5')],
    ['8D, 2 bots',   match('8d', program('idle_8d'), 2, [qw(--seed 1 --turns 100000)], 'side=5', 'team_size=1')],
    ['Botwar swarm', match('botwar', program('swarm_botwar') . ' 100', 4, [qw(--seed 1 --turns 2000)], @swarm)],
    ['Halite',       match('halite', program('busy_halite'), 4, [qw(--seed 42)], 'width=64', 'height=64')],
);
my $replay = scratch('match.replay');
for my $case (@cases) {
    my ($label, $command)  = @$case;
    my ($plain, $recorded) = fastest($command, [@$command, '--record', $replay]);
    die "the recorded match took another course\n" if result($recorded)->{digest} ne result($plain)->{digest};
    figure($label, '%.3f s; recorded %.3f s: %+.0f%%; %.0f kB', $plain->{seconds}, $recorded->{seconds},
        100 * ($recorded->{seconds} / $plain->{seconds} - 1), (-s $replay) / 1000);
}
