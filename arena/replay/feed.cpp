#include "arena/replay/feed.hpp"

#include <utility>

namespace arena {

std::string Feed::sent_in(const Exchange& exchange) {
    const Delivery& delivery = exchange.deliveries[seat_];
    const Attendance attendance = exchange.replies[seat_].attendance;
    if (!delivery.present) return {};
    held_notices_ += exchange.offers[seat_].notices;
    if (delivery.asked) {
        behind_ = attendance == Attendance::late;
        return std::exchange(held_notices_, {}) + exchange.offers[seat_].requests;
    }
    const bool dropped = attendance == Attendance::gone && !delivery.leaving;
    const bool last = delivery.leaving || exchange.phase == Phase::closing;
    return !dropped && (last || !behind_) ? std::exchange(held_notices_, {}) : "";
}

} // namespace arena
