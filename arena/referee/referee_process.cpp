#include "arena/referee/referee_process.hpp"

#include "arena/process/run_to_end.hpp"
#include "protocol/referee.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

constexpr std::size_t quoted_line_bytes = 300;
constexpr std::size_t quoted_stderr_lines = 12;
constexpr std::size_t max_unread_by_referee = 256 << 20;

} // namespace

RefereeProcess::RefereeProcess(const Match& match, const Options& options)
    : match_(&match), timeout_(options.timeout), idle_(options.log_folder.empty() ? options.idle : nullptr),
      seat_(idle_ != nullptr ? idle_->take() : nullptr) {
    if (seat_)
        seat_->check_stop = options.check_stop;
    else
        seat_ = std::make_unique<RefereeSeat>(options.launch, options.check_stop,
                                              options.log_folder.empty() ? "" : options.log_folder + "/referee");
    process().allow_lines_of(protocol::referee::max_line_bytes);
}

void RefereeProcess::send(std::string_view text) {
    if (process().unsent_bytes() > max_unread_by_referee) fail("left 256 MiB of answers unread");
    seat_->seat.send(text);
}

std::optional<std::string> RefereeProcess::next_line_if_any() {
    using enum SoloSeat::Outcome;
    lines_.clear();
    const auto [outcome, elapsed] =
        seat_->seat.read(lines_, 1, timeout_ ? std::optional(*timeout_ - waited_) : std::nullopt);
    waited_ += elapsed;
    if (outcome == line_too_long) fail("wrote a line of more than 16 MiB");
    if (outcome == output_ended) return std::nullopt;
    if (timeout_ && (outcome == timed_out || waited_ > 2 * *timeout_)) fail_for_time();
    ++lines_read_;
    last_line_.assign(lines_[0], 0, quoted_line_bytes + 1);
    return std::move(lines_[0]);
}

std::string RefereeProcess::next_line() {
    std::optional<std::string> line = next_line_if_any();
    if (line) return std::move(*line);
    const bool exited = seat_->seat.exits_within(std::chrono::seconds(1));
    fail((exited ? process().child().fate() : "closed its output") + " before it ended the match");
}

void RefereeProcess::on_wait(std::function<void()> listener) {
    seat_->seat.loop().on_wait([call = std::move(listener)](std::span<const SeatId>, Duration) { call(); });
}

bool RefereeProcess::let_exit() {
    process().close_input();
    return seat_->seat.exits_within(std::chrono::seconds(1));
}

void RefereeProcess::keep() {
    if (idle_ != nullptr)
        idle_->add(std::move(seat_));
    else
        let_exit();
}

void RefereeProcess::wait_for_exit() {
    constexpr std::chrono::hours for_ever{1'000'000};
    process().close_input();
    if (!seat_->seat.exits_within(timeout_.value_or(for_ever))) fail_for_time();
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
    const Turn turn = match_->exchange().turn;
    const std::string tail = quoted_tail(process().stderr_tail(), quoted_stderr_lines);
    throw RefereeFailure(
        fmt::format("the match with seed {} has no result: {}the referee of {} {}.{}{}{}", match_->setup().seed,
                    turn > 0 ? fmt::format("after turn {}, ", turn) : "", match_->rules().name, cause,
                    lines_read_ == 0 ? ""
                                     : fmt::format("\nThe last of its output, line {}:\n  {}", lines_read_,
                                                   support::excerpt(last_line_, quoted_line_bytes)),
                    tail.empty() ? "" : "\nIts standard error ends:", tail));
}

} // namespace arena
