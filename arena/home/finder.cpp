#include "arena/home/finder.hpp"

#include "arena/entrant/archive.hpp"
#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_toml.hpp"
#include "arena/entrant/kinds.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/files/file_list.hpp"
#include "arena/games/games.hpp"
#include "arena/home/items.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text_file.hpp"
#include "worlds/referee/rules.hpp"

#include <algorithm>
#include <utility>

namespace arena::home {
namespace {

namespace fs = std::filesystem;
using tui::home::Section;

constexpr int max_depth = 4;
/// Source files that lie deeper are seldom bots by themselves.
constexpr int max_depth_of_loose_bots = 2;
constexpr std::size_t max_names = 200'000;
/// So that one huge folder below leaves room for its neighbours.
constexpr std::size_t max_names_below = 20'000;

bool is_searched(const std::string& name) {
    constexpr std::string_view others[]{"node_modules", "__pycache__", "CMakeFiles", "site-packages", "venv"};
    return std::ranges::count(others, name) == 0;
}

bool holds_results(const std::string& path) try {
    const std::string start = support::read_start_of(path, 256);
    return start.starts_with('{') && start.find(R"("format")") != std::string::npos &&
           start.find(R"("game")") != std::string::npos;
} catch (const support::BadInput&) {
    return false;
}

bool is_program_file(const fs::path& path) {
    return kind_of_file(path) != nullptr || is_behaviour_bot(path) || is_archive(path) ||
           (!path.has_extension() && support::is_program("." / path));
}

} // namespace

Finder::Finder() : waiting_(1) {}

void Finder::search_until(Clock::time_point deadline) {
    while (!is_done() && Clock::now() < deadline) {
        if (!listing_) {
            open(std::move(waiting_.front()));
            waiting_.pop_front();
        } else if (listing_->next == fs::directory_iterator()) {
            close();
        } else if (++names_ > max_names || (++listing_->names > max_names_below && listing_->folder.depth > 0)) {
            has_left_out_ = true;
            close();
            if (names_ > max_names) waiting_.clear();
        } else {
            take(*listing_->next);
            std::error_code error;
            if (listing_->next.increment(error); error) close();
        }
    }
}

void Finder::open(Folder folder) {
    if (stamp_of(folder.path + league_file)) {
        add(Section::leagues, folder.path);
        return;
    }
    std::error_code unreadable;
    const fs::directory_iterator first(folder.path + '.', unreadable);
    listing_ = {.folder = std::move(folder), .next = first};
}

void Finder::take(const fs::directory_entry& entry) {
    const Folder& folder = listing_->folder;
    const std::string name = entry.path().filename();
    if (name.starts_with('.')) return;
    const std::string path = folder.path + name;
    std::error_code ignored;
    if (entry.is_directory(ignored)) {
        if (entry.is_symlink(ignored) && fs::equivalent(entry, ".", ignored)) return;
        // A link may be a bot or a league, but what lies below it may be anything.
        const int depth = entry.is_symlink(ignored) ? max_depth : folder.depth + 1;
        if (folder.depth < max_depth && is_searched(name)) listing_->below.push_back({path + '/', depth});
    } else if (!entry.is_regular_file(ignored)) {
        return;
    } else if (name.ends_with(".replay")) {
        add(Section::replays, path);
    } else if (name.ends_with(".jsonl")) {
        if (holds_results(path)) add(Section::results, path);
    } else if (name.ends_with(".game.toml")) {
        take_game_file(name);
    } else {
        // Within a bot, a CMakeLists.txt is only that of one of its parts.
        const bool is_main = is_main_file(name) && (!folder.is_in_bot || kind_of_file(name) != nullptr);
        listing_->starts_a_bot |= name == "run" || name == BotToml::file_name || name == plug_in_file || is_main;
        if (is_program_file(path)) listing_->programs.push_back(name);
    }
}

void Finder::take_game_file(const std::string& name) {
    const std::string path = listing_->folder.path + name;
    const std::string argument = add(Section::games, path).argument;
    try {
        const worlds::Rules rules = present_rules(path);
        listing_->game_files.push_back(argument);
        for (const std::string& word : support::shell_words(rules.game_file->referee))
            listing_->referees.push_back((fs::path(word) / "").lexically_normal().parent_path());
    } catch (const support::BadInput&) { // NOLINT(bugprone-empty-catch): its details say what is wrong.
    }
}

void Finder::close() {
    Listing done = *std::exchange(listing_, std::nullopt);
    const Folder& folder = done.folder;
    const auto is_referee = [&](const std::string& name) { return std::ranges::count(done.referees, name) > 0; };
    std::ranges::sort(done.programs);
    std::ranges::sort(done.game_files);
    std::ranges::sort(done.below, {}, &Folder::path);

    std::vector<std::string> its_games = done.game_files.empty() ? folder.games : done.game_files;
    // The top folder is a workplace, whose bots may be for any game.
    const bool is_top = folder.depth == 0;
    if (is_top && !its_games.empty())
        for (const Game& game : games()) its_games.push_back(game.rules.name);

    const std::vector<std::string> of_kit =
        done.starts_a_bot ? game_of_kit_in(folder.path) : std::vector<std::string>();
    const bool is_bot = done.starts_a_bot && done.game_files.empty();
    const bool has_parts = done.game_files.empty() && (folder.is_in_bot || (is_bot && (!is_top || !of_kit.empty())));
    const bool is_too_deep = done.game_files.empty() && folder.depth > max_depth_of_loose_bots;
    if (is_bot && !folder.is_referee) {
        tui::home::Item& bot = add(Section::bots, folder.path);
        bot.games = of_kit.empty() ? its_games : of_kit;
        if (const std::string main = main_source_among(done.programs); !main.empty())
            bot.source = tui::home::path_argument(folder.path + main);
    }
    for (const std::string& name : done.programs) {
        if (has_parts || is_too_deep || is_referee(name)) continue;
        tui::home::Item& bot = add(Section::bots, folder.path + name);
        bot.games = its_games;
        if (is_source(name)) bot.source = bot.argument;
    }
    for (Folder& below : done.below) {
        below.is_referee = is_referee(fs::path(below.path).parent_path().filename());
        below.is_in_bot = has_parts || below.is_referee;
        if (!is_top) below.games = its_games;
        waiting_.push_back(std::move(below));
    }
}

tui::home::Item& Finder::add(Section section, const std::string& path) {
    return found_[section].emplace_back(found_item(section, path));
}

tui::home::Catalog Finder::catalog() const {
    tui::home::Catalog catalog = catalog_with(found_);
    catalog.remark = !is_done() ? "searching…" : has_left_out_ ? "too many files to list them all" : "";
    return catalog;
}

} // namespace arena::home
