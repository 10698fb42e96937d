#include "arena/cli/completion.hpp"

#include "arena/games/games.hpp"
#include "arena/league/league_folder.hpp"
#include "arena/watch/keyboard_seat.hpp"
#include "bots/starter_kits.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/paths.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <map>

namespace arena {
namespace {

/// The last word is the one at the cursor, even if it is empty.
std::vector<std::string> words_up_to_cursor(std::string_view line) {
    std::vector<std::string> words = support::shell_words(std::string(line) + '.');
    words.back().pop_back();
    return words;
}

/// What may stand at the cursor.
class Completer {
public:
    Completer(const CLI::App& app, std::vector<std::string> words) : command_(&app), current_(words.back()) {
        words.pop_back();
        for (std::size_t index = 1; index < words.size(); ++index) pass(app, words[index]);
        if (const std::size_t equals = current_.find('='); is_flag(current_) && !flag_ && equals != std::string::npos) {
            flag_ = command_->get_option_no_throw(current_.substr(0, equals));
            lead_ = current_.substr(0, equals + 1);
        }
    }

    std::string text(std::size_t kept) {
        try {
            if (flag_ != nullptr)
                offer_values(*flag_);
            else if (is_flag(current_) && !asks_help_)
                offer_flags();
            else
                offer_positional();
        } catch (const support::BadInput&) { // NOLINT(bugprone-empty-catch): a wrong game has nothing to offer.
        }
        std::string text = takes_files_ ? "files\n" : "words\n";
        for (const auto& [word, meaning] : offers_)
            text += fmt::format("{}\t{}\n", word.substr(std::min(kept, word.size())), support::printable(meaning));
        return text;
    }

private:
    bool is_flag(const std::string& word) const { return word.starts_with('-') && !flags_ended_; }

    void pass(const CLI::App& app, const std::string& word) {
        const auto below = command_->get_subcommands([&](const CLI::App* each) { return each->get_name() == word; });
        if (flag_ != nullptr) {
            flag_ = nullptr;
        } else if (word == "--") {
            flags_ended_ = true;
        } else if (is_flag(word)) {
            flag_ = command_->get_option_no_throw(word);
            if (flag_ != nullptr && flag_->get_items_expected_max() == 0) flag_ = nullptr;
            is_solver_ |= word == "--solver";
        } else if (command_ == &app && word == "help") {
            asks_help_ = true;
        } else if (!below.empty()) {
            command_ = below[0];
        } else if (const CLI::Option* const positional = next_positional()) {
            given_[positional->get_name(true)] = support::with_home_expanded(word);
        }
    }

    const CLI::Option* next_positional() const {
        for (const CLI::Option* option : command_->get_options())
            if (!option->nonpositional() &&
                (!given_.contains(option->get_name(true)) || option->get_expected_max() > 1))
                return option;
        return nullptr;
    }

    /// A word that needs quotes is left to the shell's own completion of files.
    void offer(const std::string& word, std::string_view meaning = {}) {
        const std::string whole = lead_ + word;
        const std::string bare = whole.substr(whole.starts_with("~/") ? 1 : 0);
        if (whole.starts_with(current_) && support::shell_quoted(bare) == bare) offers_.emplace_back(whole, meaning);
    }

    void offer_choices(const CLI::Option& option) {
        for (const std::string_view choice : support::split(option.get_option_text(), ' ')) offer(std::string(choice));
    }

    void offer_flags() {
        for (const CLI::Option* option : command_->get_options())
            for (const std::string& name : option->get_lnames())
                if (!option->get_group().empty()) offer("--" + name, option->get_description());
    }

    void offer_values(const CLI::Option& flag) {
        offer_choices(flag);
        const std::string unit = flag.get_type_name();
        for (const char* path : {"FILE", "DIR", "FOLDER", "OUT", "PATH", "JAR", "LIST"}) takes_files_ |= unit == path;
        if (flag.check_lname("set")) offer_settings();
    }

    void offer_settings() {
        for (const worlds::SettingSpec& spec : game().rules.settings) {
            const std::string key = spec.name + '=';
            if (!current_.starts_with(lead_ + key)) {
                offer(key, spec.help);
                continue;
            }
            for (const std::string& word : spec.words) offer(key + word);
            if (spec.type == worlds::SettingSpec::Type::boolean)
                for (const char* word : {"true", "false"}) offer(key + word);
        }
    }

    void offer_positional() {
        for (const CLI::App* command : command_->get_subcommands({}))
            if (!command->get_group().empty()) offer(command->get_name(), command->get_description());
        const CLI::Option* const positional = next_positional();
        if (positional == nullptr || asks_help_) return;
        const std::string name = positional->get_name(true);
        if (name == "GAME")
            offer_games();
        else if (name == "LANG")
            offer_languages();
        else if (name == "BOT" || (name == "NAME" && is("bot")))
            offer_bots(name == "BOT" ? "@" : "");
        else if (name == "NAME" && is("retire"))
            offer_entries();
        else if (!positional->get_option_text().empty())
            offer_choices(*positional);
        else
            takes_files_ = name != "NAME";
    }

    void offer_games() {
        for (const Game& each : games()) offer(each.rules.name, each.rules.summary);
        const bool writes_kit = is("new") && command_->get_parent()->get_parent() == nullptr;
        if (writes_kit) offer("game", "A game of your own");
        if (writes_kit || is("bot")) return;
        const std::string folder = current_.substr(0, current_.rfind('/') + 1);
        std::error_code ignored;
        for (const auto& entry :
             std::filesystem::directory_iterator(support::with_home_expanded(folder) + '.', ignored))
            if (const std::string name = entry.path().filename(); name.ends_with(".game.toml")) offer(folder + name);
        takes_files_ = offers_.empty();
    }

    void offer_languages() {
        const bool of_game = support::equal_ignoring_case(given_["GAME"], "game");
        for (const std::string& language : !of_game     ? bots::kit_languages(game().rules.name)
                                           : is_solver_ ? bots::starter_contest_languages()
                                                        : bots::starter_game_languages())
            offer(language);
    }

    void offer_bots(const std::string& sign) {
        takes_files_ = !current_.starts_with('@');
        if (takes_files_ && !current_.empty() && !sign.empty()) return;
        const Game& played = game();
        for (const bots::Bundled& bot : played.bots.bundled) offer(sign + std::string(bot.name), bot.summary);
        if (is("play") && why_no_keyboard_play(played).empty()) offer("@human", "You, at the keyboard");
    }

    void offer_entries() {
        const Entries entries(given_["DIR"]);
        for (const Entry& entry : entries.all()) offer(entry.name, entry.note);
    }

    bool is(std::string_view command) const { return command_->get_name() == command; }

    const Game& game() {
        if (!is("add")) return find_game(given_["GAME"]);
        const LeagueFolder league(given_["DIR"]);
        return find_game(league.game_argument(league.settings().game));
    }

    const CLI::App* command_;
    std::string current_;
    std::string lead_;                         ///< The flag, where it shares a word with its value.
    const CLI::Option* flag_ = nullptr;        ///< The one whose value comes next.
    std::map<std::string, std::string> given_; ///< The positionals so far, by their names.
    bool flags_ended_ = false;
    bool asks_help_ = false;
    bool is_solver_ = false;
    bool takes_files_ = false;
    std::vector<std::pair<std::string, std::string>> offers_;
};

} // namespace

ExitStatus print_completions(const CLI::App& app, std::string_view line, const char* replaced) {
    const std::vector<std::string> words = words_up_to_cursor(line);
    const std::size_t size = words.back().size();
    const std::size_t kept = replaced == nullptr ? 0 : size - std::min(size, std::string_view(replaced).size());
    support::print(Completer(app, words).text(kept));
    return ExitStatus::done;
}

} // namespace arena
