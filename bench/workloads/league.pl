#!/usr/bin/env perl
# A league of 200 bots with a million results. PARTS picks among: simulation size served
use v5.36;
use autodie;
use Bench    qw(arena program scratch measure compare figure target serve);
use File::Copy qw(cp);
use File::Path qw(remove_tree);
use HTTP::Tiny;
use JSON::PP qw(decode_json);
use List::Util qw(min);
use Time::HiRes qw(sleep time);

my $league = scratch('league');

sub round_of ($template, $round) {
    my $one  = int rand 200;
    my @pair = ($one, ($one + 1 + int rand 199) % 200);
    my $text = q{};
    for my $index (2 * $round, 2 * $round + 1) {
        my $lost = rand() < 1 / (1 + 10**(($pair[0] - $pair[1]) / 50)) ? 1 : 0;
        $text .= sprintf $template, $round * 2_654_435_761 % 2**32, $pair[0], 1 + $lost, $pair[1], 2 - $lost, $index;
        @pair = reverse @pair;
    }
    return $text;
}

# Copies of a real match, with other names and seeds.
sub write_results ($count) {
    measure(arena('league', 'run', $league, qw(--games 2 --json)));
    open my $real, '<', (glob "$league/results/*.jsonl")[0];
    my $line = readline $real;
    close $real;
    $line =~ s/,"files":\{.*?\}//g;
    $line =~ s/%/%%/g;
    $line =~ s/"id":"[^"]*"/"id":"million"/;
    $line =~ s/"seed":\d+/"seed":%d/;
    $line =~ s/"index":\d+/"index":%d/;
    $line =~ s/"name":"b\d+","command":"[^"]*","rank":\d+/"name":"b%d","command":"bots\/0000-b0\/files\/idle_8d","rank":%d/g;
    $line =~ s/"fingerprint":"\w+"/"fingerprint":"0000000000000000"/g;
    srand 1;
    open my $file, '>', "$league/results/million.jsonl";
    print {$file} round_of($line, $_) for 0 .. $count / 2 - 1;
    close $file;
    return;
}

my @flags = qw(8d --turns 1 --set team_size=1 --timeout 10000);
my @bots  = map { scratch("b$_") } 0 .. 199;

sub make_league ($results) {
    remove_tree($league);
    cp(program('idle_8d'), $_) or die "cannot copy the bot: $!\n" for @bots;
    measure(arena('league', 'new', $league, @flags, '--replay-mb', 0));
    measure(arena('league', 'add', $league, @bots));
    write_results($results);
    return;
}

# While the league plays on, so that the site is made anew again and again.
sub served () {
    make_league(100_000);
    my ($run, $url) = serve($league);
    my $client = HTTP::Tiny->new;
    $client->get("$url/");
    for my $path ('/', '/standings.json') {
        my ($answer, @times);
        for (1 .. 100) {
            sleep 0.1;
            my $start = time;
            $answer = $client->get("$url$path");
            $answer->{success} or die "no answer to $path\n";
            push @times, 1000 * (time - $start);
        }
        figure("GET $path", 'median %.1f ms, slowest %.0f ms; %.0f kB', (sort { $a <=> $b } @times)[50, -1], length($answer->{content}) / 1000);
    }
    kill 'TERM', $run;
    waitpid $run, 0;
    return;
}

sub size () {
    make_league(1_000_000);
    my $results = "$league/results/million.jsonl";
    my @show    = arena('league', 'show', $league, '--json')->@*;

    # The last line comes once more, so that the file has grown since the show before.
    my ($md5sum, $cold, $warm) = compare(
        ['md5sum', $results],
        ['sh', '-c', 'rm -rf "$0" && exec "$@"', "$league/cache", @show],
        ['sh', '-c', 'last=$(tail -n 1 "$0") && printf "%s\n" "$last" >> "$0" && exec "$@"', $results, @show],
    );
    $cold->{output} eq $warm->{output} or die "the cache has changed the standings\n";
    figure('md5sum of ' . decode_json($cold->{output})->{games} . ' results', '%.2f s; the file has %.0f MB',
        $md5sum->{seconds}, (-s $results) / 2**20);
    for my $case (['show with no cache', $cold, 0.6], ['show when little is new', $warm, 0.25]) {
        my ($label, $run, $limit) = @$case;
        figure($label, '%.2f s, %.0f MB; %.2f times the processor time of md5sum',
            $run->@{qw(seconds megabytes)}, $run->{cpu_seconds} / $md5sum->{cpu_seconds});
        target("$label, against md5sum", $run->{seconds} / $md5sum->{seconds}, '<=', $limit);
    }

    unlink $results;
    my @run = qw(--games 4000 -j 1 --json);
    my ($ours, $batch) = map { $_->{seconds} / 4 } compare(arena('league', 'run', $league, @run), arena('batch', @flags, @bots, @run));
    figure('one-turn match among 200 bots', 'league %.2f ms; batch %.2f ms', $ours, $batch);
    return target('A match of a league, against one of a batch', $ours / $batch, '<=', 1.5);
}

sub simulation () {
    print my $table = measure([program('league_choice'), 'held-out', 200])->{output};
    return target('The fewest intervals that hold, in %', min(map { split } $table =~ /^.{22} +((?:\d+\.\d ){3})/mg), '>=', 93);
}

my %parts = (simulation => \&simulation, size => \&size, served => \&served);
($parts{$_} // die "no part '$_'\n")->() for split q{ }, $ENV{PARTS} // 'simulation size served';
