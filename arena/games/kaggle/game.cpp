#include "arena/games/kaggle/game.hpp"

#include "arena/games/kaggle/adapter.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "worlds/referee/illustrator.hpp"
#include "worlds/referee/rules.hpp"

#include <map>
#include <mutex>

namespace arena::kaggle {
namespace {

constexpr std::string_view game_prefix = "kaggle:";

std::string environment_in(std::string_view argument) {
    return support::lower_case(argument.substr(game_prefix.size()));
}

std::string string_in(const json::object& object, std::string_view key) {
    return std::string(json::text_in(object, key));
}

std::vector<std::string> strings_in(const json::object& object, std::string_view key) {
    std::vector<std::string> strings;
    for (const json::value& item : json::array_in(object, key)) strings.emplace_back(item.as_string());
    return strings;
}

worlds::SettingSpec setting_in(const json::object& setting) {
    using Type = worlds::SettingSpec::Type;
    worlds::SettingSpec spec{.name = string_in(setting, "name"),
                             .help = support::printable(string_in(setting, "help"))};
    const std::string_view type = json::text_in(setting, "type");
    if (type == "integer" || type == "number") {
        const double fallback = json::number_in(setting, "default");
        spec.type = type == "integer" ? Type::integer : Type::real;
        spec.fallback = type == "integer" ? worlds::Value(static_cast<std::int64_t>(fallback)) : fallback;
        spec.min = json::number_in(setting, "min");
        spec.max = json::number_in(setting, "max");
    } else if (type == "boolean") {
        spec.type = Type::boolean;
        spec.fallback = setting.at("default") == true;
    } else {
        spec.type = Type::text;
        spec.fallback = string_in(setting, "default");
    }
    return spec;
}

worlds::Rules rules_in(const json::object& described, const std::string& name) {
    worlds::Rules rules{.name = name,
                        .title = support::printable(string_in(described, "title")),
                        .summary = support::printable(string_in(described, "summary")),
                        .timeout = std::chrono::milliseconds(json::integer_in(described, "timeout_ms", 0)),
                        .startup_timeout = std::chrono::minutes(2), // For the import of the package, in a sandbox.
                        .time_bank_setting = "remainingOverageTime"};
    for (const json::value& count : json::array_in(described, "players"))
        rules.player_counts.push_back(count.to_number<int>());
    rules.min_players = rules.player_counts.at(0);
    rules.max_players = rules.player_counts.back();
    for (const json::value& setting : json::array_in(described, "settings"))
        rules.settings.push_back(setting_in(json::object_of(setting, "a setting")));
    return worlds::referee::with_referee(
        std::move(rules), {.path = name,
                           .referee = "kaggle_environments " + string_in(described, "version"),
                           .turn_limit = json::integer_in(described, "turn_limit", 1, worlds::max_turn_limit),
                           .referee_timeout = std::chrono::minutes(5)});
}

bots::PythonAdapter adapter_in(const json::object& described, const std::string& environment) {
    // The order of a set of strings would otherwise differ from run to run.
    return {.command = adapter_command(string_in(described, "python"), environment),
            .environment = {"PYTHONPATH=" + string_in(described, "python_path"),
                            "PYTHONUSERBASE=" + string_in(described, "user_base"), "PYTHONHASHSEED=0",
                            "PYTHONUNBUFFERED=1"},
            .installation = strings_in(described, "installation"),
            .package_hash = string_in(described, "hash")};
}

/// A `Game` refers to all the rest.
struct Environment {
    Environment(const std::string& name, const json::object& described)
        : rules(rules_in(described, std::string(game_prefix) + name)), agents(strings_in(described, "agents")),
          game{.rules = rules,
               .make_illustrator = worlds::referee::make_illustrator,
               .bots = {.game = rules.name, .python = adapter_in(described, name)}} {
        const bots::PythonAdapter& adapter = game.bots.python.value();
        for (const std::string& agent : agents)
            game.bots.bundled.push_back({agent, adapter.package_hash, "One of the environment's own agents",
                                         adapter.command_for("agent", '@' + agent)});
    }

    worlds::Rules rules;
    std::vector<std::string> agents;
    Game game;
};

} // namespace

bool is_environment(std::string_view argument) { return support::lower_case(argument).starts_with(game_prefix); }

const Game& game(std::string_view argument) {
    static std::mutex mutex;
    static std::map<std::string, Environment> loaded;
    const std::string name = environment_in(argument);
    const std::scoped_lock lock(mutex);
    if (const auto known = loaded.find(name); known != loaded.end()) return known->second.game;
    json::error_code error;
    const json::value described = json::parse(run_adapter(name, {"describe"}), error);
    return loaded.try_emplace(name, name, json::object_of(described, "the description of the environment"))
        .first->second.game;
}

std::string html_player(std::string_view argument, std::string_view record) {
    constexpr std::size_t max_page_mebibytes = 2048;
    const support::ScratchFolder folder(std::filesystem::temp_directory_path());
    const std::string record_file = folder.path() / "episode.json";
    const std::string page_file = folder.path() / "episode.html";
    support::replace_file(record_file, record);
    run_adapter(environment_in(argument), {"html", record_file, page_file});
    return support::read_text_file(page_file, max_page_mebibytes);
}

void hold_to_package(const Game& game, const std::filesystem::path& file, bool is_new) {
    const json::object now{{"package", game.rules.game_file->referee}, {"hash", game.bots.python.value().package_hash}};
    if (is_new) return support::replace_file(file, json::to_text(now) + '\n');
    json::error_code error;
    const json::value stored = json::parse(support::read_text_file(file, 1), error);
    if (stored == now) return;
    const json::object& began = json::object_of(stored, file.string());
    throw support::BadInput("this league began with {} (files {}), and python3 now has {} (files {}). Install that "
                            "one again, or make a new league",
                            support::excerpt(json::text_in(began, "package")),
                            support::excerpt(json::text_in(began, "hash")), json::text_in(now, "package"),
                            json::text_in(now, "hash"));
}

} // namespace arena::kaggle
