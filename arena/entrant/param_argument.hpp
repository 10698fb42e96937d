#pragma once

#include "arena/process/launch.hpp"
#include "bots/bundled.hpp"

#include <map>

namespace arena {

/// A BOT argument may begin with values for the bot's parameters: `ARENA_PARAM_greed=0.4 ARENA_PARAM_ships=9 bot.py`.
struct ParamArgument {
    /// Numbers as they are written, by name.
    using Values = std::map<std::string, std::string, std::less<>>;

    /// Takes a BOT argument apart.
    explicit ParamArgument(std::string_view argument);
    ParamArgument() = default;

    /// Puts it together again.
    std::string text() const;
    /// The launch of `bot`, with the values in its environment.
    Launch applied_to(Launch launch) const;

    Values values;
    std::string bot; ///< The rest, which is any other BOT argument.
};

/// The parameters of a bundled bot or of behaviours. Nothing for any other, which declares none and may read any.
std::optional<std::vector<bots::DeclaredParam>> declared_params_of(const bots::GameBots& game, const std::string& bot,
                                                                   const std::filesystem::path& from = {});
/// Ignores letter case, as those bots do. Throws BadInput if the bot has no such parameter.
const bots::DeclaredParam& find_declared(const std::vector<bots::DeclaredParam>& declared, std::string_view name,
                                         const std::string& bot);

} // namespace arena
