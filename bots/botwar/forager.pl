#!/usr/bin/env perl

# Takes the shortest safe path to food, and explores when it sees none. Never spawns.

use v5.36;
BEGIN { push @INC, __FILE__ =~ s{[^/]*\z}{.}r }
use Botwar qw(play move status path roam at directions pick);

my $heading;

play(sub ($bot) {
    my ($step) = path($bot, 'zugar', 'fluppet');
    my $doing = $step ? 'foraging' : 'exploring';
    $heading = $step // roam($bot, $heading);
    return move($heading), status($doing) if $heading;

    # Snorgs threaten every way out, and standing still is no safer.
    return move(pick(grep { at($bot, $_) eq 'empty' } directions())), status('cornered');
});
