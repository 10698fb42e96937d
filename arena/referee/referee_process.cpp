#include "arena/referee/referee_process.hpp"

#include "arena/process/run_to_end.hpp"
#include "protocol/referee.hpp"
#include "support/text.hpp"

#include <exception>

namespace arena {
namespace {

constexpr std::size_t quoted_line_bytes = 300;
constexpr std::size_t quoted_stderr_lines = 12;
constexpr std::size_t max_unread_by_referee = 256 << 20;
constexpr std::size_t max_last_events = 64;

} // namespace

RefereeProcess::RefereeProcess(const Match& match, const Options& options)
    : match_(&match), timeout_(options.timeout), idle_(options.log_folder.empty() ? options.idle : nullptr) {
    const worlds::referee::GameFile& file = *match.rules().game_file;
    const bool says_again = file.protocol == worlds::referee::Protocol::arena;
    const std::optional<JavaHost::Plan> plan = idle_ != nullptr && options.java != nullptr && !says_again
                                                   ? options.java->plan(options.launch, !file.runs_outside_loop())
                                                   : std::nullopt;
    if (idle_ != nullptr && (says_again || plan)) seat_ = idle_->take();
    if (seat_) {
        seat_->check_stop = options.check_stop;
        process().child().leave_unobserved(options.launch.observers.unobserved_scripts);
    } else {
        seat_ = std::make_unique<RefereeSeat>(plan ? plan->launch : options.launch, options.check_stop,
                                              options.log_folder.empty() ? "" : options.log_folder + "/referee");
        if (plan) seat_->has_changed_files = plan->has_changed_files;
    }
    process().allow_lines_of(protocol::referee::max_line_bytes);
    if (!plan) return;
    host_ = options.java;
    send(plan->request);
}

RefereeProcess::~RefereeProcess() {
    if (host_ == nullptr) return;
    const bool is_kept = is_done_ && !(seat_->has_changed_files && *seat_->has_changed_files);
    if (is_kept) idle_->add(std::move(seat_));
    if (std::uncaught_exceptions() == 0) host_->count(is_kept);
}

void RefereeProcess::close_input() {
    if (host_ == nullptr) process().close_input();
}

void RefereeProcess::send(std::string_view text) {
    if (process().unsent_bytes() > max_unread_by_referee) fail("left 256 MiB of answers unread");
    seat_->seat.send(text);
}

std::optional<std::string> RefereeProcess::next_line_if_any() {
    using enum SoloSeat::Outcome;
    if (has_closed_output_) return std::nullopt;
    lines_.clear();
    const auto [outcome, elapsed] =
        seat_->seat.read(lines_, 1, timeout_ ? std::optional(*timeout_ - waited_) : std::nullopt);
    waited_ += elapsed;
    if (outcome == line_too_long) fail("wrote a line of more than 16 MiB");
    if (outcome == output_ended) return std::nullopt;
    if (timeout_ && (outcome == timed_out || waited_ > 2 * *timeout_)) fail_for_time();
    std::optional<std::string> line = referees_part_of(std::move(lines_[0]));
    if (!line) return std::nullopt;
    ++lines_read_;
    last_line_.assign(*line, 0, quoted_line_bytes + 1);
    return line;
}

std::optional<std::string> RefereeProcess::referees_part_of(std::string line) {
    using enum JavaHost::Line::News;
    if (host_ == nullptr) return line;
    JavaHost::Line parsed = host_->parse(std::move(line));
    has_closed_output_ |= parsed.report != none;
    if (parsed.report == done) {
        is_done_ = true;
        // All that it wrote to its bots and to standard error came before.
        reactor().poll(max_last_events);
        for (std::size_t reads = 0; reads < max_last_events && process().read_stderr(); ++reads) {
        }
    }
    return std::move(parsed.of_referee);
}

bool RefereeProcess::exits_within(Duration time) {
    using enum SoloSeat::Outcome;
    while (host_ != nullptr && !is_done_ && time > Duration()) {
        lines_.clear();
        const auto [outcome, elapsed] = seat_->seat.read(lines_, 1, time);
        time -= elapsed;
        if (outcome != complete) break;
        referees_part_of(std::move(lines_[0]));
    }
    return is_done_ || seat_->seat.exits_within(time);
}

std::string RefereeProcess::next_line() {
    std::optional<std::string> line = next_line_if_any();
    if (line) return std::move(*line);
    const bool exited = exits_within(std::chrono::seconds(1));
    fail((exited ? fate() : "closed its output") + " before it ended the match");
}

void RefereeProcess::on_wait(std::function<void()> listener) {
    seat_->seat.loop().on_wait([call = std::move(listener)](std::span<const SeatId>, Duration) { call(); });
}

bool RefereeProcess::let_exit() {
    close_input();
    return exits_within(std::chrono::seconds(1));
}

void RefereeProcess::end() {
    if (host_ != nullptr)
        let_exit();
    else
        process().end();
}

void RefereeProcess::keep() {
    if (idle_ != nullptr)
        idle_->add(std::move(seat_));
    else
        let_exit();
}

void RefereeProcess::wait_for_exit() {
    constexpr std::chrono::hours for_ever{1'000'000};
    close_input();
    if (!exits_within(timeout_.value_or(for_ever))) fail_for_time();
}

void RefereeProcess::fail_for_time() {
    const double seconds = std::chrono::duration<double>(timeout_.value_or(Duration())).count();
    fail(match_->rules().game_file->runs_outside_loop()
             ? fmt::format("did not finish in {} s (match_timeout_s)", seconds)
             : fmt::format("gave no whole message for {} s (referee_timeout_s). Each needs a line end, and a flush",
                           seconds));
}

void RefereeProcess::fail(std::string_view cause) {
    process().end();
    is_done_ = false;
    const Turn turn = match_->exchange().turn;
    const std::string tail = quoted_tail(process().stderr_tail(), quoted_stderr_lines);
    const std::string text =
        fmt::format("the match with seed {} has no result: {}the referee of {} {}.{}{}{}", match_->setup().seed,
                    turn > 0 ? fmt::format("after turn {}, ", turn) : "", match_->rules().name, cause,
                    lines_read_ == 0 ? ""
                                     : fmt::format("\nThe last of its output, line {}:\n  {}", lines_read_,
                                                   support::excerpt(last_line_, quoted_line_bytes)),
                    tail.empty() ? "" : "\nIts standard error ends:", tail);
    if (host_ != nullptr) throw HostedRefereeFailure(text);
    throw RefereeFailure(text);
}

} // namespace arena
