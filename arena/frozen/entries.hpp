#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arena {

/// One version of one bot in a league.
struct Entry {
    std::filesystem::path folder; ///< Its number tells the order in which the entries came.
    std::string name;
    std::string family; ///< The name that all its versions were added under.
    std::string added;
    std::string fingerprint;
    std::string start;    ///< The folder within the copy where `argument` is read.
    std::string argument; ///< A BOT argument.
    std::string origin;   ///< The last two names in the path of its original, if that is known.
    std::string note;     ///< What its author says of it.
    bool retired = false;

    std::filesystem::path copy() const { return folder / "files"; }
    std::filesystem::path file() const { return folder / "entry.json"; }
    std::filesystem::path list_file() const { return folder / "files.json"; }
    bool is_bundled() const;
    /// A BOT argument that plays it from the league's folder.
    std::string command() const { return is_bundled() ? argument : ".:" + name; }
};

/// The entries of a league. All of it throws BadInput.
class Entries {
public:
    explicit Entries(const std::filesystem::path& league) : folder_(league / "bots") { refresh(); }

    /// Takes in what has been added, retired or brought back since. Returns whether there was any.
    bool refresh();
    /// In the order in which they came.
    const std::vector<Entry>& all() const { return entries_; }
    const Entry& named(std::string_view name) const;

    /// Moves the entry's folder, which holds its copy, into the league. Only one process may do so at a time.
    void add(const Entry& entry);
    void set_note(const Entry& entry, const std::string& note);
    void set_retired(const Entry& entry, bool retired);

private:
    std::filesystem::path folder_;
    std::vector<std::string> listing_;
    std::vector<Entry> entries_;
};

/// The names in a folder, sorted, without those that begin with a dot. None if there is no such folder.
std::vector<std::string> names_in_folder(const std::filesystem::path& folder);

} // namespace arena
