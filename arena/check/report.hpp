#pragma once

#include "arena/check/diagnosis.hpp"

namespace arena::check {

struct CheckedBot {
    std::string name;
    std::string command;
    Diagnosis diagnosis;
};

/// For a terminal.
std::string text_of(const std::string& name, const Diagnosis& diagnosis);
/// What --json prints.
std::string json_line_of(std::string_view game, const Limits& limits, const std::vector<CheckedBot>& bots);

} // namespace arena::check
