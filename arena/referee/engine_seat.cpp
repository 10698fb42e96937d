#include "arena/referee/engine_seat.hpp"

#include "arena/match/seat.hpp"

#include <fmt/format.h>

namespace arena {

EngineSeat::EngineSeat(Reactor& reactor, const StandIn& stand_in, Launch launch, const Limits& limits,
                       std::string log_stem, std::size_t seats)
    : reactor_(&reactor), stand_in_(&stand_in), launch_(std::move(launch)), limits_(&limits),
      log_stem_(std::move(log_stem)), transcript_(seats),
      calls_(reactor, stand_in.descriptor(), Watch::For::reading, [this] { take_call(); }) {
    calls_.arm();
}

void EngineSeat::take_call() {
    std::optional<StandIn::Call> call = stand_in_->next_call();
    calls_.arm();
    if (!call) return;
    if (relay_) {
        relay_->end_now();
        earlier_cpu_time_ += relay_->cpu_time();
        if (!earlier_fault_ && ending().certainty == Relay::Ending::Certainty::sure) earlier_fault_ = relay_->ending();
    }
    const std::string stem = log_stem_.empty() || ++runs_ == 1 ? log_stem_ : fmt::format("{}-{}", log_stem_, runs_);
    relay_ = std::make_unique<Relay>(*reactor_, std::move(*call), launch_, *limits_, stem, transcript_);
}

void EngineSeat::check_times(std::chrono::steady_clock::time_point others_busy_until) {
    if (relay_) relay_->check_times(others_busy_until);
}

void EngineSeat::let_go() {
    if (relay_) relay_->let_go();
}

const Relay::Ending& EngineSeat::ending() const {
    static const Relay::Ending never_started;
    return earlier_fault_ ? *earlier_fault_ : relay_ && relay_->ending() ? *relay_->ending() : never_started;
}

std::optional<worlds::Departure> EngineSeat::fault(SeatId id, double error, bool another_failed) const {
    using enum Relay::Ending::Certainty;
    constexpr const char* surplus = "wrote more lines than the referee read. Debug output belongs on standard error";
    Relay::Ending ending = this->ending();
    if (error == 0 && ending.certainty < (another_failed ? sure : likely)) {
        if (!ending.has_unread_answers || another_failed) return std::nullopt;
        return worlds::Departure{id, Status::ok, fmt::format("seat {} {}.", id, surplus)};
    }
    if (ending.status == Status::ok) {
        const std::string hint = ending.has_unread_answers ? surplus
                                 : ending.reason.empty() && transcript_.has_answered()
                                     ? "was still running, so see its last answer"
                                     : ending.reason;
        ending.status = Status::crashed;
        ending.reason =
            fmt::format("failed, as the referee reports ({}){}{}", error, hint.empty() ? "" : ". It ", hint);
    }
    const auto turn = static_cast<Turn>(transcript_.turns().size());
    return worlds::Departure{id, ending.status, fault_detail(turn, id, ending.reason, ending.stderr_tail)};
}

} // namespace arena
