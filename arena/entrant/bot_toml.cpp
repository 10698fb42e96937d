#include "arena/entrant/bot_toml.hpp"

#include "arena/entrant/kinds.hpp"
#include "arena/entrant/plug_in.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "support/toml_file.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::TomlFile;

Paths stated_files(const TomlFile& file, const toml::node& node, const fs::path& folder, bool strangers) {
    Paths files;
    std::error_code error;
    for (const toml::node& entry : file.array(node, "files")) {
        const std::string& name = file.string(entry, "an entry of files");
        const fs::path path = support::plain_path(folder / name);
        const fs::path real = fs::canonical(path, error);
        if (error) file.refuse(entry, fmt::format("{}: {}", support::excerpt(name, 200), error.message()));
        if (fs::path(name).is_absolute() ||
            (strangers && !(support::lies_within(path, folder) && support::lies_within(real, fs::canonical(folder)))))
            file.refuse(entry, fmt::format("{} must be a relative path, and in a sandbox stay within the folder",
                                           support::excerpt(name, 200)));
        files.push_back(path);
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        const bool starts_it = name == BotToml::file_name || name == "run" || name == "build" || name == plug_in_file ||
                               is_main_file(name);
        if (starts_it && fs::is_regular_file(entry.symlink_status())) files.push_back(entry);
    }
    return files;
}

} // namespace

BotToml BotToml::of_folder(const fs::path& folder, bool strangers) {
    const fs::path path = folder / file_name;
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored)) return {};
    if (strangers && fs::is_symlink(path))
        throw support::BadInput("{} is a link, which the sandbox does not follow", path.string());
    const TomlFile file(support::read_text_file(path, 1), path);
    const std::vector<std::string> keys{"command", "files", "flags", "installed", "trace"};
    // A bot may keep settings of its own under this name.
    if (std::ranges::none_of(
            file.root(), [&](const auto& entry) { return support::nearest_name(entry.first.str(), keys).has_value(); }))
        return {};
    BotToml stated{.exists = true};
    for (const auto& [key, node] : file.fields(file.root(), "key", keys)) {
        if (key == "command") {
            stated.command = file.string(*node, key);
            if (support::trim(*stated.command).empty()) file.refuse(*node, "command is empty");
        } else if (key == "files") {
            stated.files = stated_files(file, *node, support::plain_path(folder), strangers);
        } else if (key == "trace") {
            if (!node->is_boolean()) file.refuse(*node, "trace must be true or false, written without quotes");
            stated.trace = node->value_or(true) || strangers;
        } else {
            for (const toml::node& entry : file.array(*node, key)) {
                const std::string& text = file.string(entry, "an entry of " + key);
                if (key == "flags") stated.flags.push_back(text);
                if (key == "installed" && !strangers)
                    stated.installed.push_back(support::plain_path(
                        text.starts_with("~/") ? support::home_folder() / text.substr(2) : folder / text));
            }
        }
    }
    return stated;
}

} // namespace arena
