#pragma once

#include "tui/home/catalog.hpp"

#include <chrono>
#include <deque>
#include <filesystem>
#include <optional>

namespace arena::home {

/// Searches the current folder, nearest files first, for what the home screen lists. It goes by names and by the
/// starts of files, runs nothing, and works in slices so that the screen need not wait for it.
class Finder {
public:
    using Clock = std::chrono::steady_clock;

    Finder();

    void search_until(Clock::time_point deadline);
    bool is_done() const { return !listing_ && waiting_.empty(); }
    /// What is built in, and what has been found so far.
    tui::home::Catalog catalog() const;

private:
    struct Folder {
        std::string path; ///< Empty, or with a final slash.
        int depth = 0;
        bool is_referee = false;
        bool is_in_bot = false;         ///< Then its programs are parts of that bot.
        std::vector<std::string> games; ///< The game files in it or above it.
    };
    /// A folder that is being read. Which of its files are bots is known only at its end.
    struct Listing {
        Folder folder;
        std::filesystem::directory_iterator next;
        std::size_t names = 0;
        std::vector<std::string> programs;
        std::vector<std::string> game_files;
        std::vector<std::string> referees;
        std::vector<Folder> below;
        bool starts_a_bot = false;
    };

    void open(Folder folder);
    void take(const std::filesystem::directory_entry& entry);
    void take_game_file(const std::string& name);
    void close();
    tui::home::Item& add(tui::home::Section section, const std::string& path);

    std::deque<Folder> waiting_;
    std::optional<Listing> listing_;
    tui::home::BySection<std::vector<tui::home::Item>> found_;
    std::size_t names_ = 0;
    bool has_left_out_ = false;
};

} // namespace arena::home
