// The bots that live inside the binary. A game's descriptor lists its own in a `GameBots`, and makes each with one of
// the functions below. A bot speaks only through the `protocol`, and never sees a world.

#pragma once

#include "bots/params.hpp"

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace bots {

namespace behaviours {
struct Adapter;
}

/// A bot that lives inside the binary.
struct Bundled {
    /// A program, which is looked up on the PATH, and its arguments.
    using Command = std::vector<std::string>;
    /// Plays a whole match. It is called in a child process of its own, by `arena bot`.
    using Function = std::function<void()>;

    std::string_view name;
    /// Its fingerprint in results. It changes when the bot's play does, which a test holds by a digest.
    std::string_view version;
    std::string_view summary;
    std::variant<Command, Function> program;            ///< Either speaks on standard input and output.
    std::function<std::vector<DeclaredParam>()> params; ///< Empty if it has none.
};

/// For a game whose agents are functions in Python: the program that runs one, and that is the referee too.
struct PythonAdapter {
    Bundled::Command command;
    std::vector<std::string> environment;  ///< NAME=VALUE
    std::vector<std::string> installation; ///< The files and folders of that Python, which are no bot's own.
    std::string package_hash;              ///< Of the version and the files of the package that holds the rules.

    Bundled::Command command_for(const std::string& part, const std::string& argument) const {
        Bundled::Command whole = command;
        whole.insert(whole.end(), {part, argument});
        return whole;
    }
};

/// What the binary holds for the bots of one game.
struct GameBots {
    std::string_view game;
    std::vector<Bundled> bundled;                    ///< Weakest first.
    const behaviours::Adapter* behaviours = nullptr; ///< Null if a NAME.bots.toml cannot play the game.
    bool takes_plug_ins = false;                     ///< Whether a jar is taken for a Scalatron plug-in.
    std::optional<PythonAdapter> python;
};

/// A Perl script below bots/`folder`, with the modules beside it that it uses.
Bundled::Command perl_bot(std::string_view folder, std::string_view script,
                          std::initializer_list<std::string_view> modules);
/// The behaviour files below bots/ whose paths begin with `stem`, such as "botwar/swarm".
Bundled::Function behaviour_bot(const behaviours::Adapter& adapter, std::string_view stem);
std::function<std::vector<DeclaredParam>()> behaviour_params(std::string_view stem);
Bundled::Function compiled_bot(void (*play)(std::istream&, std::ostream&));

} // namespace bots
