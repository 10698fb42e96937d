#include "support/shell.hpp"

#include "support/text.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

namespace support {
namespace {

/// Whether a shell would only split it and take its quotes off, and would find no empty word.
bool is_only_words(std::string_view text) {
    char quote = 0;
    for (const char c : text) {
        if (quote == 0 ? c == '\'' || c == '"' : c == quote)
            quote = quote == 0 ? c : '\0';
        else if (quote == 0 ? std::isalnum(static_cast<unsigned char>(c)) == 0 &&
                                  std::string_view(" +,-./:=@_").find(c) == std::string_view::npos
                            : quote == '"' && (c == '$' || c == '`' || c == '\\'))
            return false;
    }
    return quote == 0 && text.find("''") == std::string_view::npos && text.find(R"("")") == std::string_view::npos;
}

} // namespace

std::vector<std::string> shell_words(std::string_view command) {
    std::vector<std::string> words(1);
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char c = command[at];
        if (c == '\\' && quote != '\'' && at + 1 < command.size())
            words.back() += command[++at];
        else if (quote == 0 ? c == '\'' || c == '"' : c == quote)
            quote = quote == 0 ? c : '\0';
        else if (quote == 0 && std::string_view(" \t\n;&|()<>").find(c) != std::string_view::npos)
            words.emplace_back();
        else
            words.back() += c;
    }
    std::erase(words, "");
    return words;
}

std::string shell_quoted(std::string_view word) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("@%+=:,./_-").find(static_cast<char>(c)) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, plain)) return std::string(word);
    const bool shows = printable(word) == word;
    std::string text = shows ? "'" : "$'";
    for (const char c : word) {
        if (c == '\'')
            text += shows ? "'\\''" : "\\'";
        else if (shows || (c >= ' ' && c <= '~' && c != '\\'))
            text += c;
        else
            text += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    }
    return text + '\'';
}

std::string sh_quoted(std::string_view word) {
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? std::string_view("'\\''") : std::string_view(&c, 1);
    return text + '\'';
}

std::string find_program(const std::string& name) {
    const auto runnable = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return access(path.c_str(), X_OK) == 0 && is_regular_file(path, ignored);
    };
    if (name.find('/') != std::string::npos) return runnable(name) ? name : "";
    const char* const path = std::getenv("PATH");
    for (const std::filesystem::path folder : split(path == nullptr ? "/bin:/usr/bin" : path, ':'))
        if (runnable(folder / name)) return folder / name;
    return {};
}

std::vector<std::string> without_needless_shell(std::vector<std::string> command) {
    constexpr std::string_view start = "exec ";
    const std::string& text = command.back();
    if (command.size() != 3 || command[0] != "/bin/sh" || !text.starts_with(start) || !is_only_words(text))
        return command;
    return shell_words(text.substr(start.size()));
}

} // namespace support
