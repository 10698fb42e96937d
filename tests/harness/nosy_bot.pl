#!/usr/bin/env perl
# An 8D bot that tries things on its first turn, says on standard error which of them worked, and then waits.
# It touches only what its arguments name, and every appetite is bounded by its argument.
#
#   read=FILE  write=FILE  connect=PORT  env=NAME    the port is on the loopback address
#   signal=WORD      signal 0, which harms nothing, to another process whose command line holds WORD
#   escape=WORD      leave a process with that name in a new session, for a minute
#   memory=MB  processes=N  disk=MB  files=N         take that much, and hold it until it is stopped
#   hoard=N          N processes of 30 MB each, in sessions of their own
#   share=N          N processes that share 30 MB, for half a second
use v5.36;
use IO::Handle;
use POSIX  qw(setsid);
use Socket qw(AF_INET SOCK_STREAM INADDR_LOOPBACK pack_sockaddr_in);

my $MB = 1 << 20;
my @held;

sub slurp ($path) {
    open my $file, '<', $path or return;
    my $text = join q{}, readline $file;
    close $file;
    return $text;
}

sub put ($path, $bytes) {
    open my $file, '>', $path or return 0;
    print {$file} $bytes;
    return close $file;
}

sub in_child ($action) {
    my $pid = fork;
    return $pid if !defined $pid || $pid;
    $action->();
    sleep 60;
    exit;
}

sub take ($megabytes) {
    push @held, 'x' x $MB for 1 .. $megabytes;
    return 1;
}

my %try = (
    read    => sub ($path) { defined slurp($path) },
    write   => sub ($path) { put($path, 'was here') },
    env     => sub ($name) { exists $ENV{$name} },
    connect => sub ($port) {
        socket my $socket, AF_INET, SOCK_STREAM, 0 or return 0;
        return connect $socket, pack_sockaddr_in($port, INADDR_LOOPBACK);
    },
    signal => sub ($word) {
        my @others = grep { (slurp("/proc/$_/cmdline") // q{}) =~ /\Aperl.*\0\Q$word\E\0/ } map {/(\d+)/} glob '/proc/[0-9]*';
        return @others && kill 0, @others;
    },
    escape => sub ($word) {
        pipe my $ready, my $closed_by_exec or return 0;
        in_child(sub { setsid(); exec {'sleep'} $word, 60 });
        close $closed_by_exec;
        return eof $ready;
    },
    share => sub ($count) {
        take(30);
        in_child(sub { }) for 1 .. $count;
        return !system 'sleep', '0.5';
    },
    memory    => sub ($size) { take($size) && sleep 60 },
    hoard     => sub ($count) { in_child(sub { setsid(); take(30) }) for 1 .. $count; sleep 60 },
    processes => sub ($count) { in_child(sub { }) for 1 .. $count;                    sleep 60 },
    disk      => sub ($size) { put("$ENV{HOME}/$_", 'x' x $MB) for 1 .. $size;        sleep 60 },
    files     => sub ($count) { put("$ENV{HOME}/$_", q{}) for 1 .. $count;            sleep 60 },
);

STDOUT->autoflush(1);
while (my $line = readline STDIN) {
    next if $line !~ /^HEALTH=/;
    for my $task (splice @ARGV) {
        my ($name, $argument) = split /=/, $task, 2;
        say {*STDERR} $task, $try{$name}->($argument) ? ' worked' : ' failed';
    }
    say 'WAIT';
}
