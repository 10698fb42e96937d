#include "arena/entrant/build_inputs.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

std::string state_of(const fs::path& file, bool is_installed) {
    const Stamp stamp = stamp_of(file);
    if (!stamp) return {};
    return is_installed ? fmt::format("@{}-{}", stamp.size, stamp.changed.time_since_epoch().count())
                        : hash_of_file(file);
}

} // namespace

std::optional<BuildInputs> BuildInputs::of_log(const UseLog& log, const fs::path& folder,
                                               const Installations& installed) {
    BuildInputs inputs;
    for (const auto& [path, read] : log.reads) {
        const bool is_installed = installed.hold(path);
        if (log.writes.contains(path) || (is_installed && Installations::is_cached(path))) continue;
        const bool is_near = !is_installed && read.is_relative;
        inputs.states_[is_near ? path.lexically_relative(folder) : path] = state_of(path, is_installed);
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
        return state_of(folder / input.first, input.second.starts_with('@')) == input.second;
    });
}

Paths BuildInputs::own_files() const {
    Paths files;
    for (const auto& [path, state] : states_)
        if (!state.empty() && !state.starts_with('@')) files.emplace_back(path);
    return files;
}

} // namespace arena
