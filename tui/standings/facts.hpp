// The view of many matches, which batches, leagues, reports and tuning share. Whoever plays them hands a `Board` new
// `Facts` now and then, through a `Display`.

#pragma once

#include "tui/standings/chart.hpp"
#include "tui/widgets/frames.hpp"

#include <functional>
#include <memory>

namespace tui::standings {

struct Row {
    std::string name;
    std::vector<std::string> counts; ///< Under the table's headings.
    bool has_faults = false;
    std::optional<double> figure; ///< By which the rows are in order.
    std::string figure_text;
    std::string interval; ///< As text.
    double low = 0;       ///< The ends of its bar.
    double high = 0;
    std::string over_next; ///< How likely it is to be stronger than the next row.
    bool retired = false;
    int colour = 0;                            ///< As a player's. It stays when the order changes.
    std::vector<std::optional<float>> against; ///< Its win rate against each row.
    std::vector<CoursePoint> course;           ///< Of the figure, by the number of games in all.
    std::vector<std::string> details;          ///< Under the table's `detail_headings`.
};

/// Of matches with one player.
struct Case {
    struct Cell {
        std::string score; ///< Empty if that row has not played it.
        std::string relative;
        double order = 1000; ///< The worse, the lower.
        bool failed = false;
        bool is_best = false;
    };
    std::string name;
    std::vector<Cell> cells; ///< For each row.
};

struct Table {
    std::string figure_name;
    std::vector<std::string> headings;
    std::vector<std::string> detail_headings;
    bool bots_meet = true;
    std::vector<Case> cases;
    std::vector<Row> rows;
    std::string newest; ///< The bot that is chosen until the user chooses another.
    std::vector<std::string> verdicts;
    std::vector<std::string> warnings;
};

/// It owns what it draws.
using Panel = std::function<void(Canvas, Frames)>;

struct Facts {
    struct Match {
        std::vector<std::string> names;
        double seconds = 0;
    };
    /// A fault, or with no name any other news.
    struct Note {
        std::string name;
        std::string text;
    };

    std::string kind; ///< Such as "Batch".
    std::string title;
    std::string settings;
    bool is_playing = true;
    std::string count; ///< Such as "4 of 10 matches".
    std::string pace;
    std::int64_t played = 0;
    std::optional<std::int64_t> wanted;
    std::shared_ptr<const Table> table = std::make_shared<const Table>();
    Panel own_panel; ///< If it is set, it takes the place of the table.
    std::vector<Match> under_way;
    std::vector<Note> notes; ///< The latest first.
    /// The errand that gives the board a bot's matches. It may be null.
    std::function<void(const std::string& name)> open_bot;
};

} // namespace tui::standings
