#pragma once

#include "bots/eight_d/champion/perception.hpp"
#include "bots/eight_d/champion/rules.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <map>
#include <set>

namespace bots::champion {

struct Message;

/// The latest news of whether an enemy stands in a cell.
struct Sighting {
    enum class Kind : std::uint8_t {
        empty,
        passing,    ///< An enemy came there, and will soon be elsewhere.
        sitting,    ///< An enemy was found there, and is taken to stay.
        surrounded, ///< Enemies stand next to it.
    };

    Kind kind = Kind::empty;
    Turn turn = 0;
    std::int64_t health = 0;
    bool operator==(const Sighting&) const = default;
};
using Sightings = std::map<Cell, Sighting>;

/// If enemies surround the centre: its neighbours at which nobody has looked since.
std::vector<Cell> suspect_posts(const Rules& rules, const Sightings& sightings, Turn now);

/// What one bot has seen of the world, and what its squad has told it of the enemy.
class Knowledge {
public:
    enum class Content : std::uint8_t { unknown, air, filled, teammate, enemy };

    struct Hole {
        Cell cell;
        Turn turn = 0;
    };

    static constexpr std::size_t max_kills = 64;

    explicit Knowledge(const Rules& rules) : rules_(&rules) {}

    /// Call it in every turn, with the last command and whether teammates were hitting the same bot.
    void update(const Perception& seen, const Cell& position, const wire::Command& last, bool hit_with_others = false);
    void learn(const Cell& cell, const Sighting& sighting);
    void learn(const Message& message);

    const Cell& here() const { return here_; }
    /// The cell that it left with its last command.
    const std::optional<Cell>& came_from() const { return came_from_; }
    /// The turn since which it has stood here.
    Turn here_since() const { return here_since_; }
    Content content(const Cell& cell) const;
    /// The turn in which it saw that somebody else had dug out this neighbour, or 0.
    Turn opened_on(Direction direction) const { return opened_on_[direction.index]; }
    /// The last that it dug from here.
    const std::optional<Hole>& own_hole() const { return own_hole_; }
    /// Whether somebody else has filled that cell again in the last turn.
    bool was_hole_refilled() const { return was_hole_refilled_; }
    const Sightings& sightings() const { return sightings_; }
    /// The cells in which it expects an enemy now.
    const std::vector<Cell>& threats() const { return threats_; }
    int threats_next_to(const Cell& cell) const;
    /// The neighbours of the centre that are next to this cell, and of which it has no news.
    std::vector<Cell> unseen_posts_next_to(const Cell& cell) const;
    /// Cells that an enemy has filled, and that this bot has not been in. Their builders may be next to them.
    const std::set<Cell>& enemy_walls() const { return enemy_walls_; }
    /// When an enemy last showed that it moves about, or 0.
    Turn last_visit() const { return last_visit_; }
    /// The turns in which an enemy seems to have died. Several members see one death in the same turn.
    const std::set<Turn>& kills() const { return kills_; }

private:
    struct Seen {
        Content content = Content::unknown;
        Turn turn = 0;
    };

    void note_digging(const Perception& seen, Direction direction, const wire::Command& last);
    void note_no_enemy(const Cell& cell, bool was_attacked, bool hit_with_others);
    void follow_the_zone();
    void note(const Cell& cell, const wire::Sight& sight, int own_team, bool is_new_view);

    const Rules* rules_;
    Turn turn_ = 0;
    Cell here_;
    std::optional<Cell> came_from_;
    Turn here_since_ = 0;
    boost::unordered_flat_map<std::uint64_t, Seen> cells_;
    std::array<Turn, wire::direction_count> opened_on_{};
    std::optional<Hole> own_hole_;
    bool was_hole_refilled_ = false;
    Sightings sightings_;
    std::vector<Cell> suspects_;
    std::vector<Cell> threats_;
    std::set<Cell> enemy_walls_;
    Turn last_visit_ = 0;
    std::set<Turn> kills_;
};

} // namespace bots::champion
