#include "arena/cli/tune_flags.hpp"

#include "arena/cli/match_flags.hpp"
#include "arena/entrant/param_argument.hpp"
#include "arena/tune/parameter_file.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "worlds/referee/rules.hpp"

#include <algorithm>

namespace arena {
namespace {

using support::BadInput;
using worlds::referee::Protocol;

constexpr std::size_t max_params_mebibytes = 1;

/// It starts from the value that the BOT argument gives it, if that gives one.
tune::Parameter with_declared_range(const bots::DeclaredParam& declared, const ParamArgument& argument) {
    double start = declared.fallback;
    for (const auto& [name, value] : argument.values)
        if (support::equal_ignoring_case(name, declared.name))
            start = support::parse_number<double>(value).value_or(start);
    return tune::from_declared(declared, start);
}

} // namespace

tune::Parameters parameters_from(const TuneOptions& options, const Game& game) {
    const ParamArgument argument(options.match.bots[0]);
    const auto declared = declared_params_of(game.bots, argument.bot);
    tune::Parameters parameters;
    if (const auto& path = options.params_file)
        parameters = tune::parse_parameter_file(support::read_text_file(*path, max_params_mebibytes), *path);
    for (const std::string& flag : options.params)
        parameters.push_back(declared && flag.find('=') == std::string::npos
                                 ? with_declared_range(find_declared(*declared, flag, argument.bot), argument)
                                 : tune::parse_parameter(flag));
    if (declared) {
        if (parameters.empty())
            for (const bots::DeclaredParam& param : *declared)
                if (param.range) parameters.push_back(with_declared_range(param, argument));
        for (tune::Parameter& parameter : parameters) {
            std::string spelled = find_declared(*declared, parameter.variable(), argument.bot).name;
            for (const auto& [name, value] : argument.values) // So that the tuned value takes its place.
                if (support::equal_ignoring_case(name, spelled)) spelled = name;
            if (bots::is_param_name(parameter.name)) parameter.name = spelled;
            parameter.declared_name = spelled;
        }
    }
    if (parameters.empty())
        throw BadInput("there is nothing to tune. Give --param NAME=START:MIN:MAX, or --params FILE");
    tune::check_together(parameters);
    if (std::ranges::all_of(parameters, &tune::Parameter::held))
        throw BadInput("there is nothing to tune: every parameter is held, as by a step of 0 or a range of one value");
    return parameters;
}

MatchSizes players_from(const TuneOptions& options, const worlds::Rules& rules) {
    MatchSizes players = sizes_from(rules, options.players);
    if (players.is_solo() && options.match.bots.size() > 1)
        throw BadInput("opponents need two players a match or more");
    return players;
}

tune::Objective objective_from(const TuneOptions& options, const worlds::Rules& rules, const MatchSizes& players) {
    const std::string name = support::lower_case(options.objective.value_or(players.is_solo() ? "score" : "rank"));
    if (name == "score" && rules.game_file && rules.game_file->protocol == Protocol::brutaltester_old)
        throw BadInput("--objective score needs scores, and the protocol brutaltester-old gives ranks alone");
    if (name == "score") return tune::Objective::score;
    if (name != "rank")
        throw BadInput("{}", support::unknown_name("value of --objective", *options.objective, {"rank", "score"}));
    if (players.is_solo()) throw BadInput("--objective rank needs two players a match or more");
    return tune::Objective::rank;
}

bool may_lack_scores(const worlds::Rules& rules) {
    return rules.game_file && rules.game_file->protocol != Protocol::scores;
}

std::int64_t even_games(std::string_view flag, std::int64_t games) {
    if (games % 2 == 0) return games;
    support::complain(fmt::format("warning: a round is two matches, so {} {} plays {}", flag, games, games + 1));
    return games + 1;
}

} // namespace arena
