#include "arena/process/bot_process.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace arena {
namespace {

constexpr std::size_t stderr_tail_bytes = 4096;
constexpr std::uint64_t max_log_bytes = 16 << 20;
constexpr std::string_view feed_advice =
    "; play with --record FILE, and `arena replay FILE --feed SEAT` prints all that a seat was sent";
constexpr const char* kept_suffix = ".files";
/// Enough for the largest pipe. A process that escaped the group could go on writing for ever.
constexpr int max_final_reads = 16;

Launch with_kept_folder(Launch launch, const std::string& log_stem) {
    if (!launch.keeps_files || log_stem.empty()) return launch;
    launch.kept_folder = std::filesystem::absolute(log_stem + kept_suffix);
    std::filesystem::create_directory(launch.kept_folder);
    launch.environment.push_back(kept_folder_variable + ('=' + launch.kept_folder));
    return launch;
}

} // namespace

std::optional<std::string_view> read_some(int descriptor, Chunk& chunk) {
    const ssize_t count = read(descriptor, chunk.data(), chunk.size());
    if (count < 0 && errno == EAGAIN) return std::nullopt;
    return std::string_view(chunk.data(), std::max<ssize_t>(count, 0));
}

BotProcess::Stream::Stream(Reactor& reactor, support::Descriptor end, Watch::For readiness,
                           std::function<void()> listener)
    : descriptor(std::move(end)), watch(reactor, descriptor.get(), readiness, std::move(listener)) {
    fcntl(descriptor.get(), F_SETFL, O_NONBLOCK);
}

BotProcess::BotProcess(Reactor& reactor, const Launch& launch, const std::string& log_stem,
                       std::function<void()> on_ready, support::Descriptor input_file)
    : BotProcess(reactor, with_kept_folder(launch, log_stem), Pipes(std::move(input_file)), std::move(on_ready)) {
    if (log_stem.empty()) return;
    input_log_ = LogFile(log_stem + ".in", max_log_bytes, feed_advice);
    output_log_ = LogFile(log_stem + ".out", max_log_bytes);
    error_log_ = LogFile(log_stem + ".err", max_log_bytes);
}

BotProcess::BotProcess(Reactor& reactor, const Launch& launch, Pipes pipes, std::function<void()> on_ready)
    : child_(launch, {pipes.input.read_end.get(), pipes.output.write_end.get(), pipes.error.write_end.get()}),
      kept_folder_(launch.kept_folder), owes_greeting_(launch.greets) {
    input_.emplace(reactor, std::move(pipes.input.write_end), Watch::For::writing, [this] { flush(); });
    output_.emplace(reactor, std::move(pipes.output.read_end), Watch::For::reading, on_ready);
    error_.emplace(reactor, std::move(pipes.error.read_end), Watch::For::reading, [this] {
        read_stderr();
        if (error_) error_->watch.arm();
    });
    exit_watch_.emplace(reactor, child_.exit_descriptor(), Watch::For::reading, [this, notify = std::move(on_ready)] {
        exited_ = true;
        child_.kill_group();
        notify();
    });
    error_->watch.arm();
    exit_watch_->arm();
}

void BotProcess::send(std::string_view text) {
    input_log_.append(text);
    if (input_) outbox_ += text;
}

void BotProcess::send_now(std::string_view text) {
    input_log_.append(text);
    if (input_ && unsent_bytes() == 0 && !text.empty())
        text.remove_prefix(std::max<ssize_t>(write(input_->descriptor.get(), text.data(), text.size()), 0));
    if (input_) outbox_ += text;
    flush();
}

void BotProcess::flush() {
    input_log_.flush();
    output_log_.flush();
    if (!input_) return;
    const ssize_t count = unsent_bytes() == 0 ? 0 : write(input_->descriptor.get(), &outbox_[sent_], unsent_bytes());
    const bool closed_by_bot = count < 0 && errno != EAGAIN;
    sent_ = closed_by_bot ? outbox_.size() : sent_ + std::max<ssize_t>(count, 0);
    if (sent_ >= unsent_bytes()) outbox_.erase(0, std::exchange(sent_, 0));
    if (unsent_bytes() > 0)
        input_->watch.arm();
    else if (closed_by_bot || closing_input_)
        input_.reset();
}

void BotProcess::close_input() {
    closing_input_ = true;
    flush();
}

BotProcess::Output BotProcess::next_line(std::string_view& line) {
    while (true) {
        if (const auto whole = lines_.next()) {
            if (whole->size() > max_line_bytes_) return Output::too_long;
            line = *whole;
            output_log_.append(line);
            output_log_.append("\n");
            return Output::line;
        }
        if (lines_.rest().size() > max_line_bytes_ + 1) return Output::too_long; // The one more may be a CR.
        if (output_ended_ || !output_) return Output::ended;

        Chunk chunk;
        const auto bytes = read_output(chunk);
        if (!bytes) return Output::pending;
        if (output_ended_)
            lines_.finish();
        else
            lines_.append(*bytes);
    }
}

std::optional<std::string_view> BotProcess::read_output(Chunk& chunk) {
    if (output_ended_ || !output_) return std::string_view();
    const auto bytes = read_some(output_->descriptor.get(), chunk);
    if (!bytes && !exited_) return std::nullopt;
    output_ended_ = !bytes || bytes->empty();
    return bytes.value_or(std::string_view());
}

void BotProcess::await_output() {
    if (output_ && !output_ended_) output_->watch.arm();
}

bool BotProcess::read_stderr() {
    if (!error_) return false;
    Chunk chunk;
    const auto bytes = read_some(error_->descriptor.get(), chunk);
    if (!bytes) return false;
    if (bytes->empty()) error_.reset();
    take_stderr(*bytes);
    return !bytes->empty();
}

void BotProcess::take_stderr(std::string_view bytes) {
    error_log_.append(bytes);
    error_log_.flush();
    if (stderr_listener_) stderr_listener_(bytes);
    stderr_tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), stderr_tail_bytes));
    if (stderr_tail_.size() > 2 * stderr_tail_bytes) stderr_tail_.erase(0, stderr_tail_.size() - stderr_tail_bytes);
}

std::string_view BotProcess::stderr_tail() const { return stderr_tail_; }

void BotProcess::on_stderr(std::function<void(std::string_view)> listener) {
    stderr_listener_ = std::move(listener);
    if (stderr_listener_) stderr_listener_(stderr_tail_);
}

void BotProcess::forget_stderr() {
    stderr_listener_ = nullptr;
    stderr_tail_.clear();
}

void BotProcess::end() {
    const bool first = exit_watch_.has_value();
    exit_watch_.reset();
    child_.end();
    for (int reads = 0; reads < max_final_reads && read_stderr(); ++reads) {
    }
    if (const std::string advice = first ? child_.advice(stderr_tail_) : ""; !advice.empty())
        take_stderr((stderr_tail_.ends_with('\n') ? "" : "\n") + advice + '\n');
    if (!kept_folder_.empty()) rmdir(kept_folder_.c_str()); // Only if it is empty.
    input_.reset();
    output_.reset();
    error_.reset();
    outbox_ = std::string();
    sent_ = 0;
    flush();
}

} // namespace arena
