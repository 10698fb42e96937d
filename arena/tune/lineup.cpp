#include "arena/tune/lineup.hpp"

#include "arena/referee/engine_command.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

namespace arena::tune {

Lineup::Lineup(Parameters parameters, std::vector<Entrant> entrants, MatchSizes sizes, std::size_t case_files)
    : parameters_(std::move(parameters)), entrants_(std::move(entrants)), sizes_(std::move(sizes)),
      case_files_(case_files) {
    const auto& bundle = entrants_[0].bundle;
    is_shell_command_ = bundle && bundle->form == Bundle::Form::command;
    // Each version brings all its values, so that none is in its environment twice.
    std::erase_if(entrants_[0].launch.environment,
                  [](const std::string& variable) { return variable.starts_with(bots::param_variable_prefix); });
}

Rivals Lineup::rivals() const {
    return sizes_.is_solo() ? Rivals::none : entrants_.size() == 1 ? Rivals::other_version : Rivals::opponents;
}

bool Lineup::holds_cases_back() const {
    constexpr std::size_t fewest_to_split = 10;
    return case_files_ >= fewest_to_split;
}

std::vector<worlds::Seed> Lineup::cases(bool to_confirm) const {
    constexpr std::uint32_t cases_per_one_held_back = 5;
    std::vector<worlds::Seed> seeds;
    for (worlds::Seed seed = 0; seed < case_files_; ++seed)
        if (!holds_cases_back() || ((seed + 1) % cases_per_one_held_back == 0) == to_confirm) seeds.push_back(seed);
    return seeds;
}

std::string Lineup::filled_in(const std::string& command, const Values& values) const {
    ParamArgument::Values words = ParamArgument(entrants_[0].command).values;
    for (std::size_t parameter = 0; parameter < values.size(); ++parameter)
        for (const std::string& word : {parameters_[parameter].name, parameters_[parameter].variable()})
            words[word] = bots::param_text(values[parameter]);
    return with_words_filled_in(command, words);
}

ParamArgument Lineup::argument_with(const Values& values) const {
    ParamArgument argument(entrants_[0].command);
    for (std::size_t parameter = 0; parameter < values.size(); ++parameter)
        argument.values[parameters_[parameter].variable()] = bots::param_text(values[parameter]);
    if (is_shell_command_) argument.bot = filled_in(argument.bot, values);
    return argument;
}

std::string Lineup::command_for(const Values& values) const { return argument_with(values).text(); }

Entrant Lineup::version(const Values& values, const std::string& name) const {
    const ParamArgument argument = argument_with(values);
    Entrant entrant = entrants_[0];
    entrant.name = name;
    entrant.command = argument.text();
    ParamArgument all = argument;
    all.values.merge(entrant.params); // A league's bot may have values of its own.
    entrant.params = all.values;
    entrant.launch = all.applied_to(std::move(entrant.launch));
    if (is_shell_command_) entrant.launch.command.back() = filled_in(entrant.launch.command.back(), values);
    return entrant;
}

std::optional<int> Lineup::version_in(std::int64_t index, int seat) const {
    if (rivals() == Rivals::other_version) return static_cast<int>((index + seat) % 2);
    return seat == earlier_rounds_of_size(index) % players_in(index) ? std::optional(static_cast<int>(index % 2))
                                                                     : std::nullopt;
}

std::vector<Entrant> Lineup::seat(std::int64_t index, const Versions& versions, const Names& names) const {
    const std::int64_t opponents = std::ssize(entrants_) - 1;
    const int players = players_in(index);
    std::int64_t next_opponent = earlier_rounds_of_size(index) / players; // Each is met from every seat.
    std::vector<Entrant> seated;
    for (int place = 0; place < players; ++place) {
        const std::optional<int> side = version_in(index, place);
        seated.push_back(side ? version(versions[*side], names[*side]) : entrants_[1 + next_opponent++ % opponents]);
    }
    return seated;
}

Values Lineup::values_in(const Result::Player& player) const {
    Values values;
    for (const Parameter& parameter : parameters_) {
        const std::string variable = parameter.variable();
        const auto given = std::ranges::find(player.params, variable, &NamedValues::value_type::first);
        // The first results had the values only in the command.
        const std::optional<double> value = support::parse_number<double>(
            given != player.params.end() ? worlds::to_string(given->second)
                                         : ParamArgument(player.command).values[variable]);
        if (!value || !(*value >= parameter.min && *value <= parameter.max))
            throw support::BadInput("a result lacks a value of {} within its range", parameter.name);
        values.push_back(*value);
    }
    return values;
}

std::array<std::optional<Lineup::Appearance>, 2> Lineup::read(const Result& result) const {
    const int players = players_in(*result.index);
    if (std::ssize(result.players) != players)
        throw support::BadInput("it has {} players, not {}", result.players.size(), players);
    const std::vector<int> places = places_in(result);
    std::array<std::optional<Appearance>, 2> appearances;
    // Of each version, and then of the opponents.
    std::array<double, 3> seats{};
    for (int seat = 0; seat < players; ++seat) {
        const Result::Player& player = result.players[seat];
        const std::optional<int> side = version_in(*result.index, seat);
        ++seats[side.value_or(2)];
        if (!side) continue;
        if (!appearances[*side]) appearances[*side] = {values_in(player)};
        Performance& performance = appearances[*side]->performance;
        performance.score += (static_cast<double>(player.score) - performance.score) / seats[*side];
        performance.faulted = performance.faulted || has_faulted(player);
    }

    const auto points = [](double place, double rival) { return place < rival ? 1 : place == rival ? 0.5 : 0; };
    for (const int side : {0, 1}) {
        if (!appearances[side]) continue;
        double& share = appearances[side]->performance.win_share;
        const int rival = rivals() == Rivals::other_version ? 1 - side : 2;
        for (int own = 0; own < players; ++own)
            for (int seat = 0; seat < players; ++seat)
                if (version_in(*result.index, own) == side && version_in(*result.index, seat).value_or(2) == rival)
                    share += points(places[own], places[seat]) / (seats[side] * seats[rival]);
    }
    return appearances;
}

} // namespace arena::tune
