#!/usr/bin/env perl
# The pages of two long matches: their size, and how long Chromium takes to open them and to seek in them.
use v5.36;
use autodie;
use Bench      qw(arena scratch measure result figure);
use IPC::Open2 qw(open2);
use JSON::PP   qw(decode_json encode_json);

# Each seek is timed from the move of the timeline until the frame after the one that draws it.
my $seeks = <<~'SCRIPT';
    (async () => {
        const [slider, times] = [document.querySelector("#slider"), []];
        for (let count = 1; count <= 100; count++) {
            await new Promise(requestAnimationFrame);
            const start = performance.now();
            slider.value = Math.round(((count * 0.618034) % 1) * slider.max);
            const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(document.body, { attributes: true }));
            slider.dispatchEvent(new Event("input"));
            await drawn;
            await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
            times.push(performance.now() - start);
        }
        return times;
    })()
    SCRIPT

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
    my $results = browse(
        (map { { name => $_, open => "$page#turn=$turns", until => 'document.body.dataset.turn' } } 1 .. $rounds),
        { name => 'seeks', read => $seeks },
    );
    my @openings = sort { $a <=> $b } $results->@{ 1 .. $rounds };
    my @times    = sort { $a <=> $b } $results->{seeks}->@*;
    figure($label, '%d turns: %.2f MB, written in %.1f s; opens in %.0f ms, at most %.0f; seeks in %.0f ms, at most %.0f',
        $turns, (-s $page) / 1e6, $writing->{seconds}, @openings[$rounds / 2, -1], @times[@times / 2, -1]);
}
