#include "arena/pages/audience.hpp"

#include "arena/process/launch.hpp"
#include "support/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view in_place_of_a_folder = "…";

/// Only a kind that is known to hold nothing but names and numbers keeps its text.
std::string public_text_of(const Standings::Warning& warning, const Standings& standings) {
    constexpr std::array<std::string_view, 6> harmless{"faults", "late", "unlinked", "repeats", "circle", "cases"};
    if (std::ranges::count(harmless, warning.kind) > 0) return warning.text;
    if (warning.kind == "void")
        return fmt::format("The referee failed in {} of {} matches.", standings.voids,
                           standings.voids + standings.games);
    if (warning.kind == "settings") return "The matches differ in their settings or limits, and are rated together.";
    if (warning.kind == "versions") return "Different programs are rated as one bot, or have been the referee.";
    return {};
}

bool is_in_a_name(unsigned char letter) { return std::isalnum(letter) != 0 || letter == '-' || letter == '_'; }

} // namespace

Standings for_everyone(Standings standings, const worlds::Rules& rules) {
    for (Standings::Row& row : standings.rows) {
        row.command.clear();
        row.first_refusal.reset();
        if (row.first_fault) row.first_fault = {row.first_fault->index, row.first_fault->status};
        std::erase_if(row.metrics, [&](const MetricMean& metric) {
            return std::ranges::count(rules.counted_metrics, metric.key) == 0;
        });
    }
    for (Standings::Warning& warning : standings.warnings) warning.text = public_text_of(warning, standings);
    std::erase_if(standings.warnings, [](const Standings::Warning& warning) { return warning.text.empty(); });
    standings.worst.reset();
    return standings;
}

HostPaths::HostPaths(const fs::path& league) {
    std::vector<fs::path> folders{league, ".", support::home_folder(), fs::path(own_binary()).parent_path()};
    for (const char* variable : {"TMPDIR", "XDG_CACHE_HOME"})
        if (const char* value = std::getenv(variable)) folders.emplace_back(value);
    for (const fs::path& folder : folders)
        for (const fs::path& form : {support::plain_path(folder), support::real_path(folder)})
            if (!folder.empty() && !support::lies_within("/tmp", form)) folders_.push_back(form);
    std::ranges::sort(folders_, std::greater());
}

std::string HostPaths::hidden_in(std::string_view text) const {
    std::string shown;
    // The arena's own temporary folders, wherever the run that made them had those.
    constexpr std::string_view scratch = "/arena-";
    constexpr std::size_t scratch_length = scratch.size() + 6;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t slash = std::min(rest.find('/'), rest.size());
        shown += rest.substr(0, slash);
        rest.remove_prefix(slash);
        const std::string_view path = rest.substr(0, rest.find_first_of(" \t\n\"':"));
        std::size_t length = 0;
        for (std::size_t at = 0; (at = path.find(scratch, at)) != std::string::npos; ++at)
            if (at + scratch_length < path.size() && path[at + scratch_length] == '/') length = at + scratch_length;
        // A working copy has the name of the folder that its original lay in.
        if (length > 0 && path.substr(length).starts_with("/copy"))
            for (int name = 0; name < 2; ++name) length = std::min(path.find('/', length + 1), path.size());
        for (std::size_t at = 0; length == 0 && at < path.size(); ++at) {
            const auto folder = std::ranges::find_if(folders_, [&, here = rest.substr(at)](const std::string& each) {
                return here.starts_with(each) && (here.size() == each.size() || !is_in_a_name(here[each.size()]));
            });
            if (folder != folders_.end()) length = at + folder->size();
        }
        shown += length > 0 ? in_place_of_a_folder : path;
        rest.remove_prefix(length > 0 ? length : path.size());
    }
    return shown;
}

} // namespace arena
