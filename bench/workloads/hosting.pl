#!/usr/bin/env perl
# A league's server on the loopback, with 200 readers, 300 clients that dawdle, and 20 uploads at once.
# DURATION is the seconds for which they read (40).
use v5.36;
use autodie;
use Bench qw(arena program scratch measure figure target text_of descendants serve);
use HTTP::Tiny;
use IO::Socket::INET;
use JSON::PP    qw(decode_json);
use List::Util  qw(sum0);
use POSIX       qw(_exit);
use Time::HiRes qw(sleep time);

local $SIG{PIPE} = 'IGNORE';
my $league = scratch('league');
measure(arena('league', 'new', $league, qw(8d --turns 200 --set team_size=1 --sandbox --timeout 100)));
measure(arena('league', 'add', $league, (program('idle_8d')) x 2, qw(--name one --name two)));
my @links = map { (split /\t/)[1] } split /\n/, measure(arena('league', 'invite', $league, map { "entrant$_" } 1 .. 20))->{output};
my ($run, $url) = serve($league);

# A third say nothing, a third never finish their request, and a third ask for pages that they never read.
sub dawdlers () {
    my @sockets = map { IO::Socket::INET->new($url =~ s{http://}{}r) or die "cannot connect: $!\n" } 1 .. 300;
    print { $sockets[$_] } $_ % 2 ? "GET / HTTP/1.1\r\nX: " : "GET / HTTP/1.1\r\n\r\n" x 100 for 0 .. 199;
    return @sockets;
}

# Each is a mebibyte of C, which must be compiled.
sub start_upload ($link) {
    my $pid = fork;
    return $pid if $pid;
    my $source = sprintf qq{/* %s %s */\n#include <stdio.h>\n#include <string.h>\n%s}, $link, 'x' x 2**20,
        'int main(void) { for (char l[4096]; fgets(l, 4096, stdin);) if (!strncmp(l, "HEALTH", 6)) puts("WAIT"), fflush(stdout); }';
    return _exit(HTTP::Tiny->new->put("$url${link}bot.c", { content => $source })->{status} == 202 ? 0 : 1);
}

sub megabytes_of_server () {
    my ($server) = grep { text_of("/proc/$_/cmdline") =~ /serve-site/ } descendants($run);
    return sprintf '%.0f', (text_of("/proc/$server/status") =~ /VmRSS:\s*(\d+)/)[0] / 1024;
}

# Each reader asks every 2 s, as an open page does.
my @paths   = (('/') x 6, '/standings.json', '/bots/one.html', '/bots/two.html');
my @readers = map { [HTTP::Tiny->new, $links[$_] // $paths[$_ % @paths]] } 0 .. 199;
my (@waits, @memory, @uploads, @dawdling);
my ($start, $rounds) = (time, ($ENV{DURATION} // 40) / 2);
for my $round (0 .. $rounds - 1) {
    @dawdling = dawdlers()                     if $round % 5 == 0;
    @uploads  = map { start_upload($_) } @links if $round == 2;
    print {$_} 'x' for @dawdling[grep { $_ % 2 } 0 .. 199];
    for my $number (keys @readers) {
        my $wait = $start + 2 * ($round + $number / @readers) - time;
        sleep $wait if $wait > 0;
        my ($asked, $client, $path) = (time, $readers[$number]->@*);
        $client->get("$url$path")->{success} or die "no answer to $path\n";
        push @waits, 1000 * (time - $asked);
    }
    push @memory, megabytes_of_server() if ($round + 1) % ($rounds / 5) == 0;
}
my $stored = grep { waitpid($_, 0) && $? == 0 } @uploads;
sleep 0.5 while (() = glob "$league/uploads/*") && time < $start + 600;
kill 'TERM', $run;
waitpid $run, 0;

my $shown = decode_json(measure(arena('league', 'show', $league, '--json'))->{output});
my @rows  = $shown->{standings}->@*;
@waits = sort { $a <=> $b } @waits;
figure(@waits . ' requests', 'median %.1f ms, 99th percentile %.0f ms', @waits[@waits / 2, 0.99 * @waits]);
figure('20 uploads at once', '%d stored, %d joined', $stored, @rows - 2);
figure("$shown->{games} matches meanwhile", '%d late answers, %d faults', sum0(map { $_->{skips} } @rows), sum0(map { $_->{faults} } @rows));
figure('memory of the server, five times', '%s MB', "@memory");
target('Uploads that joined', @rows - 2, '>=', 20);
target('Late answers', sum0(map { $_->{skips} } @rows), '<=', 0);
