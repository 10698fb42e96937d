#include "arena/league/admission.hpp"

#include "arena/entrant/player_names.hpp"
#include "arena/league/folder_locks.hpp"
#include "arena/league/low_priority.hpp"
#include "arena/process/signals.hpp"
#include "arena/standings/roster.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/output_file.hpp"
#include "support/secrets.hpp"
#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view staging_prefix = ".adding-";

std::string origin_of(const BotName& bot) { return bot.path.empty() ? "" : bot.folder + '/' + bot.name; }

/// As in entries/ann/bot.py and entries/bob/bot.py.
bool has_namesake(const fs::path& written) {
    if (!stamp_of(written) || support::plain_path(written).parent_path() == fs::current_path()) return false;
    const fs::path file = support::plain_path(written);
    std::error_code ignored;
    return std::ranges::any_of(
        fs::directory_iterator(file.parent_path().parent_path(), ignored),
        [&](const fs::path& folder) { return folder != file.parent_path() && stamp_of(folder / file.filename()); });
}

/// Its author will read the text, and need not know where the host keeps the entries.
std::string without_folder_of(const fs::path& bot, std::string text) {
    for (const fs::path& path : {support::real_path(bot), support::plain_path(bot), fs::path(support::shown_path(bot)),
                                 bot.lexically_normal()})
        if (const fs::path named = path.has_filename() ? path : path.parent_path(); named.has_parent_path())
            boost::replace_all(text, named.string(), named.filename().string());
    const fs::path beside = support::plain_path(bot).parent_path();
    return beside.has_relative_path() ? boost::replace_all_copy(text, beside.string() + '/', "") : text;
}

} // namespace

Admission::Admission(const LeagueFolder& league, Runner& runner, worlds::Setup setup, Say say)
    : league_(&league), runner_(&runner), setup_(std::move(setup)), say_(std::move(say)),
      lock_(wait_for_lock(league / "bots/.lock", "add")), entries_(league.path()) {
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

Attempt Admission::admit(const std::string& argument, const std::string& family, const Options& options) {
    const fs::path path = name_of_bot(argument).path;
    Attempt attempt{family, path.empty() ? family : support::plain_path(path).filename().string(),
                    support::utc_time_now()};
    std::optional<OriginalBot> original;
    try {
        if (support::valid_utf8(argument) != argument)
            throw support::BadInput("a league needs a BOT argument in UTF-8");
        if (league_bot_in(ParamArgument(argument).bot))
            throw support::BadInput("a league takes a bot's own files, and not another league's copy");
        giving_way_to_matches([&] { original.emplace(*runner_, argument); });
        judge(*original, argument, options, attempt);
    } catch (const support::BadInput& error) {
        attempt.reason = error.what();
    } catch (const fs::filesystem_error& error) {
        if (error.code() == std::errc::no_space_on_device) throw;
        attempt.reason = fmt::format("{}: {}", support::shown_path(error.path1()), error.code().message());
    }
    throw_if_interrupted();
    if (original) attempt.reason = original->with_archive_named(attempt.reason);
    if (attempt.outcome != Attempt::Outcome::left_out) attempt.content.clear();
    Attempt stored = attempt;
    if (!path.empty() && attempt.was_tried) stored.reason = without_folder_of(path, stored.reason);
    store_attempt(*league_, stored);
    return attempt;
}

/// A bot that is not listed whole may have been mended in a file that only its trial would show.
bool Admission::repeats_a_failure(const OriginalBot& original, const Options& options, Attempt& attempt) const {
    if (!original.is_listed_whole()) return false;
    attempt.content = support::one_way_hash(league_file_text(league_->settings()) + original.description());
    const std::vector<Attempt> earlier = attempts_of(*league_, attempt.family);
    const auto same = std::ranges::find(earlier, attempt.content, &Attempt::content);
    if (same == earlier.end() || options.retry || options.force) return false;
    attempt.reason = same->reason;
    attempt.was_tried = false;
    return true;
}

void Admission::judge(OriginalBot& original, const std::string& argument, const Options& options, Attempt& attempt) {
    const std::string& family = attempt.family;
    entries_.refresh();
    const std::vector<Entry>& all = entries_.all();
    const Entry* same = original.is_listed_whole() ? same_as(original, family) : nullptr;
    if (constexpr std::ptrdiff_t max_uploaded_versions = 100;
        same == nullptr && options.is_upload &&
        std::ranges::count(all, family, &Entry::family) >= max_uploaded_versions)
        throw support::BadInput("an entrant may have {} versions", max_uploaded_versions);
    if (same == nullptr && repeats_a_failure(original, options, attempt)) return;
    const std::string fault = same == nullptr ? original.try_out(setup_, options.on_trial) : "";
    if (same == nullptr) same = same_as(original, family);
    if (same == nullptr) {
        original.require_copyable();
        attempt.could_be_forced = !fault.empty() && !options.force;
        if (attempt.could_be_forced) throw support::BadInput("it had a fault in its trial: {}", fault);
        const auto latest = std::ranges::find(all.rbegin(), all.rend(), family, &Entry::family);
        if (latest != all.rend() && options.explains_changes)
            support::complain(fmt::format("{} differs from the version {}: {}", argument, latest->name,
                                          original.with_archive_named(original.difference_from(*latest))));
        const std::string name =
            enter(original,
                  {.family = family, .origin = origin_of(name_of_bot(argument)), .note = options.note.value_or("")});
        std::tie(attempt.outcome, attempt.version, attempt.reason) = std::tuple(Attempt::Outcome::joined, name, fault);
        say_(name + " has joined" + (fault.empty() ? "" : ", despite its fault: " + fault.substr(0, fault.find('\n'))));
        if (options.retire_old) make_the_only_version(name, family);
        return;
    }
    std::tie(attempt.outcome, attempt.version) = std::pair(Attempt::Outcome::unchanged, same->name);
    // An author may have gone back to an earlier version. One who has withdrawn stays out.
    const bool takes_part =
        std::ranges::any_of(all, [&](const Entry& entry) { return entry.family == family && !entry.retired; });
    const bool is_chosen = options.retire_old && (takes_part || options.is_upload);
    say_(fmt::format("{} is unchanged{}", same->name, same->retired && !is_chosen ? ", and stays retired" : ""));
    if (options.note && !same->note.empty() && same->note != *options.note)
        say_(fmt::format("{} has the new note in place of '{}'", same->name, same->note));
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
        const Attempt attempt =
            Admission(league, runner, setup, support::complain).admit(entry.argument, entry.family, {.force = true});
        if (attempt.outcome == Attempt::Outcome::left_out) throw support::BadInput("{}", attempt.reason);
        entries.set_retired(entry, true);
    }
}

} // namespace arena
