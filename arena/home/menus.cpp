#include "arena/home/menus.hpp"

#include "arena/games/games.hpp"
#include "arena/home/items.hpp"
#include "arena/watch/keyboard_seat.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <ranges>

namespace arena::home {
namespace {

using tui::home::Action;
using tui::home::Choice;
using tui::home::Item;
using tui::home::Menu;
using Command = std::vector<std::string>;

template <typename... Parts>
Command arena_command(const Parts&... parts) {
    Command command{"arena"};
    const auto add = [&]<typename Part>(const Part& part) {
        if constexpr (std::is_same_v<Part, Command>)
            command.insert(command.end(), part.begin(), part.end());
        else
            command.emplace_back(part);
    };
    (add(parts), ...);
    return command;
}

std::string unused_path(const std::string& stem, std::string_view extension = {}) {
    for (int number = 1;; ++number) {
        std::string path =
            tui::home::path_argument(stem + (number == 1 ? "" : fmt::format("_{}", number)) + std::string(extension));
        std::error_code ignored;
        if (!exists(std::filesystem::symlink_status(path, ignored))) return path;
    }
}

/// "my_bot-walker", in letters that need no quotes.
std::string stem_for(const Command& players) {
    constexpr std::size_t max_name_bytes = 24;
    std::string stem;
    for (const std::string& player : players | std::views::take(2)) {
        std::string name = std::filesystem::path(player).filename();
        name.resize(std::min({name.size(), name.find('.'), max_name_bytes}));
        std::erase_if(name, [](unsigned char c) { return c > 127 || (std::isalnum(c) == 0 && c != '_'); });
        stem += (stem.empty() ? "" : "-") + (name.empty() ? "bot" : name);
    }
    return stem;
}

/// What the menus need to know of a game. A game file that is wrong gets the defaults, and its commands say why.
struct GameOutline {
    std::size_t usual_players = 2;
    Command bundled; ///< Weakest first.
    bool takes_person = false;
};

GameOutline outline_of(const std::string& argument) try {
    const worlds::Rules rules = present_rules(argument);
    const Game game = game_of(rules);
    GameOutline outline{static_cast<std::size_t>(std::clamp(2, rules.min_players, rules.max_players))};
    for (const bots::Bundled& bot : game.bots.bundled) outline.bundled.push_back(fmt::format("@{}", bot.name));
    outline.takes_person = rules.max_players > 1 && why_no_keyboard_play(game).empty();
    return outline;
} catch (const support::BadInput&) {
    return {};
}

/// Fills the match up with bundled bots, or else with its first bot. The weakest is passed over: it plays as a starter
/// does, and two such bots may never meet.
Command with_rivals(Command players, const GameOutline& game) {
    for (const std::string& bot : game.bundled | std::views::drop(1))
        if (players.size() < game.usual_players && std::ranges::count(players, bot) == 0) players.push_back(bot);
    while (!players.empty() && players.size() < game.usual_players) players.push_back(players[0]);
    return players;
}

void offer_editor(Menu& menu, const std::string& file) {
    for (const char* variable : {"VISUAL", "EDITOR"}) {
        const char* const editor = std::getenv(variable);
        Command command = support::shell_words(editor != nullptr ? editor : "");
        if (command.empty() || file.empty()) continue;
        command.push_back(file);
        return menu.actions.push_back({'e', "Edit", fmt::format("Open it in your ${}", variable), command, {}, true});
    }
}

Menu new_bot_menu(const std::string& game) {
    struct Language {
        std::string name;
        char key;
        std::string title;
        std::string tool;
    };
    std::vector<Language> languages{{"python", 'p', "Python", "python3"},
                                    {"cpp", 'c', "C++", "c++"},
                                    {"js", 's', "JavaScript", "node"},
                                    {"perl", 'e', "Perl", "perl"}};
    std::ranges::stable_partition(languages, [](const Language& each) { return support::is_program(each.tool); });
    Menu menu;
    for (const auto& [name, key, title, tool] : languages)
        menu.actions.push_back({key,
                                title,
                                support::is_program(tool) ? "Write a starter bot, which plays as it is"
                                                          : fmt::format("It will need {}, which is missing", tool),
                                arena_command("new", game, name, unused_path("my_bot")),
                                {{"The bot's folder:", 4}}});
    return menu;
}

Menu bot_menu(const Choice& choice) {
    const Item& bot = *choice.item;
    const GameOutline game = outline_of(choice.game);
    Command chosen = choice.picked;
    if (std::ranges::count(chosen, bot.argument) == 0) chosen.insert(chosen.begin(), bot.argument);
    const bool is_solo = game.usual_players == 1;
    const Command players = is_solo ? Command{bot.argument} : with_rivals(chosen, game);
    const Command compared = is_solo ? chosen : players;

    Menu menu{.players = compared};
    menu.actions = {
        {'p', "Play", "Watch one match", arena_command("play", choice.game, players)},
        {'r', "Record", "Watch one match, and keep it as a replay",
         arena_command("play", choice.game, players, "--record", unused_path(stem_for(players), ".replay"))},
        {'c', "Check", "Find the bot's mistakes, and how to fix them",
         arena_command("check", choice.game, bot.argument)},
        {'b', "Compare", "Play many matches, and say who is stronger",
         arena_command("batch", choice.game, compared, "--out", unused_path(stem_for(compared), ".jsonl"))}};
    if (game.takes_person) {
        Command with_you = with_rivals(chosen, game);
        if (with_you.size() > chosen.size()) with_you.pop_back();
        menu.actions.push_back({'y', "Yourself", "Play against it at the keyboard",
                                arena_command("play", choice.game, "@human", with_you)});
    }
    offer_editor(menu, bot.source);
    return menu;
}

Menu game_menu(const Choice& choice) {
    const GameOutline game = outline_of(choice.game);
    Menu menu{.players = choice.picked};
    if (menu.players.empty() && game.bundled.size() > 1)
        menu.players.assign(game.bundled.rbegin(), game.bundled.rbegin() + 2);
    menu.players = with_rivals(menu.players, game);
    if (!menu.players.empty())
        menu.actions.push_back({'p', "Play", "Watch one match", arena_command("play", choice.game, menu.players)});
    menu.actions.push_back({'s', "Settings", "List its settings and bots", arena_command("games", choice.game)});
    if (choice.item->origin == Item::Origin::found) offer_editor(menu, choice.game);
    menu.actions.push_back({'g',
                            "New game",
                            "Write a game of your own to start from",
                            arena_command("new", "game", "python", unused_path("my_game")),
                            {{"The game's folder:", 4}}});
    return menu;
}

Action as_page(std::string_view command, const std::string& file) {
    const std::string page = unused_path(std::filesystem::path(file).replace_extension(), ".html");
    return {'w', "Web page", "Write it as one file for any browser", arena_command(command, file, "--html", page)};
}

Menu replay_menu(const std::string& file) {
    return {{{'o', "Open", "Watch it, forwards and backwards", arena_command("replay", file), {}, true},
             {'v', "Verify", "Test that its answers give its result", arena_command("replay", file, "--verify")},
             as_page("replay", file)}};
}

Action browsing(const Command& show) {
    Command command = show;
    command.emplace_back("--browse");
    return {'o', "Open", "See the standings, and each bot's losses", command, {}, true};
}

Action printing(const Command& show) { return {'t', "Text", "Print the standings", show}; }

Menu results_menu(const std::string& file) {
    const Command show = arena_command("report", file);
    return {{browsing(show), printing(show), as_page("report", file)}};
}

Menu league_menu(const Choice& choice) {
    Menu menu;
    if (choice.item != nullptr) {
        const std::string& folder = choice.item->argument;
        const Command show = arena_command("league", "show", folder);
        menu.actions = {browsing(show),
                        printing(show),
                        {'r', "Run", "Play its matches until you stop it", arena_command("league", "run", folder)}};
        if (!choice.picked.empty())
            menu.actions.push_back({'a', "Add", "Enter the bots that you have picked",
                                    arena_command("league", "add", folder, choice.picked)});
    }
    menu.actions.push_back({'m',
                            "Make",
                            "Make a league, which keeps bots rated",
                            arena_command("league", "new", unused_path("my_league"), choice.game),
                            {{"The league's folder:", 3}}});
    return menu;
}

} // namespace

Menu menu_of(const Choice& choice) {
    using tui::home::Section;
    if (choice.section == Section::leagues) return league_menu(choice);
    if (choice.item == nullptr) return {};
    if (choice.section == Section::games) return game_menu(choice);
    if (choice.section == Section::replays) return replay_menu(choice.item->argument);
    if (choice.section == Section::results) return results_menu(choice.item->argument);
    return choice.item->origin == Item::Origin::blank ? new_bot_menu(choice.game) : bot_menu(choice);
}

} // namespace arena::home
