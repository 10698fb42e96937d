// Lines to and from the arena, and chance. Including this seeds std::rand, and sends printf and std::cout to standard
// error. It keeps to light headers, so that a bot builds quickly.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace wire {

/// Answers keep the real standard output to themselves, so that stray printing is never taken for one.
inline std::FILE* const answers = [] {
    std::FILE* const real = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const char* const seed = std::getenv("ARENA_SEED");
    std::srand(seed ? std::strtoul(seed, nullptr, 10) : getpid());
    return real;
}();

/// Any bytes but a line feed. False when the input has ended.
inline bool read_line(std::string& line) {
    line.clear();
    for (int byte = 0; (byte = getchar_unlocked()) != '\n'; line += static_cast<char>(byte))
        if (byte == EOF) return false;
    return true;
}

inline void send(const std::string& line) {
    std::fwrite(line.data(), 1, line.size(), answers);
    std::fputc('\n', answers);
    std::fflush(answers);
}

/// Writes a [MARK] line. The game's header has a `mark` that takes the cell in its own terms.
inline void write_mark(const std::string& cell, const std::string& color, std::string text) {
    for (char& byte : text)
        if (byte == '\n' || byte == '\r') byte = ' ';
    std::fprintf(stderr, "[MARK] %s %s %s\n", cell.c_str(), color.c_str(), text.c_str());
}

/// From the environment.
inline std::string variable(const char* name, const char* fallback) {
    const char* const text = std::getenv(name);
    return text ? text : fallback;
}

/// Ends the bot over a mistake in its code. The arena shows the reason.
[[noreturn]] inline void fail(const std::string& reason) {
    std::fprintf(stderr, "%s\n", reason.c_str());
    std::exit(1);
}

} // namespace wire

/// The value that `arena tune` gives to this parameter, or else the default.
inline double param(const std::string& name, double fallback) {
    const char* const text = std::getenv(("ARENA_PARAM_" + name).c_str());
    return text ? std::strtod(text, nullptr) : fallback;
}

/// One of the choices at random, if there are any.
template <typename Choice>
std::optional<Choice> pick(const std::vector<Choice>& choices) {
    if (choices.empty()) return std::nullopt;
    return choices[std::rand() % choices.size()];
}

/// The choice that `score` rates highest, with ties settled at random.
template <typename Choice, typename Score>
std::optional<Choice> best(const std::vector<Choice>& choices, Score score) {
    std::vector<Choice> leaders;
    double top = 0;
    for (const Choice& choice : choices) {
        const double value = score(choice);
        if (value > top) leaders.clear();
        if (leaders.empty()) top = value;
        if (value == top) leaders.push_back(choice);
    }
    return pick(leaders);
}
