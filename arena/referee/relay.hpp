#pragma once

#include "arena/match/limits.hpp"
#include "arena/process/bot_process.hpp"
#include "arena/referee/stand_in.hpp"
#include "arena/referee/transcript.hpp"

namespace arena {

/// One run of a bot for an engine. It starts the bot, passes all bytes on between the two, and sees how the bot ends.
class Relay {
public:
    static constexpr std::size_t max_output_bytes = 64 << 20;

    /// What was seen of the bot's end.
    struct Ending {
        /// Less than `sure` is a fault if the engine says that the bot failed. So is `likely`, if no other bot failed.
        enum class Certainty : std::uint8_t { possible, likely, sure };

        Status status = Status::ok;
        Certainty certainty = Certainty::possible;
        std::string reason;
        std::string stderr_tail;
        bool left_engine_waiting = false; ///< So that the engine may have died of it.
        bool has_unread_answers = false;
    };

    Relay(Reactor& reactor, StandIn::Call call, const Launch& launch, const Limits& limits, const std::string& log_stem,
          Transcript& transcript);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay() = default;

    /// The engine has no more use for the bot. One that owes an answer gets its exit timeout to show why.
    void let_go();
    /// From now on the transcript also gets what the bot writes after the end of its input.
    void keep_all_output() { keeps_all_output_ = true; }
    /// The engine has started the bot anew.
    void end_now();
    /// Call it now and then. While other bots are busy, the engine need not be waiting for this one.
    void check_times(std::chrono::steady_clock::time_point others_busy_until);
    /// Nothing while it runs.
    const std::optional<Ending>& ending() const { return ending_; }
    Duration cpu_time() const { return bot_.child().cpu_time(); }
    const BotProcess& process() const { return bot_; }
    /// From its start until it ended, or until the engine had no more use for it.
    Duration time_in_use() const { return out_of_use_at_.value_or(std::chrono::steady_clock::now()) - started_at_; }
    /// Whether the engine ended the talk before the bot ended.
    bool was_hung_up_on() const { return input_ended_after_answer_ || exit_deadline_; }

private:
    /// One of the stand-in's descriptors.
    struct Stream {
        support::Descriptor descriptor;
        std::optional<Watch> watch;
        std::string backlog;

        void close();
        /// What the engine does not take now waits in the backlog. It closes if the engine has closed its end.
        void write(std::string_view bytes);
    };

    void pass_input();
    void pass_output();
    void pass_log(std::string_view bytes);
    Ending ending_by_exit() const;
    Ending ending_between_turns(bool has_unread_answers) const;
    void end(std::optional<Ending> cause);

    const Limits* limits_;
    Transcript* transcript_;
    std::chrono::steady_clock::time_point started_at_ = std::chrono::steady_clock::now();
    BotProcess bot_;
    Stream socket_;
    Stream input_;
    Stream output_;
    Stream log_;
    /// Then the engine has ended the talk, and many bots die of that.
    bool input_ended_after_answer_ = false;
    bool keeps_all_output_ = false;
    std::optional<std::chrono::steady_clock::time_point> out_of_use_at_;
    std::optional<std::chrono::steady_clock::time_point> exit_deadline_;
    std::optional<std::chrono::steady_clock::time_point> output_ended_at_;
    std::optional<Ending> ending_;
};

} // namespace arena
