#include "arena/league/admission.hpp"

#include "arena/entrant/player_names.hpp"
#include "arena/process/signals.hpp"
#include "arena/standings/roster.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view staging_prefix = ".adding-";

/// A record lock holds across machines, and ends with its process.
support::Descriptor lock_for_adding(const fs::path& bots) {
    support::make_folders(bots);
    support::Descriptor lock = support::open_file(bots / ".lock", O_RDWR | O_CREAT);
    if (!lock) support::refuse_to_write(bots);
    if (lockf(lock.get(), F_TLOCK, 0) == 0) return lock;
    if (errno == EAGAIN || errno == EACCES) support::complain("waiting for another `arena league add` to end");
    if (lockf(lock.get(), F_LOCK, 0) == 0) return lock;
    throw_if_interrupted();
    support::throw_errno("cannot lock " + (bots / ".lock").string());
}

std::string origin_of(const BotName& bot) { return bot.path.empty() ? "" : bot.folder + '/' + bot.name; }

/// As in entries/ann/bot.py and entries/bob/bot.py.
bool has_namesake(const fs::path& written) {
    if (!stamp_of(written) || plain_path(written).parent_path() == fs::current_path()) return false;
    const fs::path file = plain_path(written);
    std::error_code ignored;
    return std::ranges::any_of(
        fs::directory_iterator(file.parent_path().parent_path(), ignored),
        [&](const fs::path& folder) { return folder != file.parent_path() && stamp_of(folder / file.filename()); });
}

} // namespace

Admission::Admission(const LeagueFolder& league, Runner& runner, worlds::Setup setup, Say say)
    : league_(&league), runner_(&runner), setup_(std::move(setup)), say_(std::move(say)),
      lock_(lock_for_adding(league / "bots")), entries_(league.path()) {
    setup_.seed = 1; // So that the same bot opens the same files each time that it is added.
    std::error_code ignored;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(league / "bots")) // What a killed admission has left.
        if (entry.path().filename().string().starts_with(staging_prefix)) fs::remove_all(entry, ignored);
}

std::string Admission::family_of(const std::string& argument) const {
    const BotName bot = name_of_bot(argument);
    const std::string origin = origin_of(bot);
    const std::vector<Entry>& all = entries_.all();
    for (const Entry& entry : all)
        if (!origin.empty() && (entry.family == origin || (entry.family == bot.name && entry.origin == origin)))
            return entry.family;
    // A league of format 1 does not say where its bots came from.
    const bool may_be_here = std::ranges::any_of(all, [&](const Entry& entry) {
        const fs::path copy = entry.copy() / entry.start / bot.path.filename();
        return entry.family == bot.name && entry.origin.empty() && stamp_of(copy) && stamp_of(bot.path) &&
               hash_of_file(copy) == hash_of_file(bot.path);
    });
    return has_namesake(bot.path) && !may_be_here ? origin : bot.name;
}

const Entry* Admission::same_as(const OriginalBot& original, const std::string& family) const {
    const auto same = std::ranges::find_if(entries_.all(), [&](const Entry& entry) {
        return (entry.family == family || entry.name == family) && original.difference_from(entry).empty();
    });
    return same == entries_.all().end() ? nullptr : &*same;
}

void Admission::admit(const std::string& argument, const std::string& family, const Options& options) {
    if (support::valid_utf8(argument) != argument) throw support::BadInput("a league needs a BOT argument in UTF-8");
    if (league_bot_in(ParamArgument(argument).bot))
        throw support::BadInput("a league takes a bot's own files, and not another league's copy");
    std::optional<OriginalBot> original;
    try {
        judge(original.emplace(*runner_, argument), argument, family, options);
    } catch (const support::BadInput& error) {
        throw support::BadInput("{}", original ? original->with_archive_named(error.what()) : error.what());
    } catch (const fs::filesystem_error& error) {
        if (error.code() == std::errc::no_space_on_device) throw;
        throw support::BadInput("{}: {}", shown_path(error.path1()), error.code().message());
    }
}

void Admission::judge(OriginalBot& original, const std::string& argument, const std::string& family,
                      const Options& options) {
    entries_.refresh();
    const std::vector<Entry>& all = entries_.all();
    const Entry* same = original.is_listed_whole() ? same_as(original, family) : nullptr;
    const std::string fault = same == nullptr ? original.try_out(setup_) : "";
    if (same == nullptr) same = same_as(original, family);
    if (same == nullptr) {
        original.require_copyable();
        if (!fault.empty() && !options.force)
            throw support::BadInput("it had a fault in its trial (--force takes it): {}", fault);
        const auto latest = std::ranges::find(all.rbegin(), all.rend(), family, &Entry::family);
        if (latest != all.rend())
            support::complain(fmt::format("{} differs from the version {}: {}", argument, latest->name,
                                          original.with_archive_named(original.difference_from(*latest))));
        const std::string name =
            enter(original,
                  {.family = family, .origin = origin_of(name_of_bot(argument)), .note = options.note.value_or("")});
        say_(name + " has joined" + (fault.empty() ? "" : ", despite its fault: " + fault.substr(0, fault.find('\n'))));
        if (options.retire_old) make_the_only_version(name, family);
        return;
    }
    // An author may have gone back to an earlier version. One who has withdrawn stays out.
    const bool takes_part =
        std::ranges::any_of(all, [&](const Entry& entry) { return entry.family == family && !entry.retired; });
    const bool is_chosen = options.retire_old && takes_part;
    say_(fmt::format("{} is unchanged{}", same->name, same->retired && !is_chosen ? ", and stays retired" : ""));
    if (options.note) entries_.set_note(*same, *options.note);
    if (is_chosen) make_the_only_version(std::string(same->name), family);
}

std::string Admission::next_name(const std::string& family) const {
    for (auto version = std::ranges::count(entries_.all(), family, &Entry::family) + 1;; ++version) {
        std::string name = version == 1 ? family : fmt::format("{}.v{}", family, version);
        if (std::ranges::count(entries_.all(), name, &Entry::name) == 0) return name;
    }
}

std::string Admission::enter(const OriginalBot& original, Entry entry) {
    if (entries_.all().size() >= Roster::max_bots)
        throw support::BadInput("a league holds up to {} bots, retired ones too", Roster::max_bots);
    const support::ScratchFolder scratch(*league_ / "bots", staging_prefix);
    entry.folder = scratch.path() / "entry";
    entry.name = next_name(entry.family);
    original.freeze(entry);
    entry.added = support::utc_time_now();
    entries_.add(entry);
    return entry.name;
}

void Admission::make_the_only_version(const std::string& name, const std::string& family) {
    if (entries_.named(name).retired) {
        entries_.set_retired(entries_.named(name), false);
        say_(name + " is back");
    }
    for (const Entry& entry : std::vector(entries_.all())) {
        if (entry.family != family || entry.name == name || entry.retired) continue;
        entries_.set_retired(entry, true);
        say_(entry.name + " has retired");
    }
}

void renew_bundled_bots(const LeagueFolder& league, Runner& runner, const worlds::Setup& setup) {
    Entries entries(league.path());
    for (const Entry& entry : std::vector(entries.all())) {
        if (entry.retired || !entry.is_bundled() ||
            bundled_fingerprint(runner.game().bots, entry.argument) == entry.fingerprint)
            continue;
        support::complain(fmt::format("this release of the arena has another {}", entry.argument));
        Admission(league, runner, setup, support::complain).admit(entry.argument, entry.family, {.force = true});
        entries.set_retired(entry, true);
    }
}

} // namespace arena
