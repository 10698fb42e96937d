#pragma once

#include "arena/files/file_list.hpp"

#include <optional>

namespace arena {

/// What a folder's bot.toml states.
struct BotToml {
    static constexpr const char* file_name = "bot.toml";
    /// A league's copy from before there were such files may hold one of the bot's own.
    enum class Use : std::uint8_t { read, ignore };

    /// Of a folder that may have none. A `strangers` file can name nothing outside. Throws BadInput.
    static BotToml of_folder(const std::filesystem::path& folder, bool strangers);

    bool exists = false;
    std::optional<std::string> command;
    std::optional<Paths> files; ///< In place of the whole folder. Those that start the bot are among them.
    std::vector<std::string> flags;
    Paths installed;
    bool trace = true;
};

} // namespace arena
