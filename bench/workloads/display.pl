#!/usr/bin/env perl
# What the display, flat out, adds to the standard matches.
use v5.36;
use Bench qw(standard_matches compare result figure target);

local $ENV{TERM}   = 'xterm-256color';
local $ENV{LC_ALL} = 'C.UTF-8';
local $ENV{SHELL}  = '/bin/sh';

# Both sides run in a pseudo-terminal. With no keyboard, the display does not wait at the end.
sub in_terminal (@command) {
    my $words = join q{ }, map { q{'} . s/'/'\\''/gr . q{'} } @command;
    return [qw(script --quiet --return --command), "stty cols 120 rows 40; exec $words </dev/null", '/dev/null'];
}

for my $case (standard_matches()) {
    my ($label, $command) = @$case;
    my ($json, $shown) = compare(in_terminal(@$command), in_terminal((grep { $_ ne '--json' } @$command), qw(--speed 0)));
    die "nothing was drawn\n" if $shown->{output} !~ /\e\[/;
    figure($label, '%d turns in %.3f s; on the display %.3f s: %+.0f%%', result($json)->{turns}, $json->{seconds},
        $shown->{seconds}, 100 * ($shown->{seconds} / $json->{seconds} - 1));
    target("$label, in % added", 100 * ($shown->{seconds} / $json->{seconds} - 1), '<=', 10);
}
