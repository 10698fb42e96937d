#pragma once

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace arena {

/// Lays out the help pages. CLI11's own layout differs between its releases, and the manual page is made from
/// this one. Only command_line.cpp includes it.
class HelpFormatter final : public CLI::FormatterBase {
public:
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode /*mode*/) const override {
        std::string usage = name + " [OPTIONS]";
        std::string positionals;
        std::string flags;
        for (const CLI::Option* option : app->get_options()) {
            if (option->get_group().empty()) continue; // Hidden.
            if (option->nonpositional()) {
                flags += row(spelling_of(*option), option->get_description());
            } else {
                const std::string word = option->get_name(true) + (option->get_expected_max() > 1 ? "..." : "");
                usage += ' ' + (option->get_required() ? word : '[' + word + ']');
                positionals += row(option->get_name(true), option->get_description());
            }
        }
        std::string commands;
        for (const CLI::App* command : app->get_subcommands({}))
            if (!command->get_group().empty()) commands += row(command->get_name(), command->get_description());
        if (!commands.empty()) usage += " [COMMAND]";
        return fmt::format("{}\nUsage: {}\n{}{}{}\n{}\n", app->get_description(), usage,
                           section("Positionals", positionals), section("Options", flags),
                           section("Commands", commands), app->get_footer());
    }

private:
    static std::string spelling_of(const CLI::Option& flag) {
        std::string text;
        for (const std::string& letter : flag.get_snames()) text += '-' + letter + ',';
        for (const std::string& word : flag.get_lnames()) text += "--" + word + ',';
        text.pop_back();
        const std::string unit = flag.get_type_size() == 0 ? "" : flag.get_type_name();
        return unit.empty() ? text : text + ' ' + unit;
    }

    static std::string row(const std::string& term, const std::string& meaning) {
        constexpr std::size_t width = 26;
        if (term.size() + 2 > width) return fmt::format("  {}\n  {:{}}{}\n", term, "", width, meaning);
        return fmt::format("  {:{}}{}\n", term, width, meaning);
    }

    static std::string section(std::string_view title, const std::string& rows) {
        return rows.empty() ? "" : fmt::format("\n{}:\n{}", title, rows);
    }
};

} // namespace arena
