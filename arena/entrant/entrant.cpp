#include "arena/entrant/entrant.hpp"

#include "arena/entrant/bot_argument.hpp"
#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>

namespace arena {

using support::BadInput;

Launch forfeiting(const std::string& problem) {
    const std::string first_line = problem.substr(0, problem.find('\n'));
    return {{"/bin/sh", "-c", R"(printf 'It forfeits: %s\n' "$0" >&2; exit 127)", first_line}};
}

std::vector<Entrant> prepare_entrants(const BotContext& context, const std::vector<std::string>& bots,
                                      const std::vector<std::string>& names, bool forfeit) {
    if (std::ranges::any_of(bots, is_human)) refuse_human();
    std::map<std::string, Launch> launches; // A folder that plays itself is built once.
    std::vector<std::string> problems;
    std::vector<Entrant> entrants;
    for (const std::string& bot : bots) {
        throw_if_interrupted();
        std::error_code ignored;
        const bool folder = std::filesystem::is_directory(bot, ignored);
        const auto [entry, fresh] = launches.try_emplace(folder ? std::filesystem::canonical(bot).string() : bot);
        try {
            if (fresh) entry->second = prepare_bot(context, bot);
        } catch (const BadInput& error) {
            if (forfeit) {
                support::complain(
                    fmt::format("warning: {} cannot start, and forfeits: {}", names[entrants.size()], error.what()));
                entry->second = forfeiting(error.what());
            } else {
                problems.emplace_back(error.what());
            }
        }
        entrants.push_back({names[entrants.size()], bot, entry->second});
    }
    if (problems.size() == 1) throw BadInput("{}", problems[0]);
    if (!problems.empty()) throw BadInput("{} bots cannot start:\n- {}", problems.size(), fmt::join(problems, "\n- "));
    return entrants;
}

} // namespace arena
