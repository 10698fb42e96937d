// Child processes. Describe a program as a `Launch`. To talk to it, make a `Reactor` and a `BotProcess`, then `send`,
// `flush` and `next_line`, sleeping in `Reactor::wait` while the output is pending. To run it for its exit status only,
// call `run_to_end`. Either way it is a `Child`, whose whole process group is killed when the object is destroyed.
// A command first makes one `CleanupProcess` and calls `catch_signals`, so that no way of ending leaves a bot behind.

#pragma once

#include "arena/process/child.hpp"
#include "arena/process/log_file.hpp"
#include "arena/process/reactor.hpp"
#include "protocol/lines.hpp"

#include <array>
#include <optional>

namespace arena {

using Chunk = std::array<char, 65536>;

/// Nothing if the pipe is empty for now; an empty text at its end.
std::optional<std::string_view> read_some(int descriptor, Chunk& chunk);

/// A child and its three pipes. Nothing here blocks, and nothing that the child does makes it grow without bound.
class BotProcess {
public:
    enum class Output : std::uint8_t { line, pending, ended, too_long };

    /// `on_ready` is called from the reactor when the child exits, and after `await_output`. It must not destroy this.
    /// With a `log_stem`, the three streams are copied to that path plus .in, .out and .err, and
    /// what a program keeps is in that path plus .files. An `input_file` takes the place of the first pipe.
    BotProcess(Reactor& reactor, const Launch& launch, const std::string& log_stem, std::function<void()> on_ready,
               support::Descriptor input_file = {});

    /// Queues text for `flush`.
    void send(std::string_view text);
    /// `send` and `flush`, with no copy of what the pipe takes at once.
    void send_now(std::string_view text);
    /// Writes what the pipe takes now. The reactor writes the rest.
    void flush();
    std::size_t unsent_bytes() const { return outbox_.size() - sent_; }
    /// As soon as all that is queued has been written.
    void close_input();

    /// Reads only if it must, so output that is written ahead waits in the pipe. `line` is valid until the next call.
    Output next_line(std::string_view& line);
    /// In place of `next_line`: its bytes as they come, as from `read_some`. They reach the log through `log_output`.
    std::optional<std::string_view> read_output(Chunk& chunk);
    void log_output(std::string_view bytes) { output_log_.append(bytes); }
    /// The start of a line whose end has not come.
    std::string_view partial_line() const { return lines_.rest(); }
    void await_output();
    void allow_lines_of(std::size_t bytes) { max_line_bytes_ = bytes; }

    /// Whether its next line is the greeting of a program that `greets`.
    bool owes_greeting() const { return owes_greeting_; }
    void note_greeting() { owes_greeting_ = false; }

    /// Whether it has exited by itself, as far as the reactor has seen.
    bool exited() const { return exited_; }
    /// Kills and reaps it, and closes the pipes.
    void end();
    const Child& child() const { return child_; }
    Child& child() { return child_; }
    /// The last few kilobytes of its standard error.
    std::string_view stderr_tail() const;
    /// Returns whether there may be more right now.
    bool read_stderr();
    /// The listener gets all of it, starting with the tail.
    void on_stderr(std::function<void(std::string_view)> listener);
    /// For a process that goes on to another match: drops that listener and the tail.
    void forget_stderr();

private:
    /// The arena's end of a pipe.
    struct Stream {
        Stream(Reactor& reactor, support::Descriptor end, Watch::For readiness, std::function<void()> listener);
        support::Descriptor descriptor;
        Watch watch;
    };
    struct Pipes {
        explicit Pipes(support::Descriptor input_file) {
            if (input_file) input.read_end = std::move(input_file);
        }

        support::Pipe input;
        support::Pipe output;
        support::Pipe error;
    };

    BotProcess(Reactor& reactor, const Launch& launch, Pipes pipes, std::function<void()> on_ready);
    void take_stderr(std::string_view bytes);

    Child child_;
    std::string kept_folder_;
    bool owes_greeting_;
    std::optional<Watch> exit_watch_;
    std::optional<Stream> input_;
    std::optional<Stream> output_;
    std::optional<Stream> error_;
    std::string outbox_;
    std::size_t sent_ = 0;
    std::size_t max_line_bytes_ = 1 << 20;
    bool closing_input_ = false;
    bool output_ended_ = false;
    bool exited_ = false;
    protocol::LineBuffer lines_;
    std::string stderr_tail_;
    std::function<void(std::string_view)> stderr_listener_;
    LogFile input_log_;
    LogFile output_log_;
    LogFile error_log_;
};

} // namespace arena
