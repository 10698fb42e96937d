#!/usr/bin/env perl

# Sends out gatherers, which bring food home, and fires missiles at enemies and Snorgs. A mini-bot's role is in its memory.

use v5.36;
BEGIN { push @INC, __FILE__ =~ s{[^/]*\z}{.}r }
use Botwar qw(play move spawn remember explode speak status log_line mark_cell draw_line
    at find path steer roam exits distance pair pick);

my $GATHERERS  = 10;     # it spawns one while it has fewer mini-bots than this
my $MOST_MINIS = 20;
my $FULL_LOAD  = 1000;
my $RESERVE    = 300;    # energy that the master does not spend
my $RELOAD     = 16;     # steps between missiles
my $LAST_CALL  = 60;     # steps before the end at which everyone comes home
my @TARGETS    = qw(enemy_master enemy_mini snorg);
my ($RED, $GREEN) = ('#ff5544', '#55dd77');

sub closing ($bot) { return $bot->{match}{apocalypse} - $bot->{time} <= $LAST_CALL }

sub forage ($bot) {
    my ($step) = path($bot, 'zugar', 'fluppet');
    return move($step) if $step;
    my $heading = $bot->{memory}{heading};
    $step = roam($bot, $heading && pair($heading));
    return move($step), remember(heading => $step);
}

sub launch ($bot) {
    return if $bot->{slaves} >= $MOST_MINIS || $bot->{time} < ($bot->{memory}{loaded} // 0);
    my ($target) = grep { distance($_) <= 10 } find($bot, @TARGETS) or return;
    my $tube = steer($bot, $target);
    return if !$tube || at($bot, $tube) ne 'empty';
    return spawn($tube, name => 'missile', role => 'missile', status => 'locked on'),
        remember(loaded => $bot->{time} + $RELOAD), draw_line([ 0, 0 ], $target, $RED),
        log_line("missile away to $target->[0]:$target->[1]");
}

sub recruit ($bot) {
    return if $bot->{slaves} >= $GATHERERS;
    my $door = pick(grep { at($bot, $_) eq 'empty' } exits($bot)) or return;
    return spawn($door, name => 'gatherer', role => 'gatherer', heading => $door, status => 'gathering');
}

sub master ($bot) {
    return forage($bot), status('last call') if closing($bot);
    my @orders;
    if ($bot->{energy} >= $RESERVE + 100) {
        @orders = launch($bot);
        @orders = recruit($bot) if !@orders;
    }

    # It stands still to spawn, or it might swallow its own child.
    return @orders ? @orders : forage($bot), status("$bot->{slaves} in the field");
}

sub courier ($bot) {
    my ($step) = path($bot, $bot->{master});
    my $arriving = distance($bot->{master}) == 1;
    return move($step // steer($bot, $bot->{master})), $arriving && log_line("delivering $bot->{energy}");
}

sub turn_home ($bot) { return courier($bot), remember(role => 'courier'), status('going home') }

sub gatherer ($bot) {
    return turn_home($bot), speak('full!'), mark_cell([ 0, 0 ], $GREEN) if $bot->{energy} >= $FULL_LOAD;
    return closing($bot) ? turn_home($bot) : forage($bot);
}

sub missile ($bot) {
    my ($target) = find($bot, @TARGETS) or return turn_home($bot);
    return move(steer($bot, $target)) if distance($target) > 2;

    # A blast hurts most when its radius is one and a half times the distance.
    return speak('boom'), mark_cell($target, $RED), explode(1.5 * sqrt($target->[0]**2 + $target->[1]**2) + 0.5);
}

my %ROLES = (master => \&master, gatherer => \&gatherer, courier => \&courier, missile => \&missile);

play(sub ($bot) { return $ROLES{ $bot->{memory}{role} // 'master' }->($bot) });
