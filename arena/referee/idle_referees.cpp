#include "arena/referee/idle_referees.hpp"

namespace arena {

IdleReferees::~IdleReferees() {
    for (const auto& referee : idle_) referee->seat.process().close_input();
    for (const auto& referee : idle_) referee->seat.exits_within(std::chrono::seconds(1));
}

std::unique_ptr<RefereeSeat> IdleReferees::take() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(idle_, [](const auto& referee) { return referee->seat.process().child().has_exited(); });
    if (idle_.empty()) return nullptr;
    std::unique_ptr<RefereeSeat> referee = std::move(idle_.back());
    idle_.pop_back();
    return referee;
}

void IdleReferees::add(std::unique_ptr<RefereeSeat> referee) {
    referee->check_stop = [] {};
    referee->seat.loop().on_wait(nullptr);
    referee->seat.process().forget_stderr();
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(referee));
}

} // namespace arena
