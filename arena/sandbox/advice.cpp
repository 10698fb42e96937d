#include "arena/sandbox/advice.hpp"

#include "support/shell.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;

bool says_one_of(std::string_view text, std::initializer_list<std::string_view> phrases) {
    const std::string lower = support::lower_case(text);
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return lower.find(phrase) != std::string::npos; });
}

std::string flag_to_show(const fs::path& path) { return "--sandbox-read " + support::shell_quoted(path.string()); }

/// A stranger chooses the words, so they lead to nothing that holds other bots or a user's settings.
bool is_safe_to_advise(const fs::path& path, const Paths& places) {
    const auto is_within = [&](const fs::path& place) { return support::lies_within(place, path); };
    return !is_within(support::home_folder()) && !is_within("/tmp") && std::ranges::none_of(places, is_within) &&
           !support::lies_within(path, "/etc") &&
           std::ranges::none_of(path.lexically_relative(places[0]),
                                [](const fs::path& name) { return name != ".." && name.string().starts_with('.'); });
}

} // namespace

std::string flags_to_show_tool(const fs::path& tool) {
    const fs::path programs = support::plain_path(tool).parent_path();
    const fs::path real = fs::canonical(tool);
    if (real.filename() == "rustup") return flag_to_show(programs) + " --sandbox-read ~/.rustup";
    const auto installation_of = [](const fs::path& program) {
        const fs::path prefix = program.parent_path().parent_path();
        const bool holds_more = support::lies_within(support::home_folder(), prefix) ||
                                support::lies_within(fs::current_path(), prefix) ||
                                prefix == support::home_folder() / ".local";
        return !holds_more                                                           ? prefix
               : support::lies_within(support::home_folder(), program.parent_path()) ? program
                                                                                     : program.parent_path();
    };
    const fs::path named = installation_of(support::plain_path(tool));
    return flag_to_show(named) + (support::lies_within(real, named) ? "" : ' ' + flag_to_show(installation_of(real)));
}

std::string advice_on_missing_file(std::string_view errors, const Paths& places,
                                   const std::function<bool(const fs::path&)>& is_shown) {
    if (!says_one_of(errors, {"no such file", "not found", "notfound", "no module named", "cannot find",
                              "could not find", "can't locate", "can't open", "can't cd", "cannot open", "cannot load",
                              "could not open", "unable to access", "noclassdeffound"}))
        return {};
    std::vector<std::string> words;
    boost::split(words, errors, boost::is_any_of(" \t\n'\"`:,()"));
    std::set<fs::path> hidden;
    std::error_code ignored;
    for (const std::string& word : words)
        for (const fs::path& place : places)
            for (const char* extension : {"", ".py", ".js", ".rb"})
                if (const fs::path path = support::plain_path(place / (word + extension));
                    fs::exists(path, ignored) && !is_shown(path) && is_safe_to_advise(path, places))
                    hidden.insert(path);
    if (hidden.empty())
        return "arena: the sandbox hides all but the files that `arena check` lists for the bot. A bot of "
               "several files must be a folder or an archive, and --sandbox-read PATH shows more";
    std::string flags;
    for (const fs::path& path : hidden) flags += ' ' + flag_to_show(path);
    return "arena: the sandbox hides files that this bot names; try" + flags;
}

std::string advice_on_apparmor(std::string_view output) {
    int restricted = 0;
    std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns") >> restricted;
    const bool denied =
        restricted != 0 && geteuid() != 0 && says_one_of(output, {"denied", "not permitted", "namespace"});
    const std::string bubblewrap = support::find_program("bwrap");
    if (bubblewrap.empty() || !(denied || says_one_of(output, {"uid map: permission denied", "failed rtm_newaddr"})))
        return {};
    const std::string profile =
        fmt::format(R"(abi <abi/4.0>, profile arena-bwrap "{}" flags=(unconfined) {{ userns, }})",
                    std::filesystem::canonical(bubblewrap).string());
    return fmt::format("\nOn Ubuntu 23.10 and later, AppArmor withholds that leave. This gives it to bubblewrap:\n"
                       "  echo {} | sudo tee /etc/apparmor.d/arena-bwrap\n"
                       "  sudo apparmor_parser -r /etc/apparmor.d/arena-bwrap",
                       support::shell_quoted(profile));
}

} // namespace arena
