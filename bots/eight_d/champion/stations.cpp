#include "bots/eight_d/champion/stations.hpp"

namespace bots::eight_d {
namespace {

constexpr int plane_axis = axis_count - 2; ///< The first of the two.
constexpr int pincer_axis = plane_axis - 1;

int sign_of(std::uint64_t bits) { return bits % 2 == 0 ? 1 : -1; }

} // namespace

Station Stations::of(Tactic tactic, int open, Turn step, std::uint64_t bits) const {
    if (tactic == Tactic::sweep && open >= 4) return sweep(open, step, bits);
    if (tactic == Tactic::pincer && open >= 3) return pincer(step);
    if (tactic == Tactic::spread) return spread(open);
    return in_ring(rules_->centre(), plane_axis, plane_axis + 1);
}

Station Stations::sweep(int open, Turn step, std::uint64_t bits) const {
    const int choices = open - 2;
    const int first = static_cast<std::uint8_t>(bits >> 8) % choices;
    const int second = (first + 1 + static_cast<std::uint8_t>(bits >> 16) % (choices - 1)) % choices;
    // Every other step is to a neighbour of the centre. The way to the next leads through the centre or a corner.
    const bool cuts_across = step % 2 == 0 && step > 0 && (step % 8 == 0 || mix(bits, step) % 3 == 0);
    const Cell hub = cuts_across ? rules_->centre() : on_rim(step + static_cast<Turn>(bits & 6));
    return in_ring(hub, axis_count - open + first, axis_count - open + second);
}

Station Stations::pincer(Turn step) const {
    const Cell hub = on_rim(step + Turn{4} * (rank_ / 2));
    return {beside(hub, pincer_axis, sign_of(rank_)), hub};
}

Station Stations::spread(int open) const {
    // Of each pair, one steps into the corner between them, and the other into the next.
    if (open < 3) return {on_rim(Turn{2} * rank_), rules_->centre()};
    Station station = pincer(0);
    for (int axis = axis_count - open; axis < pincer_axis; ++axis)
        if (const std::uint64_t bits = mix(key_ + rank_, axis); axis == pincer_axis - 1 || bits % 3 != 0)
            station.post = beside(station.post, axis, sign_of(bits >> 32));
    return station;
}

Station Stations::in_ring(const Cell& hub, int first_axis, int second_axis) const {
    // The ranks are dealt so that a pincer ends close to these posts.
    return {beside(hub, rank_ % 2 == 0 ? first_axis : second_axis, sign_of(rank_ / 2 + 1)), hub};
}

Cell Stations::beside(const Cell& cell, int axis, int sign) const {
    const Direction side = mirrored(along(axis, sign));
    return sign != 0 && cell[axis] + side.sign() < rules_->side ? cell + side : cell;
}

Cell Stations::on_rim(Turn place) const {
    constexpr std::array wave{1, 1, 1, 0, -1, -1, -1, 0};
    return beside(beside(rules_->centre(), plane_axis, wave[place % 8]), plane_axis + 1, wave[(place + 2) % 8]);
}

} // namespace bots::eight_d
