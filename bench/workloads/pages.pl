#!/usr/bin/env perl
# The pages of two long matches: their size, and how long Chromium takes to open them and to seek in them.
use v5.36;
use autodie;
use Bench      qw(arena scratch measure result figure target);
use IPC::Open2 qw(open2);
use JSON::PP   qw(decode_json encode_json);
use List::Util qw(max);

# A seek lasts from the move of the timeline until the browser has painted the new turn.
sub seek_to ($turn) {
    return <<~"SCRIPT";
        new Promise((resolve) => {
            const painted = () => requestAnimationFrame(() => setTimeout(resolve));
            new MutationObserver((_, observer) => painted(observer.disconnect())).observe(document.body, { attributes: true });
            const slider = document.querySelector("#slider");
            slider.value = $turn;
            slider.dispatchEvent(new Event("input"));
        })
        SCRIPT
}

sub median ($key, @runs) {
    return (sort { $a <=> $b } map { $_->{$key} } @runs)[@runs / 2];
}

sub spread ($key, @runs) {
    return sprintf '%.0f ms, at most %.0f', median($key, @runs), max(map { $_->{$key} } @runs);
}

sub browse (@steps) {
    my $pid = open2(my $from, my $to, 'node', 'tests/harness/browser.mjs');
    print {$to} encode_json(\@steps);
    close $to;
    my $results = decode_json(scalar readline $from);
    waitpid $pid, 0;
    die "@{ $results->{problems} }\n" if $results->{problems}->@*;
    return $results;
}

if (system('command -v chromium >/dev/null') != 0) {
    say 'Skipped: chromium is not on the PATH. scripts/setup browser installs it.';
    exit;
}

my @cases = (
    ['Halite, 64 x 64, 4 prospectors', qw(halite --set width=64 --set height=64), ('@prospector') x 4],
    ['Halite, 64 x 64, 4 fleets',      qw(halite --set width=64 --set height=64), ('@fleet') x 4],
    ['Botwar, 2 swarms',               qw(botwar @swarm @swarm)],
);
my $rounds = $ENV{ROUNDS} // 5;
for my $case (@cases) {
    my ($label,  @match) = @$case;
    my ($replay, $page)  = (scratch('match.replay'), scratch('match.html'));
    my $turns   = result(measure(arena('play', @match, qw(--json --seed 1 --timeout 0 --record), $replay)))->{turns};
    my $writing = measure(arena('replay', $replay, '--html', $page));
    my @targets = map { $_ * 3_089 % $turns } 1 .. 60;
    my $results = browse(
        (map { { name => "open $_", timed => 1, open => "$page#turn=$turns", until => 'document.body.dataset.turn' } } 1 .. $rounds),
        (map { { name => "seek $_", timed => 1, read => seek_to($_) } } @targets),
    );
    figure($label, '%d turns: %.2f MB, written in %.1f s', $turns, (-s $page) / 1e6, $writing->{seconds});
    target("$label, in MB", (-s $page) / 1e6, '<=', $match[0] eq 'halite' ? 2 : 25);
    for my $kind (qw(open seek)) {
        my @runs = $results->@{ grep { /^$kind/ } keys %$results };
        figure("  $kind", 'processor time %s; by the clock %s', spread('cpu', @runs), spread('wall', @runs));
        target("$label, median $kind in ms", median('wall', @runs), '<=', $kind eq 'open' ? 2000 : 100);
    }
}
