#pragma once

#include "arena/match/result_json.hpp"
#include "support/json.hpp"

/// The lines of a replay, in both directions. Reading throws BadInput.
namespace arena::replay_format {

constexpr int version = 1;
/// Of the unpacked text. The recorder stops at these, so that whatever it writes can be read.
constexpr std::size_t max_bytes = 1 << 30;
constexpr std::size_t max_line_bytes = 32 << 20;

/// Whether a recording holds what the bots wrote to standard error.
enum class Stderr : std::uint8_t { kept, left_out };

struct Header {
    std::shared_ptr<const worlds::Rules> rules;
    worlds::Setup setup;
    std::vector<std::string> commands;
    Stderr standard_error = Stderr::left_out;
};

json::object header_of(const Match& match, const std::vector<std::string>& commands, const Limits& limits,
                       Stderr standard_error);
Header read_header(const json::object& line, const worlds::FindRules& find_rules);

/// A whole line. It is written for every turn, so it builds no JSON value.
void append_exchange(std::string& text, const Exchange& exchange, Stderr standard_error);
/// Fills in an exchange whose offers are made, as an Answerer does.
void read_exchange(const json::object& line, Exchange& exchange);

/// The lines between the exchanges and the result begin so. Each holds a piece of an outside engine's own record.
constexpr std::string_view engine_record_start = R"({"engine_record":)";
std::string engine_record_line(std::string_view piece);
std::string piece_of_engine_record(const json::object& line);

} // namespace arena::replay_format
