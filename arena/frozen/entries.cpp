#include "arena/frozen/entries.hpp"

#include "arena/entrant/param_argument.hpp"
#include "arena/frozen/json_file.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"

#include <fcntl.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* retired_suffix = ".retired";

Entry read_entry(const fs::path& folder) {
    Entry entry{folder};
    read_json_file(entry.file(), [&](const json::object& object) {
        const auto text_at = [&](std::string_view key) { return std::string(json::text_in(object, key)); };
        entry = {folder,
                 text_at("name"),
                 text_at("family"),
                 text_at("added"),
                 text_at("fingerprint"),
                 text_at("folder"),
                 text_at("argument"),
                 object.contains("origin") ? text_at("origin") : "",
                 object.contains("note") ? text_at("note") : ""};
    });
    return entry;
}

std::string entry_text(const Entry& entry) {
    return json::to_text(json::object{{"name", entry.name},
                                      {"family", entry.family},
                                      {"added", entry.added},
                                      {"fingerprint", entry.fingerprint},
                                      {"folder", entry.start},
                                      {"argument", entry.argument},
                                      {"origin", entry.origin},
                                      {"note", entry.note}}) +
           '\n';
}

std::string folder_name(int number, std::string name) {
    constexpr std::size_t max_length = 40;
    std::ranges::replace_if(name, [](unsigned char c) { return c > 127 || (std::isalnum(c) == 0 && c != '-'); }, '_');
    return fmt::format("{:04}-{}", number, name.substr(0, max_length));
}

} // namespace

bool Entry::is_bundled() const { return ParamArgument(argument).bot.starts_with('@'); }

bool Entries::refresh() {
    std::vector<std::string> listing = names_in_folder(folder_);
    if (listing == listing_) return false;
    std::vector<Entry> entries;
    for (const std::string& name : listing) {
        const fs::path folder = folder_ / name;
        const auto known = std::ranges::lower_bound(entries_, folder, {}, &Entry::folder);
        const bool is_known = known != entries_.end() && known->folder == folder;
        if (!is_known && (name.ends_with(retired_suffix) || !fs::is_directory(folder))) continue;
        entries.push_back(is_known ? *known : read_entry(folder));
        entries.back().retired = std::ranges::binary_search(listing, name + retired_suffix);
    }
    entries_ = std::move(entries);
    listing_ = std::move(listing);
    return true;
}

const Entry& Entries::named(std::string_view name) const {
    std::vector<std::string> names(entries_.size());
    std::ranges::transform(entries_, names.begin(), &Entry::name);
    return *std::ranges::find(entries_, support::name_among("bot", name, names), &Entry::name);
}

void Entries::add(const Entry& entry) {
    const std::string last = entries_.empty() ? "0" : entries_.back().folder.filename().string();
    const fs::path folder =
        folder_ / folder_name(support::parse_number<int>(last.substr(0, last.find('-'))).value_or(0) + 1, entry.name);
    support::replace_file(entry.file(), entry_text(entry));
    fs::remove(folder.string() + retired_suffix);
    fs::rename(entry.folder, folder);
    refresh();
}

void Entries::set_note(const Entry& entry, const std::string& note) {
    read_json_file(entry.file(), [&](json::object object) { // That of format 1 has further keys.
        object["note"] = note;
        support::replace_file(entry.file(), json::to_text(object) + '\n');
    });
    std::ranges::find(entries_, entry.folder, &Entry::folder)->note = note;
}

void Entries::set_retired(const Entry& entry, bool retired) {
    const std::string marker = entry.folder.string() + retired_suffix;
    if (retired ? !support::open_file(marker, O_WRONLY | O_CREAT) : std::remove(marker.c_str()) != 0 && errno != ENOENT)
        support::refuse_to_write(marker);
    refresh();
}

std::vector<std::string> names_in_folder(const fs::path& folder) {
    std::vector<std::string> names;
    if (!fs::exists(folder)) return names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (std::string name = entry.path().filename(); !name.starts_with('.')) names.push_back(std::move(name));
    std::ranges::sort(names);
    return names;
}

} // namespace arena
