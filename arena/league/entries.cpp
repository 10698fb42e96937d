#include "arena/league/entries.hpp"

#include "arena/league/league_folder.hpp"
#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <fcntl.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* entry_file = "entry.json";
constexpr const char* retired_suffix = ".retired";

Entry read_entry(const std::string& folder) {
    const fs::path path = fs::path(folder) / entry_file;
    const std::string text = support::read_text_file(path, 64);
    try {
        json::error_code error;
        const json::value value = json::parse(text, error);
        if (error) throw support::BadInput("it is not JSON ({})", error.message());
        const json::object& object = json::object_of(value, "an entry");
        const auto text_at = [&](std::string_view key) { return std::string(json::text_in(object, key)); };
        Entry entry{folder,           text_at("name"),        text_at("family"),
                    text_at("added"), text_at("fingerprint"), {text_at("folder"), text_at("argument")}};
        const json::object& files = json::object_in(object, "files");
        for (const auto& file : files) entry.files.emplace(file.key(), json::text_in(files, file.key()));
        return entry;
    } catch (const support::BadInput& error) {
        throw support::BadInput("{}: {}", fs::absolute(path).string(), error.what());
    }
}

std::string entry_text(const Entry& entry) {
    json::object object{{"name", entry.name},         {"family", entry.family},
                        {"added", entry.added},       {"fingerprint", entry.fingerprint},
                        {"folder", entry.bot.folder}, {"argument", entry.bot.argument}};
    json::object& files = object["files"].emplace_object();
    for (const auto& [path, hash] : entry.files) files[path] = hash;
    return json::to_text(object) + '\n';
}

std::string folder_name(int number, std::string name) {
    constexpr std::size_t max_length = 40;
    std::ranges::replace_if(name, [](unsigned char c) { return c > 127 || (std::isalnum(c) == 0 && c != '-'); }, '_');
    return fmt::format("bots/{:04}-{}", number, name.substr(0, max_length));
}

} // namespace

Entrant Entry::prepare(const BotContext& context) const {
    Entrant entrant = bot.prepare(context, copy());
    if (const std::string change = entrant.program->change_since(files); !change.empty())
        throw support::BadInput("its copy in {} is not the one that was added: {}", folder, change);
    entrant.name = name;
    entrant.fingerprint = fingerprint;
    return entrant;
}

bool Entries::refresh() {
    std::vector<std::string> listing = names_in_folder("bots");
    if (listing == listing_) return false;
    std::vector<Entry> entries;
    for (const std::string& name : listing) {
        const std::string folder = "bots/" + name;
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

void Entries::add(Entry entry, const fs::path& staged) {
    const std::string last = entries_.empty() ? "0" : fs::path(entries_.back().folder).filename().string();
    entry.folder = folder_name(support::parse_number<int>(last.substr(0, last.find('-'))).value_or(0) + 1, entry.name);
    support::replace_file(staged / entry_file, entry_text(entry));
    fs::remove(entry.folder + retired_suffix);
    fs::rename(staged, entry.folder);
    refresh();
}

void Entries::set_retired(const Entry& entry, bool retired) {
    const std::string marker = entry.folder + retired_suffix;
    if (retired ? !support::open_file(marker, O_WRONLY | O_CREAT) : std::remove(marker.c_str()) != 0 && errno != ENOENT)
        support::refuse_to_write(marker);
    refresh();
}

} // namespace arena
