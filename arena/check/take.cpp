#include "arena/check/take.hpp"

#include "arena/check/probe.hpp"
#include "arena/match/process_seats.hpp"

namespace arena::check {
namespace {

using End = Take::End;
using Output = Probe::Output;

constexpr std::uint32_t match_seed = 1;
/// Past the limit, to tell a slow bot from a silent one.
constexpr std::chrono::seconds grace{2};
constexpr std::size_t max_surplus_lines = 20;

Launch launch_of(const Candidate& candidate) {
    return with_bot_environment(candidate.launch, candidate.rules.name, seed_of_seat(match_seed, 0));
}

Match match_of(const worlds::Rules& rules, const Scene& scene) {
    worlds::Setup setup{.seed = match_seed, .settings = worlds::Settings(rules.settings), .turn_limit = scene.turns};
    for (int player = 0; player < scene.players; ++player) setup.names.push_back(fmt::format("player{}", player));
    for (const auto& [key, value] : scene.settings) setup.settings.parse(key, value);
    if (!scene.map.empty()) setup.map = {std::string(scene.name), scene.map};
    return {rules, std::move(setup)};
}

/// Answers for seat 0 from the bot, and for the others from the scene.
class Stage final : public Answerer {
public:
    Stage(const Candidate& candidate, const Scene& scene, Pace pace)
        : candidate_(&candidate), scene_(&scene), pace_(pace), probe_(launch_of(candidate)) {}

    Take play() {
        Match match = match_of(candidate_->rules, *scene_);
        match.narrate(true);
        while (!stopped_) {
            match.step(*this);
            if (stopped_) break;
            if (match.tallies()[0].status != Status::ok) stop(End::dismissed, match.tallies()[0].detail);
            for (const worlds::Event& event : match.report().events())
                if (event.kind == worlds::refusal_kind && event.seat == 0 && played_as_written_)
                    take_.refusals.push_back(event.text);
        }
        probe_.process().end();
        take_.exited_cleanly = probe_.process().child().succeeded();
        take_.standard_error = probe_.process().stderr_tail();
        return std::move(take_);
    }

    void answer(Exchange& exchange) override {
        ask(exchange);
        const bool last = exchange.phase == Phase::closing || exchange.deliveries[0].leaving;
        if (!stopped_) read_surplus(pace_.for_surplus);
        if (!stopped_ && last) see_off();
        played_as_written_ = true;
        for (SeatId seat = 0; seat < std::ssize(exchange.offers); ++seat)
            for (std::size_t request = 0; request < exchange.offers[seat].answers_owed; ++request)
                exchange.replies[seat].lines.push_back(line_for(exchange, seat, request));
    }

private:
    std::string line_for(const Exchange& exchange, SeatId seat, std::size_t request) {
        const std::string own = seat == 0 && !stopped_ ? step().answers[request] : "";
        const bool directed = scene_->direct != nullptr && exchange.phase == Phase::turn;
        std::string line = directed ? scene_->direct({seat, exchange.turn, own}) : own;
        if (seat == 0 && (line != own || candidate_->script.misprint_in(own))) played_as_written_ = false;
        return line;
    }

    Duration time_allowed(const Exchange& exchange) const {
        const Limits& limits = candidate_->limits;
        const Duration allowed = exchange.turn <= limits.startup_turns ? limits.startup_timeout : limits.timeout;
        if (!limits.time_budget) return allowed;
        return std::min(allowed, std::chrono::ceil<Duration>(*limits.time_budget) - time_used_);
    }

    void ask(const Exchange& exchange) {
        const worlds::Offer& offer = exchange.offers[0];
        take_.steps.push_back({exchange.phase, exchange.turn, offer.notices + offer.requests, offer.answers_owed});
        if (step().owed > 0) step().allowed = time_allowed(exchange);
        step().starting = exchange.turn <= candidate_->limits.startup_turns;
        const bool timed = step().allowed > Duration::zero();
        const Duration start = probe_.now();
        probe_.process().send(step().sent);
        probe_.process().flush();
        const Output output =
            probe_.read(step().answers, step().owed, timed ? start + step().allowed + grace : Duration::max());
        step().elapsed = probe_.now() - start;
        if (step().owed > 0) time_used_ += step().elapsed;

        if (output == Output::too_long)
            stop(End::too_long);
        else if (output == Output::ended)
            stop(End::quit, fate().value_or("closed its standard output"));
        else if (output == Output::pending)
            explain_silence();
        else if (timed && step().elapsed * 100 > step().allowed * close_percent)
            stop(End::slow);
    }

    /// A bot that exits empties its buffers, and the end of input makes most bots exit.
    void explain_silence() {
        if (const std::string_view partial = probe_.process().partial_line(); !partial.empty())
            return stop(End::unended, std::string(partial));
        const std::size_t before = step().answers.size();
        probe_.process().close_input();
        probe_.read(step().answers, step().owed, probe_.now() + grace);
        stop(step().answers.size() > before ? End::held_back : End::silent);
    }

    void read_surplus(Duration time) {
        const Output output = probe_.read(step().answers, step().owed + max_surplus_lines, probe_.now() + time);
        if (output == Output::too_long)
            stop(End::too_long);
        else if (step().answers.size() > step().owed)
            stop(End::surplus);
    }

    void see_off() {
        probe_.process().close_input();
        if (!candidate_->script.must_leave) return stop(End::clean);
        const Duration start = probe_.now();
        read_surplus(pace_.for_exit);
        if (stopped_) return;
        const auto exit = fate(pace_.for_exit - (probe_.now() - start));
        if (!exit) return stop(End::stayed);
        stop(probe_.process().child().succeeded() ? End::clean : End::failed_exit, *exit);
    }

    /// How it exited, if it does.
    std::optional<std::string> fate(Duration wait = grace) {
        if (!probe_.exits_within(wait)) return std::nullopt;
        probe_.process().end();
        return probe_.process().child().fate();
    }

    void stop(End end, std::string detail = {}) {
        stopped_ = true;
        take_.end = end;
        take_.detail = std::move(detail);
    }

    Step& step() { return take_.steps.back(); }

    const Candidate* candidate_;
    const Scene* scene_;
    Pace pace_;
    Probe probe_;
    Take take_;
    Duration time_used_{};
    bool stopped_ = false;
    bool played_as_written_ = true;
};

} // namespace

Take play_scene(const Candidate& candidate, const Scene& scene, Pace pace) {
    return Stage(candidate, scene, pace).play();
}

bool exits_unprompted(const Candidate& candidate, Duration time) {
    return Probe(launch_of(candidate)).exits_within(time);
}

} // namespace arena::check
