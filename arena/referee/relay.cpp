#include "arena/referee/relay.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace arena {
namespace {

using std::chrono::steady_clock;

constexpr std::size_t max_input_ahead = 4 << 20;
constexpr std::size_t max_output_bytes = 64 << 20;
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
        input_.close();
        return bot_.close_input();
    }
    if (bytes) {
        bot_.send_now(*bytes);
        transcript_->add_input(*bytes);
    }
    input_.watch->arm();
}

void Relay::pass_output() {
    // While the engine is behind, the bot waits in its pipe as it would without the arena.
    while (!ending_ && output_.backlog.empty()) {
        Chunk chunk;
        const std::optional<std::string_view> bytes = bot_.read_output(chunk);
        if (!bytes) return bot_.await_output();
        if (bytes->empty()) return bot_.exited() ? end(std::nullopt) : void();
        if (exit_deadline_) return end(Ending{Status::timed_out, false, "answered after the referee had given up"});
        bot_.read_stderr(); // An engine looks for the log as soon as it has the answer.
        output_.write(*bytes);
        bot_.log_output(*bytes);
        // What a bot prints at the end of its input is no answer, and how much it is depends on timing.
        if (!input_ended_after_answer_ || transcript_->owes_answer()) transcript_->add_output(*bytes);
        if (transcript_->output_bytes() > max_output_bytes)
            return end(Ending{Status::disqualified, false, "wrote more than 64 MiB of answers"});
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
    const bool was_unread = holds_unread_bytes(output_.descriptor.get());
    output_.close();
    if (bot_.child().has_exited()) return pass_output();
    if (!transcript_->owes_answer())
        return end(was_unread ? Ending{Status::timed_out, true, "answered after the referee had stopped reading"}
                              : Ending());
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

void Relay::check_times() {
    if (ending_) return;
    pass_input();
    if (exit_deadline_) {
        if (steady_clock::now() > *exit_deadline_)
            end(Ending{Status::timed_out, false, "had not answered when the referee gave up"});
    } else if (limits_->time_budget && transcript_->time_used() > *limits_->time_budget) {
        end(Ending{Status::timed_out, false,
                   fmt::format("used up its time budget of {} s", limits_->time_budget->count())});
    }
}

Relay::Ending Relay::ending_by_exit() const {
    const Child& child = bot_.child();
    if (exit_deadline_) return {Status::timed_out, true, "had not answered when the referee gave up"};
    const bool owes = transcript_->owes_answer();
    const bool is_sure =
        child.succeeded() ? owes && !transcript_->has_answered() && input_.descriptor : !input_ended_after_answer_;
    if (!owes && child.succeeded()) return {.reason = child.fate()};
    return {Status::crashed, !is_sure, child.fate() + (owes ? " while it owed an answer" : "")};
}

void Relay::end(std::optional<Ending> cause) {
    bot_.end();
    transcript_->end_run();
    ending_ = cause ? std::move(*cause) : ending_by_exit();
    if (const std::string breach = bot_.child().breach(); !breach.empty())
        ending_ = {Status::disqualified, false, breach};
    ending_->stderr_tail = bot_.stderr_tail();
    input_.close();
    output_.close();
    pass_log({});
    socket_.watch.reset();
    socket_.write(std::string(1, static_cast<char>(bot_.child().exit_status())));
    socket_.close();
}

} // namespace arena
