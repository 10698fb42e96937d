#include "arena/sandbox/advice.hpp"

#include "support/shell.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace arena {
namespace {

bool says_one_of(std::string_view text, std::initializer_list<std::string_view> phrases) {
    const std::string lower = support::lower_case(text);
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return lower.find(phrase) != std::string::npos; });
}

} // namespace

std::string advice_on_missing_file(std::string_view errors, const std::vector<std::string>& hidden) {
    if (!says_one_of(errors, {"no such file", "not found", "notfound", "no module named", "cannot find",
                              "could not find", "can't locate", "can't open", "can't cd", "cannot open", "cannot load",
                              "could not open", "unable to access", "noclassdeffound"}))
        return {};
    if (hidden.empty())
        return "arena: the sandbox hides all but the bot's own file or folder; --sandbox-read PATH shows more";
    std::string flags;
    for (const std::string& path : hidden) flags += " --sandbox-read " + support::shell_quoted(path);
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
