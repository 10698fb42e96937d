#include "arena/entrant/param_argument.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bundle.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

namespace arena {

using bots::param_variable_prefix;

ParamArgument::ParamArgument(std::string_view argument) {
    while (argument.starts_with(param_variable_prefix)) {
        std::string_view rest = argument.substr(param_variable_prefix.size());
        const std::string_view name = support::take_until(rest, '=');
        const std::string_view value = support::take_until(rest, ' ');
        // Anything else is left to the shell.
        if (!bots::is_param_name(name) || !support::parse_number<double>(value)) break;
        values[std::string(name)] = value;
        argument = rest.substr(std::min(rest.find_first_not_of(' '), rest.size()));
    }
    bot = argument;
}

std::string ParamArgument::text() const {
    std::string argument;
    for (const auto& [name, value] : values) argument += fmt::format("{}{}={} ", param_variable_prefix, name, value);
    return argument + bot;
}

Launch ParamArgument::applied_to(Launch launch) const {
    for (const auto& [name, value] : values)
        launch.environment.push_back(fmt::format("{}{}={}", param_variable_prefix, name, value));
    return launch;
}

std::optional<std::vector<bots::DeclaredParam>> declared_params_of(const bots::GameBots& game, const std::string& bot,
                                                                   const std::filesystem::path& from) {
    if (bot.starts_with('@')) {
        const bots::Bundled bundled = find_bundled(game, bot);
        return bundled.params ? bundled.params() : std::vector<bots::DeclaredParam>();
    }
    std::error_code ignored;
    if (is_behaviour_bot(bot) && std::filesystem::is_regular_file(from / bot, ignored))
        return behaviour_params(from / bot);
    return std::nullopt;
}

const bots::DeclaredParam& find_declared(const std::vector<bots::DeclaredParam>& declared, std::string_view name,
                                         const std::string& bot) {
    std::vector<std::string> names;
    for (const bots::DeclaredParam& param : declared) {
        if (support::equal_ignoring_case(param.name, name)) return param;
        names.push_back(param.name);
    }
    if (names.empty())
        throw support::BadInput("{} has no parameters{}", bot,
                                bot.starts_with('@') ? "; `arena games GAME` lists those of the other bundled bots"
                                                     : "; declare them below a heading [params]");
    throw support::BadInput("{}: {}", bot, support::unknown_name("parameter", name, names));
}

} // namespace arena
