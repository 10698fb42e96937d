#include "arena/referee/relay.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace arena {
namespace {

using std::chrono::steady_clock;
using enum Relay::Ending::Certainty;

constexpr const char* unanswered = "had not answered when the referee gave up";
constexpr std::size_t max_input_ahead = 4 << 20;
/// An engine that reads the log more slowly than this misses some of it, and the bot is never held up.
constexpr std::size_t max_log_backlog = 1 << 20;

bool holds_unread_bytes(int pipe) {
    int count = 0;
    return ioctl(pipe, FIONREAD, &count) == 0 && count > 0;
}

} // namespace

void Relay::Stream::close() {
    watch.reset();
    descriptor = {};
    backlog = std::string();
}

void Relay::Stream::write(std::string_view bytes) {
    if (!descriptor) return;
    backlog += bytes;
    const ssize_t count = backlog.empty() ? 0 : ::write(descriptor.get(), backlog.data(), backlog.size());
    if (count < 0 && errno != EAGAIN) return close();
    backlog.erase(0, std::max<ssize_t>(count, 0));
    if (!backlog.empty()) watch->arm();
}

Relay::Relay(Reactor& reactor, StandIn::Call call, const Launch& launch, const Limits& limits,
             const std::string& log_stem, Transcript& transcript)
    : limits_(&limits), transcript_(&transcript), bot_(reactor, launch, log_stem, [this] { pass_output(); }),
      socket_{std::move(call.socket)}, input_{std::move(call.streams[0])}, output_{std::move(call.streams[1])},
      log_{std::move(call.streams[2])} {
    const auto watch = [&](Stream& stream, Watch::For readiness, std::function<void()> listener) {
        if (stream.descriptor) stream.watch.emplace(reactor, stream.descriptor.get(), readiness, std::move(listener));
    };
    watch(socket_, Watch::For::reading, [this] { let_go(); });
    watch(input_, Watch::For::reading, [this] { pass_input(); });
    watch(output_, Watch::For::writing, [this] {
        output_.write({});
        pass_output();
    });
    watch(log_, Watch::For::writing, [this] { pass_log({}); });
    transcript.start_run();
    bot_.on_stderr([this](std::string_view bytes) { pass_log(bytes); });
    socket_.watch->arm();
    pass_input();
    bot_.await_output();
}

void Relay::pass_input() {
    if (!input_.descriptor || bot_.unsent_bytes() > max_input_ahead) return;
    Chunk chunk;
    const std::optional<std::string_view> bytes = read_some(input_.descriptor.get(), chunk);
    if (bytes && bytes->empty()) {
        input_ended_after_answer_ = transcript_->has_answered();
        transcript_->end_input();
        input_.close();
        return bot_.close_input();
    }
    if (bytes) {
        transcript_->add_input(*bytes); // It starts the clock, and the bot may take the core as soon as it has input.
        bot_.send_now(*bytes);
    }
    input_.watch->arm();
}

void Relay::pass_output() {
    // While the engine is behind, the bot waits in its pipe as it would without the arena.
    while (!ending_ && output_.backlog.empty()) {
        Chunk chunk;
        const std::optional<std::string_view> bytes = bot_.read_output(chunk);
        if (!bytes) return bot_.await_output();
        if (bytes->empty()) {
            output_ended_at_ = steady_clock::now();
            return bot_.exited() ? end(std::nullopt) : void();
        }
        // It may be late, or one of the many bots that go on printing at the end of their input.
        if (exit_deadline_) return end(Ending{Status::timed_out, possible, unanswered});
        bot_.read_stderr(); // An engine looks for the log as soon as it has the answer.
        output_.write(*bytes);
        bot_.log_output(*bytes);
        // What a bot prints at the end of its input is no answer, and how much it is depends on timing.
        if (keeps_all_output_ || !input_ended_after_answer_ || transcript_->owes_answer())
            transcript_->add_output(*bytes);
        if (transcript_->output_bytes() > max_output_bytes)
            return end(Ending{Status::disqualified, sure, "wrote more than 64 MiB of answers", {}, true});
        if (!output_.descriptor && !bot_.exited()) return let_go();
        if (!bot_.exited()) return bot_.await_output();
    }
}

void Relay::pass_log(std::string_view bytes) {
    transcript_->add_log(bytes);
    log_.write(log_.backlog.size() < max_log_backlog ? bytes : std::string_view());
    if (ending_ && log_.backlog.empty()) log_.close();
}

void Relay::let_go() {
    if (ending_ || exit_deadline_) return;
    transcript_->end_input();
    out_of_use_at_ = steady_clock::now();
    const bool was_unread = holds_unread_bytes(output_.descriptor.get());
    output_.close();
    if (bot_.child().has_exited()) return pass_output();
    if (!transcript_->owes_answer()) return end(ending_between_turns(was_unread));
    transcript_->give_up();
    // A bot that was only told something last now reads the end of its input, and exits in silence.
    input_.close();
    bot_.close_input();
    exit_deadline_ = steady_clock::now() + limits_->exit_timeout;
}

void Relay::end_now() {
    let_go();
    if (!ending_) end(bot_.child().has_exited() ? std::nullopt : std::optional(Ending()));
}

void Relay::check_times(steady_clock::time_point others_busy_until) {
    if (ending_) return;
    pass_input();
    const steady_clock::time_point now = steady_clock::now();
    if (exit_deadline_) {
        const bool was_awaited = transcript_->ended_slowly();
        if (now > *exit_deadline_)
            end(Ending{Status::timed_out, was_awaited ? sure : possible, unanswered, {}, was_awaited});
    } else if (limits_->time_budget && transcript_->time_used(others_busy_until) > *limits_->time_budget) {
        end(Ending{Status::timed_out,
                   sure,
                   fmt::format("used up its time budget of {} s", limits_->time_budget->count()),
                   {},
                   true});
    } else if (output_ended_at_ && now > *output_ended_at_ + time_for_exit_status && output_.backlog.empty()) {
        if (!transcript_->owes_answer() || !input_.descriptor) return output_.close();
        bot_.end();
        if (bot_.child().ended_by_itself()) return end(std::nullopt);
        end(Ending{Status::crashed, likely, "closed its output while it owed an answer", {}, true});
    }
}

Relay::Ending Relay::ending_between_turns(bool has_unread_answers) const {
    if (!transcript_->has_answered() || !transcript_->ended_slowly()) return {.has_unread_answers = has_unread_answers};
    const double taken = std::chrono::duration<double, std::milli>(transcript_->turns().back().elapsed).count();
    return {Status::timed_out, has_unread_answers && transcript_->turns().size() > 2 ? likely : possible,
            fmt::format("took {:.0f} ms for its last answer", taken)};
}

Relay::Ending Relay::ending_by_exit() const {
    const Child& child = bot_.child();
    if (exit_deadline_) return {Status::timed_out, possible, unanswered};
    const bool owes = transcript_->owes_answer();
    const bool is_wanted = static_cast<bool>(input_.descriptor);
    if (!owes && (child.succeeded() || !is_wanted) && transcript_->ended_slowly()) return ending_between_turns(false);
    if (!owes && child.succeeded()) return {.reason = child.fate()};
    // Healthy bots exit after a last notice, and die of the end of their input.
    const bool is_sure = child.succeeded() ? is_wanted && !transcript_->has_answered()
                                           : is_wanted || (owes && !input_ended_after_answer_);
    return {Status::crashed,
            is_sure ? sure : possible,
            child.fate() + (owes ? " while it owed an answer" : ""),
            {},
            is_wanted};
}

void Relay::end(std::optional<Ending> cause) {
    if (!out_of_use_at_) out_of_use_at_ = steady_clock::now();
    bot_.end();
    transcript_->end_run();
    ending_ = cause ? std::move(*cause) : ending_by_exit();
    if (const std::string breach = bot_.child().breach(); !breach.empty())
        ending_ = {Status::disqualified, sure, breach, {}, true};
    ending_->stderr_tail = bot_.stderr_tail();
    input_.close();
    output_.close();
    pass_log({});
    socket_.watch.reset();
    socket_.write(std::string(1, static_cast<char>(bot_.child().exit_status())));
    socket_.close();
}

} // namespace arena
