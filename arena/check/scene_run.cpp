#include "arena/check/scene_run.hpp"

#include "arena/check/scene_setup.hpp"
#include "arena/match/process_seats.hpp"
#include "arena/match/solo_seat.hpp"

namespace arena::check {
namespace {

using End = SceneRun::End;
using Outcome = SoloSeat::Outcome;

/// Past the limit, to tell a slow bot from a silent one.
constexpr std::chrono::seconds grace{2};
constexpr std::size_t max_surplus_lines = 20;

Match match_of(const Subject& subject, const Scene& scene) {
    return {subject.rules, setup_of(subject.rules, scene, subject.given)};
}

Launch launch_of(const Subject& subject, const Scene& scene) {
    return with_bot_environment(subject.launch, match_of(subject, scene), 0);
}

/// Answers for seat 0 from the bot, and for the others from the scene.
class ScenePlayer final : public Answerer {
public:
    ScenePlayer(const Subject& subject, const Scene& scene, Duration pause)
        : subject_(&subject), scene_(&scene), pause_(pause), bot_(launch_of(subject, scene)) {}

    SceneRun play(bool only_opening) {
        Match match = match_of(*subject_, *scene_);
        match.narrate(true);
        while (!stopped_) {
            match.step(*this);
            if (stopped_ || only_opening) break;
            if (match.tallies()[0].status != Status::ok) stop(End::dismissed, match.tallies()[0].detail);
            for (const worlds::Event& event : match.report().events())
                if (event.kind == worlds::refusal_kind && event.seat == 0 && played_as_written_)
                    run_.refusals.push_back(event.text);
        }
        bot_.process().end();
        run_.exited_cleanly = bot_.process().child().succeeded();
        run_.standard_error = bot_.process().stderr_tail();
        return std::move(run_);
    }

    void answer(Exchange& exchange) override {
        ask(exchange);
        const bool last = exchange.phase == Phase::closing || exchange.deliveries[0].leaving;
        if (!stopped_) read_surplus(pause_);
        if (!stopped_ && last) finish();
        played_as_written_ = true;
        for (SeatId seat = 0; seat < std::ssize(exchange.offers); ++seat)
            for (std::size_t request = 0; request < exchange.offers[seat].answers_owed; ++request)
                exchange.replies[seat].lines.push_back(line_for(exchange, seat, request));
    }

private:
    std::string line_for(const Exchange& exchange, SeatId seat, std::size_t request) {
        const std::string own = seat == 0 && !stopped_ ? step().answers[request] : "";
        const bool scripted = scene_->line_to_play != nullptr && exchange.phase == Phase::turn;
        std::string line = scripted ? scene_->line_to_play({seat, exchange.turn, own}) : own;
        if (seat == 0 && (line != own || subject_->script.bad_command_in(own))) played_as_written_ = false;
        return line;
    }

    void ask(const Exchange& exchange) {
        const worlds::Offer& offer = exchange.offers[0];
        run_.steps.push_back({exchange.phase, exchange.turn, offer.notices + offer.requests, offer.answers_owed});
        bot_.send(step().sent);
        if (step().owed == 0) return;
        const std::optional<Duration> allowed =
            time_allowed(subject_->limits, is_startup(subject_->limits, exchange), time_used_);
        step().allowed = allowed.value_or(Duration::zero());
        step().starting = is_startup(subject_->limits, exchange);
        const auto [outcome, elapsed] =
            bot_.read(step().answers, step().owed, allowed ? std::optional(*allowed + grace) : std::nullopt);
        step().elapsed = elapsed;
        time_used_ += elapsed;

        if (outcome == Outcome::line_too_long)
            stop(End::too_long);
        else if (outcome == Outcome::output_ended)
            stop(End::quit, bot_.exits_within(grace) ? bot_.process().child().fate() : "closed its standard output");
        else if (outcome == Outcome::timed_out)
            explain_silence();
        else if (allowed && elapsed * 100 > *allowed * close_percent)
            stop(End::slow);
    }

    /// A bot that exits empties its buffers, and the end of input makes most bots exit.
    void explain_silence() {
        if (const std::string_view partial = bot_.process().partial_line(); !partial.empty())
            return stop(End::unended, std::string(partial));
        const std::size_t before = step().answers.size();
        bot_.process().close_input();
        bot_.read(step().answers, step().owed, grace);
        stop(step().answers.size() > before ? End::held_back : End::silent);
    }

    /// Returns how long it took.
    Duration read_surplus(Duration time) {
        const auto [outcome, elapsed] = bot_.read(step().answers, step().owed + max_surplus_lines, time);
        if (outcome == Outcome::line_too_long)
            stop(End::too_long);
        else if (step().answers.size() > step().owed)
            stop(End::surplus);
        return elapsed;
    }

    void finish() {
        bot_.process().close_input();
        const Duration exit_timeout = subject_->limits.exit_timeout;
        if (!subject_->script.must_exit || exit_timeout == Duration::zero()) return stop(End::clean);
        const Duration elapsed = read_surplus(exit_timeout);
        if (stopped_) return;
        if (!bot_.exits_within(exit_timeout - elapsed)) return stop(End::no_exit);
        stop(bot_.process().child().succeeded() ? End::clean : End::failed_exit, bot_.process().child().fate());
    }

    void stop(End end, std::string detail = {}) {
        stopped_ = true;
        run_.end = end;
        run_.detail = std::move(detail);
    }

    Step& step() { return run_.steps.back(); }

    const Subject* subject_;
    const Scene* scene_;
    Duration pause_;
    SoloSeat bot_;
    SceneRun run_;
    Duration time_used_{};
    bool stopped_ = false;
    bool played_as_written_ = true;
};

} // namespace

SceneRun play_scene(const Subject& subject, const Scene& scene, Duration pause) {
    return ScenePlayer(subject, scene, pause).play(false);
}

SceneRun play_opening(const Subject& subject, const Scene& scene, Duration pause) {
    return ScenePlayer(subject, scene, pause).play(true);
}

bool exits_unprompted(const Subject& subject, const Scene& scene, Duration time) {
    return SoloSeat(launch_of(subject, scene)).exits_within(time);
}

} // namespace arena::check
