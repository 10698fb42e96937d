#pragma once

#include "bots/halite/prospector/fleet.hpp"
#include "bots/halite/prospector/moves.hpp"

#include <map>

namespace bots::prospector {

/// Puts the parts of the strategy together. It uses neither chance nor the clock.
class Prospector {
public:
    explicit Prospector(const wire::Init& init) : survey_(init), caution_(survey_), fleet_(survey_, caution_) {}
    Prospector(const Prospector&) = delete;
    Prospector& operator=(const Prospector&) = delete;

    std::vector<wire::Command> answer(const wire::Frame& frame);

private:
    std::vector<Wish> wishes_of(std::span<const Plan> plans);
    void note(const Wish& wish, Cell reached);

    Survey survey_;
    Caution caution_;
    Fleet fleet_;
    std::optional<Cell> site_; ///< Of the planned dropoff.
    std::map<wire::ShipId, int> turns_held_up_;
};

/// Plays a match, until the input ends.
void play(std::istream& input, std::ostream& output);

} // namespace bots::prospector
