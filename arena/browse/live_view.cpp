#include "arena/browse/live_view.hpp"

#include "arena/batch/progress_lines.hpp"
#include "arena/browse/browser.hpp"
#include "arena/browse/live_table.hpp"
#include "arena/browse/match_texts.hpp"
#include "support/nameless_file.hpp"
#include "support/output.hpp"
#include "support/time_share.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <map>
#include <memory>
#include <stdexcept>
#include <utility>

namespace arena {
namespace {

bool can_redraw(int descriptor) {
    const char* const name = std::getenv("TERM");
    return isatty(descriptor) != 0 && name != nullptr && *name != '\0' && std::string_view(name) != "dumb";
}

/// A job in the background would be stopped for taking the terminal.
bool is_in_foreground() { return tcgetpgrp(STDOUT_FILENO) == getpgrp(); }

class LiveView final : public ProgressListener {
public:
    LiveView(const MatchSource& source, LiveViewOptions options)
        : source_(&source), options_(std::move(options)), games_(source),
          facts_{options_.kind, options_.title, options_.settings},
          browser_(options_.results ? &*options_.results : nullptr) {
        if (!options_.results) return;
        StoredResults& results = *options_.results;
        std::string own = options_.file != nullptr && options_.file->lend() >= 0 ? options_.file->path() : "";
        if (!own.empty())
            results.open_files[own] = options_.file->lend();
        else
            with_spool([&] { own = spool_.emplace(spool_file_.emplace().path()).path(); });
        if (!results.paths) results.paths = [own] { return std::vector<std::string>(own.empty() ? 0 : 1, own); };
    }

    void match_started(const Assignment& assignment) override {
        UnderWay& match = under_way_[assignment.index] = {{}, std::chrono::steady_clock::now()};
        for (const Entrant& entrant : assignment.entrants) match.names.push_back(entrant.name);
    }

    void match_ended(const Assignment& assignment, const Result* result) override {
        under_way_.erase(assignment.index);
        if (result == nullptr) return;
        if (result->void_cause) return add_note({"", "The referee failed, and the match is left out"});
        for (const Result::Player& player : result->players)
            if (player.status != Status::ok)
                add_note({player.name, fault_in_a_line(name_of(player.status), player.detail)});
        if (!spool_) return;
        with_spool([&] {
            if (++spooled_ > most_spooled)
                throw std::runtime_error(fmt::format("without --out, only {} are kept", most_spooled));
            spool_->append(*result);
        });
    }

    void look(std::unique_lock<std::mutex>& lock) override {
        table_time_.run_if_due([&] { update_table(); });
        show(games_.pace());
        if (browser_.wants_to_quit()) std::raise(SIGINT); // The key means what Ctrl-C does.
        if (const std::function<void()> errand = browser_.take_errand()) {
            lock.unlock();
            errand();
            lock.lock();
        }
    }

    void finish() override {
        if (!options_.may_stay || !browser_.is_in_use()) return;
        update_table();
        facts_.is_playing = false;
        show("finished");
        browser_.stay();
    }

private:
    /// About 150 MB of disk, with two players.
    static constexpr std::int64_t most_spooled = 100'000;

    struct UnderWay {
        std::vector<std::string> names;
        std::chrono::steady_clock::time_point start;
    };

    /// Nobody asked for that file, so its failure ends nothing else.
    void with_spool(const std::function<void()>& write) {
        try {
            write();
        } catch (const std::runtime_error& error) {
            caveat_ = fmt::format(" Later matches are missing: {}.", error.what());
            spool_.reset();
        }
    }

    void add_note(tui::standings::Facts::Note note) {
        constexpr std::size_t max_notes = 12;
        if (facts_.notes.size() == max_notes) facts_.notes.pop_back();
        facts_.notes.insert(facts_.notes.begin(), std::move(note));
    }

    void update_table() {
        if (options_.own_panel) {
            facts_.own_panel = options_.own_panel();
            return;
        }
        const Standings standings = source_->standings();
        facts_.table = table_.next(standings, source_->newest_bot());
    }

    void show(std::string pace) {
        if (!complaints_) complaints_.emplace();
        for (const std::string& message : complaints_->news()) add_note({"", message.substr(0, message.find('\n'))});
        if (options_.results) options_.results->caveat = caveat_;
        facts_.count = games_.count();
        facts_.pace = std::move(pace);
        facts_.played = source_->games_played();
        facts_.wanted = source_->games_wanted();
        facts_.under_way.clear();
        for (const auto& [index, match] : under_way_)
            facts_.under_way.push_back(
                {match.names, std::chrono::duration<double>(std::chrono::steady_clock::now() - match.start).count()});
        browser_.show(facts_);
    }

    const MatchSource* source_;
    LiveViewOptions options_;
    GameCount games_;
    std::map<std::int64_t, UnderWay> under_way_; ///< By index.
    tui::standings::Facts facts_;
    LiveTable table_;
    support::TimeShare table_time_{25}; ///< The ratings of a large league take time from the bots.

    // The results of a run that has no file to read them from.
    std::optional<support::NamelessFile> spool_file_;
    std::optional<ResultsFile> spool_;
    std::int64_t spooled_ = 0;
    std::string caveat_;

    std::optional<support::HeldComplaints> complaints_;
    Browser browser_;
};

} // namespace

MakeListener listener_for(LiveViewOptions options) {
    return [view = std::move(options)](const MatchSource& source) -> std::unique_ptr<ProgressListener> {
        const bool results_fill_the_screen = view.file != nullptr && view.file->is_terminal();
        if (!view.wanted || results_fill_the_screen) return std::make_unique<ProgressLines>(source);
        if (can_redraw(STDOUT_FILENO) && is_in_foreground() && tui::Screen::available())
            return std::make_unique<LiveView>(source, view);
        if (can_redraw(STDERR_FILENO)) return std::make_unique<ProgressBar>(source);
        return std::make_unique<ProgressLines>(source);
    };
}

} // namespace arena
