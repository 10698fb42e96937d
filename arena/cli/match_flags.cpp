#include "arena/cli/match_flags.hpp"

#include "arena/entrant/player_names.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace arena {
namespace {

using support::BadInput;

constexpr std::size_t max_config_mebibytes = 1;
constexpr std::size_t max_map_mebibytes = 8;

Clock clock_from(const worlds::Rules& rules, const MatchOptions& options) {
    const std::vector<std::string> names{name_of(Clock::wall), name_of(Clock::cpu)};
    const auto name = std::ranges::find(names, support::lower_case(options.clock.value_or(names[0])));
    if (name == names.end()) throw BadInput("{}", support::unknown_name("value of --clock", *options.clock, names));
    const auto clock = static_cast<Clock>(name - names.begin());
    if (clock == Clock::cpu && worlds::referee::contest_of(rules) != nullptr)
        throw BadInput("--clock cpu does not go with {}: contests time a solver by the wall", rules.game_file->path);
    if (clock == Clock::cpu && rules.game_file && rules.game_file->is_engine())
        throw BadInput("--clock cpu does not go with {}, whose referee keeps the time itself", rules.game_file->path);
    return clock;
}

} // namespace

worlds::Setup setup_from(const worlds::Rules& rules, const MatchOptions& options) {
    worlds::Setup setup{.seed = options.seed ? *options.seed : drawn_seed_for(rules, worlds::new_wide_seed()),
                        .names = name_players(options.bots, options.names),
                        .settings = worlds::Settings(rules.settings),
                        .turn_limit = options.turns,
                        .rules_version = options.rules_version};
    if (options.config)
        setup.settings.parse_toml(support::read_text_file(*options.config, max_config_mebibytes), *options.config);
    for (const std::string_view setting : options.settings) {
        const std::size_t sign = setting.find('=');
        if (sign == std::string_view::npos)
            throw BadInput("--set takes KEY=VALUE, not '{}'", support::excerpt(setting));
        setup.settings.parse(setting.substr(0, sign), setting.substr(sign + 1));
    }
    if (options.map) setup.map = {*options.map, support::read_text_file(*options.map, max_map_mebibytes)};
    return setup;
}

void require_playable_seed(const worlds::Rules& rules, worlds::Seed seed) {
    if (rules.game_file && worlds::is_wide(seed))
        throw BadInput("a referee takes seeds from 0 to {}, not {}", worlds::max_narrow_seed, seed);
    const worlds::referee::Contest* const contest = worlds::referee::contest_of(rules);
    if (contest != nullptr && !contest->files.empty() && seed >= contest->count)
        throw BadInput("there is no case with the seed {}: those of {} have 0 to {}", seed, rules.game_file->path,
                       contest->count - 1);
}

MatchSizes sizes_from(const worlds::Rules& rules, const std::optional<std::string>& flag, int usual) {
    return flag ? MatchSizes::parse("--players", *flag) : std::clamp(usual, rules.min_players, rules.max_players);
}

worlds::Setup sized_setup(const worlds::Rules& rules, const worlds::Setup& setup, const MatchSizes& sizes) {
    for (const int players : sizes.all()) const Match tried(rules, with_players(setup, players));
    return with_players(setup, sizes.largest());
}

Limits limits_from(const worlds::Rules& rules, const MatchOptions& options) {
    using std::chrono::milliseconds;
    if (!options.sandbox && !options.sandbox_reads.empty()) throw BadInput("--sandbox-read needs --sandbox");
    Limits limits{.memory_mb = options.memory_mb, .sandbox = options.sandbox, .sandbox_reads = options.sandbox_reads};
    if (limits.sandbox && !limits.memory_mb) limits.memory_mb = default_sandbox_memory_mb;
    limits.clock = clock_from(rules, options);
    limits.cores = options.cores;
    limits.startup_turns = rules.startup_turns;
    limits.exit_timeout = milliseconds(options.exit_timeout_ms.value_or(rules.exit_timeout.count()));
    limits.patience = options.patience.value_or(limits.patience);
    limits.timeout = milliseconds(options.timeout_ms.value_or(rules.timeout.count()));
    if (limits.timeout.count() == 0) {
        if (options.startup_timeout_ms || options.time_budget_s)
            support::complain("warning: --timeout 0 lifts every time limit, also --startup-timeout and --time-budget");
        limits.startup_timeout = {};
        return limits;
    }
    if (rules.game_file && rules.game_file->is_engine() &&
        (options.timeout_ms || options.startup_timeout_ms || options.patience))
        support::complain(
            fmt::format("warning: the referee of {} times each turn itself, so --timeout, --startup-timeout "
                        "and --patience do not apply. --time-budget does",
                        rules.game_file->path));
    limits.startup_timeout =
        std::max(limits.timeout, milliseconds(options.startup_timeout_ms.value_or(rules.startup_timeout.count())));
    if (options.time_budget_s) limits.time_budget.emplace(*options.time_budget_s);
    return limits;
}

Runner::Options runner_options_from(const worlds::Rules& rules, const MatchOptions& options) {
    const char* const variable = std::getenv("ARENA_SCALA_LIBRARY");
    return {limits_from(rules, options), options.scala_library.value_or(variable != nullptr ? variable : ""),
            !options.no_stderr};
}

Runner::Options rating_options_from(const worlds::Rules& rules, const MatchOptions& options,
                                    const std::optional<std::string>& out) {
    Runner::Options runner = runner_options_from(rules, options);
    runner.traces_files = true;
    if (options.jvm != "new" && options.jvm != "safe" && options.jvm != "kept")
        throw support::BadInput("--jvm must be safe, new or kept, not '{}'", support::excerpt(options.jvm));
    runner.jvm = options.jvm == "new" ? JvmUse::fresh : options.jvm == "safe" ? JvmUse::safe : JvmUse::kept;
    for (const std::string& path : {out.value_or(""), options.log_dir, options.record})
        if (!path.empty()) runner.outputs.push_back(support::plain_path(path));
    return runner;
}

} // namespace arena
