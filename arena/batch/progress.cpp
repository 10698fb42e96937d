#include "arena/batch/progress.hpp"

#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace arena {
namespace {

using namespace std::chrono_literals;

bool can_redraw(int descriptor) {
    const char* const name = std::getenv("TERM");
    return isatty(descriptor) != 0 && name != nullptr && *name != '\0' && std::string_view(name) != "dumb";
}

/// A job in the background would be stopped for taking the terminal.
bool is_in_foreground() { return tcgetpgrp(STDOUT_FILENO) == getpgrp(); }

int columns_of_window() {
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_col == 0 ? 80 : size.ws_col;
}

/// The last line of a detail is the bot's own last word, if it had one, and says most.
std::string fault_in_a_line(const Result::Player& player) {
    const std::vector<std::string_view> lines = support::split(player.detail, '\n');
    return fmt::format("{}: {}", name_of(player.status), lines.empty() ? "" : support::trim(lines.back()));
}

} // namespace

Progress::Progress(const MatchSource& source, Options options)
    : source_(&source), options_(std::move(options)), games_at_start_(source.games_played()) {
    if (options_.live && can_redraw(STDOUT_FILENO) && is_in_foreground() && tui::Screen::available())
        form_ = Form::view;
    else if (options_.live && can_redraw(STDERR_FILENO))
        form_ = Form::bar;
    facts_.title = options_.title;
    facts_.opens_losses = static_cast<bool>(options_.show_replay);
}

Progress::~Progress() {
    if (bar_is_drawn_) support::print_to_stderr("\r\x1b[K");
}

Progress::Ticket Progress::note_start(const Assignment& assignment) {
    std::vector<std::string> names;
    for (const Entrant& entrant : assignment.entrants) names.push_back(entrant.name);
    return under_way_.emplace(under_way_.end(), std::move(names), Clock::now());
}

void Progress::note_end(Ticket ticket, const Result* result) {
    under_way_.erase(ticket);
    if (result == nullptr) return;
    if (result->void_cause) return add_note({"", "The referee failed, and the match is left out"});
    for (const Result::Player& player : result->players)
        if (player.status != Status::ok) add_note({player.name, fault_in_a_line(player)});
}

void Progress::add_note(tui::standings::Facts::Note note) {
    constexpr std::size_t max_notes = 12;
    if (facts_.notes.size() == max_notes) facts_.notes.pop_back();
    facts_.notes.insert(facts_.notes.begin(), std::move(note));
}

std::string Progress::count() const {
    const std::optional<std::int64_t> wanted = source_->games_wanted();
    return fmt::format("{}{} games", source_->games_played(), wanted ? fmt::format(" of {}", *wanted) : "");
}

std::string Progress::pace() const {
    const std::int64_t played = source_->games_played();
    if (played == games_at_start_) return "starting";
    const double rate =
        static_cast<double>(played - games_at_start_) / std::chrono::duration<double>(Clock::now() - start_).count();
    std::string text = fmt::format("{:.{}f} a minute", rate * 60, rate * 60 < 10 ? 1 : 0);
    const std::optional<std::int64_t> wanted = source_->games_wanted();
    if (!wanted) return text;
    const auto left = static_cast<std::int64_t>(static_cast<double>(*wanted - played) / rate);
    return text + fmt::format(", {}{}:{:02}:{:02} left", may_stop_early_ ? "at most " : "", left / 3600, left / 60 % 60,
                              left % 60);
}

void Progress::update(std::unique_lock<std::mutex>& lock) {
    if (form_ == Form::view) return update_view(lock);
    if (form_ == Form::bar) return draw_bar();
    const Clock::time_point now = Clock::now();
    if (now < next_line_) return;
    support::complain(count() + ", " + pace());
    next_line_ = now + std::min<Clock::duration>(now - start_, 5min);
}

/// The bar gives way to the figures beside it in a narrow window.
void Progress::draw_bar() {
    std::string line = count() + ", " + pace();
    const int columns = columns_of_window() - 1;
    const int room = std::min(columns - 60, 40);
    if (const std::optional<std::int64_t> wanted = source_->games_wanted(); wanted > 0 && room >= 5)
        line = fmt::format("[{:.<{}}] {}", std::string(room * source_->games_played() / *wanted, '#'), room, line);
    support::print_to_stderr(fmt::format("\r\x1b[K{:.{}}\r", line, columns));
    bar_is_drawn_ = true;
}

void Progress::update_view(std::unique_lock<std::mutex>& lock) {
    if (!complaints_) complaints_.emplace();
    for (const std::string& message : complaints_->news()) add_note({"", message.substr(0, message.find('\n'))});
    if (options_.own_panel) {
        facts_.own_panel = options_.own_panel();
    } else {
        table_time_.run_if_due([&] {
            const Standings standings = source_->standings();
            may_stop_early_ = standings.sprt.has_value();
            facts_.table = table_.next(standings, source_->newest_bot());
        });
    }
    facts_.count = count();
    facts_.pace = pace();
    facts_.played = source_->games_played();
    facts_.wanted = source_->games_wanted();
    facts_.under_way.clear();
    for (const auto& [names, start] : under_way_)
        facts_.under_way.push_back({names, std::chrono::duration<double>(Clock::now() - start).count()});
    if (Clock::now() > reply_ends_) facts_.reply.clear();

    if (!display_) {
        board_.show(facts_);
        display_.emplace(board_, stop_descriptor());
    }
    display_->post([this, facts = facts_]() mutable { board_.show(std::move(facts)); });
    const tui::Controls controls = display_->controls();
    if (controls.quit) std::raise(SIGINT); // The key means what Ctrl-C does.
    if (std::exchange(answers_, controls.answers) != controls.answers) show_loss(controls.answer, lock);
}

void Progress::show_loss(const std::string& name, std::unique_lock<std::mutex>& lock) {
    const std::string path = source_->latest_loss(name);
    reply_ends_ = Clock::now() + 4s;
    if (path.empty()) {
        facts_.reply = fmt::format("No loss of {} is kept", support::excerpt(name, 20));
        return;
    }
    lock.unlock();
    display_.reset();
    try {
        options_.show_replay(path);
    } catch (const support::BadInput& error) {
        facts_.reply = error.what();
    }
    lock.lock();
}

} // namespace arena
