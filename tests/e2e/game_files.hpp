#pragma once

#include "tests/harness/play.hpp"

/// Small games for the tests of game files and leagues.
namespace testing {

/// Writes a Perl referee and a game file for it, with these further lines. Returns the game file's path.
inline std::string game_with(const std::string& referee, const std::string& keys = {}) {
    write_file("a game/referee.pl", "$| = 1;\n" + referee);
    write_file("a game/toy.game.toml", (contains(keys, "referee =") ? "" : "referee = 'referee.pl'\n") + keys);
    return "a game/toy.game.toml";
}

/// Each turn every player names a number, which is added to its score.
inline std::string
sums_game(const std::string& keys = "players = [2, 3]\nturn_limit = 3\n[settings.size]\ndefault = 3\nmax = 9\n") {
    return game_with(R"(use JSON::PP;
        $start = decode_json(scalar <STDIN>); @all = 0 .. $start->{players} - 1; @scores = map { 0 } @all; %more = ();
        until ($reply->{last}) {
            print encode_json({ask => [map { {player => $_, send => "$start->{seed} $start->{settings}{size}\n"} } @all], scores => \@scores, %more,
                               picture => {rows => ['A#', '.B'], text => ['a note'], legend => {A => {player => 0, name => 'first'}, '#' => {colour => 'grey', name => 'wall'}}}}), "\n";
            $reply = decode_json(scalar <STDIN>); %more = (events => [{kind => 'bell', text => 'the bell rings'}]);
            for (@all) {
                ($status, $line) = ($reply->{answers}[$_]{status}, $reply->{answers}[$_]{lines}[0]);
                if ($status ne 'answered') { $scores[$_] -= $status eq 'late' ? 100 : 1000 }
                elsif ($line eq 'cheat') { push @{$more{dismiss}}, {player => $_ + 0, reason => 'it cheats'} }
                elsif ($line =~ /^[\d.]+$/) { $scores[$_] += $line }
                else { push @{$more{refuse}}, {player => $_ + 0, reason => 'no number'} }
            }
        }
        print encode_json({end => 'counted', scores => \@scores, metrics => {map => 'flat'}, %more}), "\n";
    )",
                     keys);
}

/// A bot that answers every line with this text, after running some shell code.
inline std::string saying(const std::string& text, const std::string& code = ":") {
    return "while read -r line; do " + code + "; echo " + text + "; done";
}

} // namespace testing
