#include "bots/halite/prospector/moves.hpp"

#include <algorithm>

namespace bots::prospector {
namespace {

constexpr int patience_turns = 2;
constexpr double tolerated_risk = 70;
constexpr double tolerance_per_turn = 15;

/// The moves whose risk is tolerable, in their rank, and then the others from the safest on.
std::vector<Direction> options_of(const Survey& survey, const Caution& caution, const Wish& wish) {
    if (!survey.can_move(wish.ship)) return {Direction::still};
    const std::array ranked = ranked_moves(survey, wish);
    std::vector options(ranked.begin(), ranked.end());
    const double tolerance = tolerated_risk + tolerance_per_turn * wish.turns_held_up;
    std::ranges::stable_sort(options, {}, [&](Direction move) {
        return std::max(tolerance, caution.risk(wish.ship, survey.stepped(wish.ship.at, move)));
    });
    return options;
}

/// Gives each ship a cell of its own. That always succeeds, because all of them could stay where they are.
class Berths {
public:
    Berths(const Survey& survey, const Caution& caution, std::span<const Wish> wishes)
        : survey_(survey), wishes_(wishes), moves_(wishes.size(), Direction::still),
          holder_(survey.map.cells(), nobody) {
        for (const Wish& wish : wishes) options_.push_back(options_of(survey, caution, wish));
        for (int ship = 0; ship < std::ssize(wishes); ++ship) {
            asked_.assign(wishes.size(), false);
            place(ship);
        }
    }
    const std::vector<Direction>& moves() const { return moves_; }

private:
    static constexpr int nobody = -1;

    /// Takes the first free cell or, with none, one whose holder can go elsewhere.
    bool place(int ship) {
        asked_[ship] = true;
        for (const bool displace : {false, true}) {
            for (const Direction move : options_[ship]) {
                const Cell cell = survey_.stepped(wishes_[ship].ship.at, move);
                const bool shared = wishes_[ship].is_last_trip && survey_.is_depot(cell);
                const int holder = shared ? nobody : holder_[cell];
                if (holder != nobody && (!displace || asked_[holder] || !place(holder))) continue;
                if (!shared) holder_[cell] = ship;
                moves_[ship] = move;
                return true;
            }
        }
        return false;
    }

    const Survey& survey_;
    std::span<const Wish> wishes_;
    std::vector<std::vector<Direction>> options_;
    std::vector<Direction> moves_;
    std::vector<int> holder_; ///< By cell.
    std::vector<bool> asked_;
};

} // namespace

std::array<Direction, 5> ranked_moves(const Survey& survey, const Wish& wish) {
    const Cell here = wish.ship.at;
    // A ship that waits on a depot blocks it, and one that has waited long is blocked itself.
    const bool restless = survey.is_depot(here) || wish.turns_held_up >= patience_turns;
    const auto rank = [&](Direction move) {
        const Cell cell = survey.stepped(here, move);
        if (cell == wish.next) return std::pair(0, 0);
        if (cell == here) return std::pair(restless ? 4 : 2, 0);
        if (survey.distance(cell, wish.target) < survey.distance(here, wish.target)) return std::pair(1, 0);
        // A miner that is driven off keeps to rich cells, and a traveller steps aside rather than back.
        if (wish.target == here) return std::pair(3, -survey.halite[cell]);
        const auto reverses = [&](Direction way) {
            return survey.stepped(cell, way) == here && survey.stepped(here, way) == wish.next;
        };
        return std::pair(3, std::ranges::any_of(wire::headings, reverses) ? 1 : 0);
    };
    std::array moves{Direction::still, Direction::north, Direction::south, Direction::east, Direction::west};
    std::ranges::stable_sort(moves, {}, rank);
    return moves;
}

std::vector<Direction> settle_moves(const Survey& survey, const Caution& caution, std::span<const Wish> wishes) {
    return Berths(survey, caution, wishes).moves();
}

} // namespace bots::prospector
