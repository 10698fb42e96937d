#pragma once

#include "arena/entrant/entrant.hpp"
#include "arena/entrant/file_set.hpp"

namespace arena {

/// A bot whose files were copied, so that what becomes of the originals changes nothing.
struct FrozenBot {
    std::string folder;   ///< Within the copy: where the bot starts.
    std::string argument; ///< The BOT argument, as it is read in that folder.

    /// A BOT argument that plays it, given where the copy is.
    std::string command(const std::filesystem::path& copy) const;
    /// It changes the current folder for a moment, so no other thread may run. Throws BadInput.
    Entrant prepare(BotContext context, const std::filesystem::path& copy) const;
};

/// The files that a BOT argument names, found from the current folder. All of it throws BadInput.
class OriginalBot {
public:
    /// A folder that has a file called `marker` is left out.
    OriginalBot(const BotContext& context, const std::string& given, std::string marker);

    /// Two bots with the same fingerprint have the same files and arguments, wherever they lie.
    const std::string& fingerprint() const { return fingerprint_; }
    /// Copies it to `copy`, which must not exist, and runs its `build` if it has one. Like `FrozenBot::prepare`, it
    /// changes the current folder.
    FrozenBot freeze(const BotContext& context, const std::filesystem::path& copy) const;

private:
    void take_folder(const std::filesystem::path& folder, bool sandboxed);
    void take_file(const std::filesystem::path& file, bool sandboxed);
    void take_command(const std::string& command);

    FileSet files_;
    std::filesystem::path origin_ = std::filesystem::current_path(); ///< Where `argument_` is read.
    std::string values_; ///< Of its parameters, as they stand before `argument_`.
    std::string argument_;
    std::string fingerprint_;
};

} // namespace arena
