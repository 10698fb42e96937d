#pragma once

#include <cstddef>

/// A refusal names the one that was passed.
namespace bots::behaviours::limits {

constexpr std::size_t file_mebibytes = 1;
constexpr std::size_t behaviours_in_a_file = 256;
constexpr std::size_t places = 256;
constexpr std::size_t areas = 512;
constexpr std::size_t edges = 1024;
constexpr std::size_t phrases_on_edges = 4096;
constexpr std::size_t variables = 64;
constexpr std::size_t params = 256;
constexpr std::size_t phrases_in_a_list = 32;
constexpr std::size_t phrase_bytes = 200;
constexpr int bracket_depth = 16;
constexpr std::size_t name_bytes = 32;
constexpr int number = 1'000'000'000;
constexpr int offset = 4096;

constexpr std::size_t stack_depth = 16;
/// Resolvers that undo each other's work would take turns for ever.
constexpr int resolvers_for_one_setup = 64;
/// Of one unit in one tick, without an instruction.
constexpr int steps_in_a_tick = 1000;

} // namespace bots::behaviours::limits
