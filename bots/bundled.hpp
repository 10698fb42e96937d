#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace bots {

/// A bot that lives inside the binary.
struct Bundled {
    /// A program, which is looked up on the PATH, and its arguments.
    using Command = std::vector<std::string>;
    /// Plays a whole match. It is called in a child process of its own, by `arena bot`.
    using Function = std::function<void()>;

    std::string_view game;
    std::string_view name;
    std::string_view summary;
    std::variant<Command, Function> program; ///< Either speaks on standard input and output.
};

/// Weakest first.
std::vector<Bundled> bundled(std::string_view game);

} // namespace bots
