#pragma once

#include "tests/harness/run.hpp"

#include <boost/json/value.hpp>

namespace testing {

/// Runs the arena with --json, requires that it succeeds, and parses what it printed.
boost::json::value arena_json(const Words& arguments);
/// The string at a JSON pointer, such as "/players/0/status".
std::string text_at(const boost::json::value& value, std::string_view pointer);
double number_at(const boost::json::value& value, std::string_view pointer);
/// The names of the built-in games, so that a test that holds for all of them needs no list.
Words game_names();
/// A game's bundled bots as BOT arguments, weakest first.
Words bundled_bots_of(const std::string& game);
/// Requires exit status 2 and an empty standard output, and returns the message.
std::string refusal_of(const Words& arguments);
/// A BOT argument: the 8D bot that misbehaves as told. The flags are listed in mock_bot.pl.
std::string mock_bot(std::string_view flags = {});
/// Whether the process has ended. A zombie has.
bool is_gone(pid_t pid);

} // namespace testing
