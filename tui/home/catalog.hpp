// What the home screen lists and offers. The page knows no command and reads no file: it is handed a `Catalog`, asks
// for the `Menu` of what is selected, and hands back the `Action` that the user chose.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tui::home {

enum class Section : std::uint8_t { games, bots, replays, results, leagues };
constexpr int section_count = 5;

template <typename Value>
struct BySection : std::array<Value, section_count> {
    Value& operator[](Section section) { return this->data()[static_cast<int>(section)]; }
    const Value& operator[](Section section) const { return this->data()[static_cast<int>(section)]; }
};

/// A row of a list. Its texts are raw bytes.
struct Item {
    enum class Origin : std::uint8_t {
        blank, ///< The row from which a new one is made.
        found,
        bundled,
    };

    std::string argument; ///< How a command names it.
    std::string label;
    std::string note;
    Origin origin = Origin::found;
    std::vector<std::string> games; ///< The arguments of those that a bot plays. Empty if that is not known.
    std::string source;             ///< The file that its author edits, if there is one.
    std::int64_t changed = 0;       ///< In seconds since 1970.
};

struct Catalog {
    BySection<std::vector<Item>> items;
    std::string remark; ///< Why the lists may lack something.
};

/// What is selected.
struct Choice {
    Section section = Section::bots;
    const Item* item = nullptr; ///< Null in an empty list.
    std::string game;
    std::vector<std::string> picked; ///< Bots, in the order of picking.
};

struct Action {
    /// The user is asked for its name, which the command suggests.
    struct NewFolder {
        std::string_view question; ///< A literal.
        std::size_t word = 0;      ///< Of the command.
    };

    char key = 0;
    std::string label;
    std::string meaning;
    std::vector<std::string> command;
    std::optional<NewFolder> makes;
    bool only_shows = false; ///< It fills the screen until the user leaves, and has nothing to add then.
};

struct Menu {
    std::vector<Action> actions;      ///< Enter runs the first.
    std::vector<std::string> players; ///< The bots that it would play, in their order.
};

struct DetailLine {
    enum class Form : std::uint8_t { prose, heading, row, warning };

    std::string text;
    Form form = Form::prose; ///< A row is cut at the edge, and not wrapped.
};

/// A choice without its picks as text, in which form it can pass between threads, and back.
std::string subject_of(const Choice& choice);
Choice choice_of(std::string_view subject, const Catalog& catalog);
/// A path as a word that no command takes for a flag, a bundled bot or anything else.
std::string path_argument(const std::string& path);
/// As a shell reads it.
std::string command_text(const std::vector<std::string>& command);

} // namespace tui::home
