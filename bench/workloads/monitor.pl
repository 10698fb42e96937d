#!/usr/bin/env perl
# The processor time that the resource monitors of 64 seats take together, over five seconds of a match.
use v5.36;
use autodie;
use Bench       qw(arena program scratch target text_of descendants);
use List::Util  qw(sum);
use Time::HiRes qw(sleep time);

my $seats = 64;

sub start ($command) {
    my $pid = fork;
    return $pid if $pid;
    open STDOUT, '>', scratch('output');
    exec @$command or die "cannot run $command->[0]\n";
}

sub stop (@pids) {
    kill 'TERM', @pids;
    waitpid $_, 0 for @pids;
    return;
}

sub seconds_used (@pids) {
    return sum(map { (split q{ }, text_of("/proc/$_/schedstat"))[0] } @pids) / 1e9;
}

sub share_of_a_core ($bot, @flags) {
    my $arena = start(
        arena(qw(play 8d --json --timeout 0 --turns 1000000 --set), 'team_size=' . $seats / 2,
            @flags, (program('thinking_8d') . " $bot") x 2)
    );
    my @monitors;
    until (@monitors == $seats) {
        die "the match ended early\n" if text_of("/proc/$arena/stat") =~ /\) Z/;
        sleep 0.5;
        @monitors = grep { text_of("/proc/$_/comm") eq "bot-monitor\n" } descendants($arena);
    }
    sleep 1;
    my ($start, $used) = (time, seconds_used(@monitors));
    sleep 5;
    my $share = (seconds_used(@monitors) - $used) / (time - $start);
    stop($arena);
    return $share;
}

sub show ($label, @arguments) { return target("$label, in % of a core", 100 * share_of_a_core(@arguments), '<=', 2) }

show('--memory 1024',            1000, qw(--memory 1024));
show('--memory 64',              1000, qw(--memory 64));
show('--sandbox',                1000, '--sandbox');
show('--memory 1024, 16 threads', '1000 15', qw(--memory 1024));
my @others = map { start([qw(sleep 60)]) } 1 .. 1000;
show('--memory 1024, 1000 others', 1000, qw(--memory 1024));
stop(@others);
