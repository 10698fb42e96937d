#pragma once

#include "arena/files/installations.hpp"
#include "arena/files/use_log.hpp"

#include <optional>

namespace arena {

/// All that a compiler read or looked for, and the state that it was in. While that holds, so does what it made. The
/// bot's own files are named from its folder, so a copy of the bot elsewhere needs no build.
class BuildInputs {
public:
    /// Nothing if a file changed while it was compiled.
    static std::optional<BuildInputs> of_log(const UseLog& log, const std::filesystem::path& folder,
                                             const Installations& installed);
    static BuildInputs of_text(std::string_view text);

    std::string text() const;
    bool hold_for(const std::filesystem::path& folder) const;
    /// Those that are the bot's own. Each is absolute if the compiler found it by such a path.
    Paths own_files() const;

private:
    /// By path: a mark and what it says of the path, or nothing where there was no file.
    std::map<std::string, std::string> states_;
};

} // namespace arena
