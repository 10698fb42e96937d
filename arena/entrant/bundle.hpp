// From a BOT argument, or a referee, to a program that can be started. `find_bundle` says what the argument names.
// `prepare` builds it if it has to be built (kinds.cpp says how) and gives it its launch. `watch_files` then keeps the
// list of what it reads. No source text is read to find a file: a folder is all of it, and the rest is traced.

#pragma once

#include "arena/entrant/bot_toml.hpp"
#include "arena/entrant/param_argument.hpp"
#include "arena/files/files_read.hpp"

namespace arena {

class Containment;

/// What decides how a BOT argument is started, apart from the argument.
struct BotContext {
    const bots::GameBots& game;
    Containment& containment;
    std::string scala_library;             ///< For a plug-in that has none beside it. Empty: the system's.
    std::shared_ptr<WrittenPaths> written; ///< Null if nobody asks what the matches read.
    Paths outputs;                         ///< The arena's own, which are no bot's files.
};

struct Bundle {
    enum class Form : std::uint8_t { bundled, file, folder, command };

    Form form = Form::command;
    ParamArgument argument;
    std::filesystem::path from;    ///< Where the argument is read. Empty: the current folder.
    std::filesystem::path program; ///< The file or folder that is started by its kind, if there is one.
    std::string program_arguments; ///< What follows that in a command.
    std::filesystem::path root;    ///< Its own folder, or that of its file.
    Paths parts;                   ///< The files and folders that are known to be its own before it runs.
    BotToml stated;
    bool is_unpacked = false; ///< Then its folder is in the cache.

    // A league sets these before `prepare`.
    bool is_built = false;                                   ///< Then a folder's `build` is not run again.
    std::optional<std::vector<std::string>> build_variables; ///< In place of the user's CFLAGS and the like.
    std::shared_ptr<UseLog> build_log;                       ///< Of a folder's `build`.

    // From `prepare`.
    Launch launch;
    Paths main_files;     ///< Those that start it in every match.
    Paths sources;        ///< Those that were read to build it, or to find its command.
    Paths outside_inputs; ///< Those of them that a compiler found by an absolute path.
    std::string compiler; ///< A hash of its version and flags.

    // From `watch_files`.
    std::shared_ptr<FilesRead> files;
    std::string id; ///< A hash of its main files and sources.

    /// Whether an entry of one of its folders is none of its files.
    bool leaves_out(const std::filesystem::path& path, const BotContext& context) const;
    /// Its parts, with all that is in them.
    FileList list(const BotContext& context) const;
    /// Whether the arena can see what it opens.
    bool is_traceable() const;
    /// Throws BadInput, saying what to do, if its files can be neither listed nor traced.
    void require_known(const BotContext& context) const;
    Installations installations(const BotContext& context) const;
    /// An empty one, which names the files within `base` or `near` from `base`.
    std::shared_ptr<FilesRead> new_file_list(const BotContext& context, const std::filesystem::path& base,
                                             const std::filesystem::path& near) const;
};

/// Stands for `Bundle::compiler` among a bot's files.
constexpr const char* compiler_label = "(compiler or one of its flags)";

// These throw BadInput if the bot cannot start.

/// It runs nothing of the bot's.
Bundle find_bundle(const BotContext& context, const std::string& argument, const std::filesystem::path& from = {},
                   BotToml::Use toml = BotToml::Use::read);
void prepare(Bundle& bundle, const BotContext& context);
void watch_files(Bundle& bundle, const BotContext& context);

/// The bot that `@NAME` stands for.
bots::Bundled find_bundled(const bots::GameBots& game, const std::string& argument);
/// Whether a BOT argument stands for the keyboard.
bool is_human(std::string_view argument);
/// For any place but the one where a person can play.
[[noreturn]] void refuse_human();

} // namespace arena
