#include "arena/games/game_file.hpp"

#include "arena/games/contest_keys.hpp"
#include "protocol/limits.hpp"
#include "support/text.hpp"
#include "support/toml_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace arena {
namespace {

using support::TomlFile;
using worlds::referee::GameFile;
using worlds::referee::Protocol;
using Type = worlds::SettingSpec::Type;

constexpr std::string_view game_file_suffix = ".game.toml";
constexpr double largest_setting = 1e15;
constexpr std::chrono::seconds usual_solver_timeout{10};
constexpr std::int64_t longest_timeout_ms = 86'400'000;

double number_from(const TomlFile& file, const toml::node& node, std::string_view what, double min, double max) {
    const std::optional<double> number = node.is_number() ? node.value<double>() : std::nullopt;
    if (!number || !(*number >= min && *number <= max))
        file.refuse(node, fmt::format("{} must be a number, {:g} to {:g}, written without quotes", what, min, max));
    return *number;
}

worlds::SettingSpec read_setting(const TomlFile& file, const std::string& name, const toml::node& table) {
    if (!table.is_table())
        file.refuse(table,
                    fmt::format("write this setting as a table: [settings.{}], and below it default = ...", name));
    const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
    if (name.empty() || name.size() > 64 || !std::ranges::all_of(name, plain))
        file.refuse(table, "a setting's name is up to 64 letters, digits, _ and -");
    if (std::ranges::count(std::array{"seed", "players", "replay", "bots", "p_bots", "turn_limit"}, name) > 0)
        file.refuse(table, fmt::format("the arena gives the referee {} itself; choose another name", name));
    const TomlFile::Fields fields = file.fields(table, "key of a setting", {"default", "min", "max", "help"});
    worlds::SettingSpec spec{.name = name, .min = -largest_setting, .max = largest_setting};
    if (fields.contains("help")) spec.help = file.string(*fields.at("help"), "help");

    const toml::node& fallback = file.required(table, fields, "default");
    bool whole = fallback.is_integer();
    for (const auto& [key, bound] : {std::pair("min", &spec.min), {"max", &spec.max}}) {
        if (!fields.contains(key)) continue;
        if (!fallback.is_number())
            file.refuse(*fields.at(key), fmt::format("{} goes only with a default that is a number", key));
        *bound = number_from(file, *fields.at(key), key, -largest_setting, largest_setting);
        whole = whole && fields.at(key)->is_integer();
    }
    if (const auto* text = fallback.as_string()) {
        spec.type = Type::text;
        spec.fallback = text->get();
    } else if (const auto* truth = fallback.as_boolean()) {
        spec.type = Type::boolean;
        spec.fallback = truth->get();
    } else if (fallback.is_number()) {
        const double number = number_from(file, fallback, "default", spec.min, spec.max);
        spec.type = whole ? Type::integer : Type::real;
        spec.fallback = whole ? worlds::Value(static_cast<std::int64_t>(number)) : number;
    } else {
        file.refuse(fallback, "default must be a number, a string, true or false");
    }
    return spec;
}

std::vector<worlds::SettingSpec> read_settings(const TomlFile& file, const toml::node& node) {
    if (!node.is_table()) file.refuse(node, "settings must be tables, such as [settings.width]");
    if (node.as_table()->size() > worlds::referee::max_settings)
        file.refuse(node, fmt::format("a game may have {} settings", worlds::referee::max_settings));
    std::vector<worlds::SettingSpec> specs;
    for (const auto& [key, table] : *node.as_table()) {
        const std::string name(key.str());
        if (std::ranges::any_of(specs, [&](const auto& spec) { return support::equal_ignoring_case(spec.name, name); }))
            file.refuse(table, fmt::format("the setting {} is given twice", name));
        specs.push_back(read_setting(file, name, table));
    }
    return specs;
}

void read_players(const TomlFile& file, const toml::node& node, int most, worlds::Rules& rules) {
    const toml::array* const range = node.as_array();
    if (range != nullptr && range->size() != 2)
        file.refuse(node, "players must be one number, or the least and the most, as in [2, 4]");
    rules.min_players = static_cast<int>(file.integer(range != nullptr ? (*range)[0] : node, "players", 1, most));
    rules.max_players = static_cast<int>(
        file.integer(range != nullptr ? (*range)[1] : node, "the most players", rules.min_players, most));
}

Protocol read_protocol(const TomlFile& file, const toml::node& node) {
    const std::vector<std::string> names(worlds::referee::protocol_names.begin(),
                                         worlds::referee::protocol_names.end());
    const std::string& written = file.string(node, "protocol");
    const auto name = std::ranges::find(names, support::lower_case(written));
    if (name == names.end()) file.refuse(node, support::unknown_name("protocol", written, names));
    return static_cast<Protocol>(name - names.begin());
}

/// A key that would do nothing is refused, so that nobody relies on it.
void refuse_unused_keys(const TomlFile& file, const TomlFile::Fields& fields, const GameFile& game) {
    const bool whole = game.runs_outside_loop();
    const bool solver = game.protocol == Protocol::solver;
    const std::map<std::string, bool> used{{"seeded", game.protocol == Protocol::brutaltester_old},
                                           {"negative_scores", game.protocol == Protocol::scores || solver},
                                           {"cases", solver},
                                           {"seeds", solver},
                                           {"objective", solver},
                                           {"figures", solver},
                                           {"score_pattern", solver},
                                           {"startup_timeout_ms", !solver},
                                           {"match_timeout_s", whole},
                                           {"turn_limit", !whole}};
    for (const auto& [key, is_used] : used)
        if (!is_used && fields.contains(key))
            file.refuse(
                *fields.at(key),
                fmt::format("{} does nothing with protocol = \"{}\"; remove it, or name the protocol that you mean",
                            key, worlds::referee::protocol_names.at(static_cast<std::size_t>(game.protocol))));
}

std::string name_in_path(const std::string& path) {
    const std::filesystem::path name = std::filesystem::path(path).filename();
    if (!support::lower_case(name.string()).ends_with(game_file_suffix)) return name.stem();
    return name.string().substr(0, name.string().size() - game_file_suffix.size());
}

} // namespace

bool is_game_file(std::string_view argument) { return support::lower_case(argument).ends_with(".toml"); }

worlds::Rules parse_game_file(std::string_view text, const std::string& path) {
    const TomlFile file(text, path);
    const TomlFile::Fields fields =
        file.fields(file.root(), "key",
                    {"referee", "protocol", "name", "version", "players", "turn_limit", "timeout_ms",
                     "startup_timeout_ms", "exit_timeout_ms", "referee_timeout_s", "match_timeout_s", "seeded",
                     "negative_scores", "settings", "cases", "seeds", "objective", "figures", "score_pattern"});
    GameFile game{path, std::string(text), file.string(file.required(file.root(), fields, "referee"), "referee")};
    if (support::trim(game.referee).empty())
        file.refuse(*fields.at("referee"), "referee is empty; name a file or a command");
    if (fields.contains("protocol")) game.protocol = read_protocol(file, *fields.at("protocol"));
    refuse_unused_keys(file, fields, game);
    const bool old = game.protocol == Protocol::brutaltester_old;
    if (game.protocol == Protocol::arena) game.turn_limit = 1000;
    if (fields.contains("turn_limit"))
        game.turn_limit = file.integer(*fields.at("turn_limit"), "turn_limit", 1, worlds::max_turn_limit);
    for (const auto& [key, time] :
         {std::pair("referee_timeout_s", &game.referee_timeout), {"match_timeout_s", &game.match_timeout}})
        if (fields.contains(key))
            *time = std::chrono::duration<double>(number_from(file, *fields.at(key), key, 0.001, 1e6));
    for (const auto& [key, flag] : {std::pair("seeded", &game.seeded), {"negative_scores", &game.negative_scores}}) {
        if (!fields.contains(key)) continue;
        if (!fields.at(key)->is_boolean())
            file.refuse(*fields.at(key), fmt::format("{} must be true or false, written without quotes", key));
        *flag = fields.at(key)->as_boolean()->get();
    }

    worlds::Rules rules{.name = fields.contains("name") ? file.string(*fields.at("name"), "name") : name_in_path(path),
                        .min_players = 2,
                        .max_players = 2};
    if (rules.name.empty() || rules.name.size() > 64 || support::printable(rules.name) != rules.name)
        file.refuse(fields.contains("name") ? *fields.at("name") : file.root(),
                    "name must be 1 to 64 bytes of printable text");
    rules.title = rules.name;
    rules.summary = fmt::format("Its referee is {}.", support::excerpt(game.referee, 200));
    if (fields.contains("version"))
        rules.version = static_cast<int>(file.integer(*fields.at("version"), "version", 1, INT32_MAX));
    if (game.protocol == Protocol::solver) {
        game.contest = read_contest(file, fields, game);
        rules.min_players = rules.max_players = 1;
        rules.timeout = usual_solver_timeout;
    }
    if (fields.contains("players")) // ###End has a digit a player.
        read_players(file, *fields.at("players"), game.contest ? 1 : old ? 10 : protocol::max_players, rules);
    if (old) rules.exit_timeout = {};
    for (const auto& [key, time] : {std::pair("timeout_ms", &rules.timeout),
                                    {"startup_timeout_ms", &rules.startup_timeout},
                                    {"exit_timeout_ms", &rules.exit_timeout}})
        if (fields.contains(key))
            *time = std::chrono::milliseconds(file.integer(*fields.at(key), key, 0, longest_timeout_ms));
    if (fields.contains("settings")) rules.settings = read_settings(file, *fields.at("settings"));
    return worlds::referee::with_referee(std::move(rules), std::move(game));
}

} // namespace arena
