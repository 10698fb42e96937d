#include "arena/league/admission.hpp"

#include "arena/league/trial_match.hpp"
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
support::Descriptor lock_for_adding() {
    support::make_folders("bots");
    support::Descriptor lock = support::open_file("bots/.lock", O_RDWR | O_CREAT);
    if (!lock) support::refuse_to_write(fs::absolute("bots"));
    if (lockf(lock.get(), F_TLOCK, 0) == 0) return lock;
    if (errno == EAGAIN || errno == EACCES) support::complain("waiting for another `arena league add` to end");
    if (lockf(lock.get(), F_LOCK, 0) == 0) return lock;
    throw_if_interrupted();
    support::throw_errno("cannot lock " + fs::absolute("bots/.lock").string());
}

} // namespace

Admission::Admission(const LeagueFolder& league, Runner& runner, worlds::Setup setup, Say say)
    : league_(&league), runner_(&runner), setup_(std::move(setup)), say_(std::move(say)), lock_(lock_for_adding()) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator("bots")) // What a killed admission has left.
        if (entry.path().filename().string().starts_with(staging_prefix)) fs::remove_all(entry, ignored);
}

void Admission::admit(const std::string& argument, const std::string& family, const Options& options) {
    if (support::valid_utf8(argument) != argument) throw support::BadInput("a league needs a BOT argument in UTF-8");
    const OriginalBot original = [&] {
        const support::WorkingFolder where_the_user_is(league_->callers_folder());
        return OriginalBot(runner_->bot_context(), argument, league_file);
    }();
    entries_.refresh();
    const std::vector<Entry>& all = entries_.all();
    const auto same = std::ranges::find_if(all, [&](const Entry& entry) {
        return (entry.family == family || entry.name == family) && entry.fingerprint == original.fingerprint();
    });
    if (same == all.end()) {
        const std::string name = enter(original, family, options.force);
        if (options.retire_old) make_the_only_version(name, family);
        return;
    }
    // An author may have gone back to an earlier version. One who has withdrawn stays out.
    const bool takes_part =
        std::ranges::any_of(all, [&](const Entry& entry) { return entry.family == family && !entry.retired; });
    const bool is_chosen = options.retire_old && takes_part;
    say_(fmt::format("{} is unchanged{}", same->name, same->retired && !is_chosen ? ", and stays retired" : ""));
    if (is_chosen) make_the_only_version(std::string(same->name), family);
}

std::string Admission::next_name(const std::string& family) const {
    for (auto version = std::ranges::count(entries_.all(), family, &Entry::family) + 1;; ++version) {
        std::string name = version == 1 ? family : fmt::format("{}.v{}", family, version);
        if (std::ranges::count(entries_.all(), name, &Entry::name) == 0) return name;
    }
}

std::string Admission::enter(const OriginalBot& original, const std::string& family, bool force) {
    if (entries_.all().size() >= Roster::max_bots)
        throw support::BadInput("a league holds up to {} bots, retired ones too", Roster::max_bots);
    const support::ScratchFolder scratch("bots", staging_prefix);
    const fs::path staged = scratch.path() / "entry";
    Entry entry{.folder = staged, .name = next_name(family), .family = family, .fingerprint = original.fingerprint()};
    entry.bot = original.freeze(runner_->bot_context(), entry.copy());
    Entrant entrant = entry.bot.prepare(runner_->bot_context(), entry.copy());
    entrant.name = entry.name;
    entry.files = *entrant.program->hashes();

    const std::string fault = fault_in_trial(*runner_, setup_, entrant);
    if (!fault.empty() && !force) throw support::BadInput("it had a fault in its trial (--force takes it): {}", fault);
    if (const std::string change = entrant.program->change(); !change.empty())
        throw support::BadInput("it rewrites its own program: {}", change);
    entry.added = support::utc_time_now();
    entries_.add(entry, staged);
    say_(entry.name + " has joined" +
         (fault.empty() ? "" : ", despite its fault: " + fault.substr(0, fault.find('\n'))));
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
    Entries entries;
    for (const Entry& entry : std::vector(entries.all())) {
        if (entry.retired || !entry.bot.argument.starts_with('@')) continue;
        if (Program(runner.game().bots, entry.bot.argument).fingerprint() == entry.fingerprint) continue;
        support::complain(fmt::format("this release of the arena has another {}", entry.bot.argument));
        Admission(league, runner, setup, support::complain).admit(entry.bot.argument, entry.family, {.force = true});
        entries.set_retired(entry, true);
    }
}

} // namespace arena
