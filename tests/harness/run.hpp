// What the tests share. Give a suite the `Scratch` fixture, write its bots with `write_file`, and call `run_arena`.
// play.hpp parses the results, and terminal.hpp runs a program on a pseudo-terminal and reads its screen.

#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace testing {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

/// A fixture: the test runs in an empty folder of its own.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

private:
    std::filesystem::path before_;
    std::filesystem::path folder_;
};

/// Makes the folders above it too.
void write_file(const std::filesystem::path& path, std::string_view bytes, bool executable = false);
/// Empty if there is no such file.
std::string read_file(const std::filesystem::path& path);
bool contains(std::string_view text, std::string_view part);
std::size_t occurrences(std::string_view text, std::string_view part);
/// Waits for a condition, for far longer than it should take on a loaded machine.
bool eventually(const std::function<bool()>& condition);

struct Finished {
    int code = 0; ///< 128+n after signal n.
    std::string out;
    std::string err;
};

/// A program in the background, with default signal handling. It is killed unless it was waited for.
class Running {
public:
    explicit Running(const Words& command, std::string_view input = {});
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running();

    pid_t pid() const { return pid_; }
    Finished wait();

private:
    pid_t pid_ = 0;
    int out_;
    int err_;
};

Finished run(const Words& command, std::string_view input = {});
Finished run_arena(const Words& arguments, std::string_view input = {});

} // namespace testing
