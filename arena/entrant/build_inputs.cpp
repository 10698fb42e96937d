#include "arena/entrant/build_inputs.hpp"

#include "arena/entrant/kinds.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr char installed_mark = '@';
constexpr char listing_mark = '/';
constexpr char look_mark = '?';
constexpr char content_mark = '#';

/// The mark says what of the path matters.
std::string state_of(const fs::path& path, char mark) {
    const Stamp stamp = stamp_of(path);
    std::error_code ignored;
    if (mark == look_mark) return fmt::format("{}{}", mark, fs::exists(path, ignored));
    if (mark == listing_mark) {
        std::set<std::string> names;
        for (const fs::path& entry : fs::directory_iterator(path, ignored))
            if (!is_litter(entry) && !is_build_output(entry, support::plain_path(path))) names.insert(entry.filename());
        return mark + hash_of_text(fmt::to_string(fmt::join(names, "/")));
    }
    if (!stamp) return {};
    if (mark == installed_mark)
        return fmt::format("{}{}-{}", mark, stamp.size, stamp.changed.time_since_epoch().count());
    return fmt::format("{}{}-{}", mark, stamp.size, hash_of_file(path));
}

} // namespace

std::optional<BuildInputs> BuildInputs::of_log(const UseLog& log, const fs::path& folder,
                                               const Installations& installed) {
    BuildInputs inputs;
    const auto name_of = [&](const fs::path& path, bool is_near) {
        return is_near ? path.lexically_relative(folder) : path;
    };
    for (const auto& [path, look] : log.looks)
        if (look.is_relative && support::lies_within(path, folder) && !log.writes.contains(path))
            inputs.states_[name_of(path, true)] = state_of(path, look_mark);
    for (const auto& [path, read] : log.reads) {
        const bool is_installed = installed.hold(path);
        if (log.writes.contains(path) || (is_installed && Installations::is_cached(path))) continue;
        const bool is_listing = !is_installed && support::lies_within(path, folder) && fs::is_directory(path);
        inputs.states_[name_of(path, read.is_relative && !is_installed)] = state_of(path, is_installed ? installed_mark
                                                                                          : is_listing ? listing_mark
                                                                                                       : content_mark);
        if (!is_installed && stamp_of(path) != read.stamp) return std::nullopt;
    }
    return inputs;
}

BuildInputs BuildInputs::of_text(std::string_view text) {
    BuildInputs inputs;
    while (!text.empty()) {
        const std::string_view state = support::take_until(text, ' ');
        inputs.states_.emplace(support::take_until(text, '\0'), state);
    }
    return inputs;
}

std::string BuildInputs::text() const {
    std::string text;
    for (const auto& [path, state] : states_) text += state + ' ' + path + '\0';
    return text;
}

bool BuildInputs::hold_for(const fs::path& folder) const {
    return std::ranges::all_of(states_, [&](const auto& input) {
        const auto& [name, state] = input;
        const Stamp stamp = stamp_of(folder / name);
        // The size comes first, so that a link to a huge file costs nothing.
        if (state.empty() ||
            (state[0] == content_mark && !state.starts_with(fmt::format("{}{}-", content_mark, stamp.size))))
            return state.empty() && !stamp;
        return state_of(folder / name, state[0]) == state;
    });
}

Paths BuildInputs::own_files() const {
    Paths files;
    for (const auto& [path, state] : states_)
        if (state.starts_with(content_mark)) files.emplace_back(path);
    return files;
}

} // namespace arena
