#pragma once

#include "arena/entrant/frozen_bot.hpp"
#include "arena/entrant/program.hpp"

namespace arena {

/// One version of one bot in a league.
struct Entry {
    std::string folder; ///< Within the league. Its number tells the order in which the entries came.
    std::string name;
    std::string family; ///< The name that all its versions were added under.
    std::string added;
    std::string fingerprint;
    FrozenBot bot;
    Program::Hashes files; ///< Of its program, to notice an edit of the copy.
    bool retired = false;

    std::filesystem::path copy() const { return std::filesystem::path(folder) / "files"; }
    /// Throws BadInput if it cannot start on this machine, or is not the program that was added.
    Entrant prepare(const BotContext& context) const;
};

/// The entries of the league that is the current folder. All of it throws BadInput.
class Entries {
public:
    Entries() { refresh(); }

    /// Takes in what has been added, retired or brought back since. Returns whether there was any.
    bool refresh();
    /// In the order in which they came.
    const std::vector<Entry>& all() const { return entries_; }
    const Entry& named(std::string_view name) const;

    /// Moves a folder that holds the entry's `files` into the league. Only one process may do so at a time.
    void add(Entry entry, const std::filesystem::path& staged);
    void set_retired(const Entry& entry, bool retired);

private:
    std::vector<std::string> listing_;
    std::vector<Entry> entries_;
};

} // namespace arena
