#pragma once

#include "bots/behaviours/definition.hpp"
#include "bots/behaviours/halite/vocabulary.hpp"
#include "protocol/halite.hpp"

namespace bots::behaviours::halite {

namespace wire = protocol::halite;
using wire::Position;

/// The map as one player knows it in this turn.
class KnownMap {
public:
    struct Cell {
        wire::Halite halite = 0;
        const wire::Ship* ship = nullptr;
        bool enemy = false; ///< Whether that ship is another player's.
        bool structure = false;
        int enemies_near = 0;
        int depot_distance = far_away;
    };

    explicit KnownMap(wire::Init init);
    void update(wire::Frame frame);

    const wire::Torus& map() const { return init_.map; }
    const wire::Frame& frame() const { return frame_; }
    const wire::Frame::Player& me() const { return frame_.players[init_.my_id]; }
    const Cell& operator[](Position at) const { return cells_[map().cell_number(at)]; }
    Position shipyard() const { return init_.shipyards[init_.my_id]; }
    std::int64_t turns_left() const { return init_.constants.max_turns - frame_.turn + 1; }

    double mean() const { return static_cast<double>(total_) / map().cells(); }
    double share_left() const {
        return first_total_ == 0 ? 0 : static_cast<double>(total_) / static_cast<double>(first_total_);
    }
    double mean_near(Position centre) const;
    bool inspires(Position at) const { return (*this)[at].enemies_near >= wire::inspiration_ships; }
    std::optional<Position> site() const { return site_; }

    Point point(Position at) const;
    Position position(Point point) const { return map().wrapped(shipyard().x + point.x, shipyard().y + point.y); }
    /// The depots and the site.
    std::vector<Place> places() const;

    template <typename Visit>
    void within(int radius, Position centre, Visit visit) const {
        for (int y = -radius; y <= radius; ++y)
            for (int x = std::abs(y) - radius; x <= radius - std::abs(y); ++x)
                visit(map().wrapped(centre.x + x, centre.y + y));
    }

private:
    Cell& cell(Position at) { return cells_[map().cell_number(at)]; }
    void add_depot(Position at);
    void choose_site();

    wire::Init init_;
    wire::Frame frame_;
    std::vector<Cell> cells_;
    std::vector<Position> depots_;
    std::optional<Position> site_;
    wire::Halite total_ = 0;
    wire::Halite first_total_ = 0;
};

} // namespace bots::behaviours::halite
