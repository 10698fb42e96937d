#include "arena/cli/preparation.hpp"

#include "arena/cli/bot_argument.hpp"
#include "arena/cli/output.hpp"
#include "arena/cli/player_names.hpp"
#include "arena/cli/text_file.hpp"
#include "protocol/bad_input.hpp"
#include "protocol/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <random>

namespace arena {
namespace {

using protocol::BadInput;

constexpr std::size_t max_config_mebibytes = 1;
constexpr std::size_t max_map_mebibytes = 8;

Launch forfeiting(const std::string& name, const std::string& problem) {
    complain(fmt::format("warning: {} cannot start, and forfeits: {}", name, problem));
    const std::string first_line = problem.substr(0, problem.find('\n'));
    return {{"/bin/sh", "-c", R"(printf 'It forfeits: %s\n' "$0" >&2; exit 127)", first_line}};
}

} // namespace

worlds::Setup setup_from(const worlds::Rules& rules, const MatchOptions& options) {
    worlds::Setup setup{.seed = options.seed ? *options.seed : std::random_device()(),
                        .names = name_players(options.bots, options.names),
                        .settings = worlds::Settings(rules.settings),
                        .turn_limit = options.turns};
    if (options.config)
        setup.settings.parse_toml(read_text_file(*options.config, max_config_mebibytes), *options.config);
    for (const std::string_view setting : options.settings) {
        const std::size_t sign = setting.find('=');
        if (sign == std::string_view::npos)
            throw BadInput("--set takes KEY=VALUE, not '{}'", protocol::excerpt(setting));
        setup.settings.parse(setting.substr(0, sign), setting.substr(sign + 1));
    }
    if (options.map) setup.map = {*options.map, read_text_file(*options.map, max_map_mebibytes)};
    return setup;
}

Limits limits_from(const worlds::Rules& rules, const MatchOptions& options) {
    using std::chrono::milliseconds;
    if (!options.sandbox && !options.sandbox_reads.empty()) throw BadInput("--sandbox-read needs --sandbox");
    Limits limits{.memory_mb = options.memory_mb, .sandbox = options.sandbox, .sandbox_reads = options.sandbox_reads};
    if (limits.sandbox && !limits.memory_mb) limits.memory_mb = default_sandbox_memory_mb;
    limits.startup_turns = rules.startup_turns;
    limits.patience = options.patience.value_or(limits.patience);
    limits.timeout = milliseconds(options.timeout_ms.value_or(rules.timeout.count()));
    if (limits.timeout.count() == 0) {
        if (options.startup_timeout_ms || options.time_budget_s)
            complain("warning: --timeout 0 lifts every time limit, also --startup-timeout and --time-budget");
        limits.startup_timeout = {};
        return limits;
    }
    limits.startup_timeout =
        std::max(limits.timeout, milliseconds(options.startup_timeout_ms.value_or(rules.startup_timeout.count())));
    if (options.time_budget_s) limits.time_budget.emplace(*options.time_budget_s);
    return limits;
}

std::vector<Entrant> prepare_entrants(const worlds::Rules& rules, const std::vector<std::string>& bots,
                                      const std::vector<std::string>& names, Containment& containment, bool forfeit) {
    if (std::ranges::any_of(bots, is_human)) refuse_human();
    std::map<std::string, Launch> launches; // A folder that plays itself is built once.
    std::vector<std::string> problems;
    std::vector<Entrant> entrants;
    for (const std::string& bot : bots) {
        std::error_code ignored;
        const bool folder = std::filesystem::is_directory(bot, ignored);
        const auto [entry, fresh] = launches.try_emplace(folder ? std::filesystem::canonical(bot).string() : bot);
        try {
            if (fresh) entry->second = prepare_bot(rules, bot, containment);
        } catch (const BadInput& error) {
            if (forfeit)
                entry->second = forfeiting(names[entrants.size()], error.what());
            else
                problems.emplace_back(error.what());
        }
        entrants.push_back({names[entrants.size()], bot, entry->second});
    }
    if (problems.size() == 1) throw BadInput("{}", problems[0]);
    if (!problems.empty()) throw BadInput("{} bots cannot start:\n- {}", problems.size(), fmt::join(problems, "\n- "));
    return entrants;
}

} // namespace arena
