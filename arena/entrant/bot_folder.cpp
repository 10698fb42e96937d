#include "arena/entrant/bot_folder.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_toml.hpp"
#include "arena/entrant/kinds.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/files/file_list.hpp"
#include "support/json.hpp"
#include "support/output_file.hpp"
#include "support/shell.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

Paths visible_in(const fs::path& folder) {
    Paths paths;
    std::error_code ignored;
    for (const fs::path& path : fs::directory_iterator(folder, ignored))
        if (!path.filename().native().starts_with('.') && path.filename() != "__MACOSX" && !is_litter(path))
            paths.push_back(path);
    return paths;
}

/// A link is none, since it may lead to a rival's.
bool is_own_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(fs::symlink_status(path, ignored));
}

bool starts_a_bot(const fs::path& folder, bool has_agents) {
    return std::ranges::any_of(visible_in(folder), [&](const fs::path& path) {
        const fs::path name = path.filename();
        return (name == "run" || name == "build" || name == BotToml::file_name || name == plug_in_file ||
                is_main_file(name) || (has_agents && name == "main.py")) &&
               !is_own_folder(path);
    });
}

} // namespace

fs::path bot_folder_in(const fs::path& folder, bool has_agents) {
    if (starts_a_bot(folder, has_agents)) return folder;
    Paths below = visible_in(folder);
    std::erase_if(below, [&](const fs::path& path) { return !is_own_folder(path) || !starts_a_bot(path, has_agents); });
    return below.size() == 1 ? below[0] : folder;
}

void start_by_only_program(const fs::path& folder) {
    if (starts_a_bot(bot_folder_in(folder, false), false)) return;
    Paths programs = visible_in(folder);
    if (programs.size() == 1 && is_own_folder(programs[0])) programs = visible_in(fs::path(programs[0]));
    std::erase_if(programs, [](const fs::path& path) {
        return is_own_folder(path) || (kind_of_file(path) == nullptr && !is_behaviour_bot(path));
    });
    if (programs.size() != 1) return;
    std::string text = "command = ";
    json::append_string(text, support::sh_quoted("./" + programs[0].filename().string())); // TOML reads JSON's strings.
    support::replace_file(programs[0].parent_path() / BotToml::file_name, text + '\n');
}

} // namespace arena
