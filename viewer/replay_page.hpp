#pragma once

#include "viewer/part_writer.hpp"
#include "worlds/courses.hpp"
#include "worlds/seed.hpp"

#include <set>

namespace viewer {

/// Makes the page of one match. Give it each exchange in order, and then call `finish`.
class ReplayPage {
public:
    static constexpr std::size_t max_mebibytes = 256;

    struct Heading {
        std::string game;
        worlds::Seed seed = 0;
        std::vector<std::string> names;
        std::vector<PlayerId> seating;
        std::vector<std::pair<std::string, std::string>> settings;
        std::string home;         ///< The address of the site that the page is part of, if any.
        bool is_entrants = false; ///< Whether it is for the author of some of the bots.
        /// For each player, or none. What such a one tells only its author through the game is left out.
        std::vector<bool> is_anothers;
        Turn startup_turns = 0;
    };
    struct Ending {
        struct Fault {
            Turn turn = 0;
            SeatId seat = 0;
        };
        std::string verdict;
        std::vector<std::string> notes;
        std::string engine_record;      ///< In UTF-8. The page offers it as a download.
        std::optional<Fault> own_fault; ///< The page opens there.
    };

    ReplayPage(Heading heading, std::unique_ptr<worlds::Illustrator> illustrator);

    /// A moment of the same turn as the last adds to it. Throws BadInput if the page grows too large.
    void add(Moment moment, const worlds::World& world);
    std::string finish(const Ending& ending);

private:
    void write_turn();
    void take_sample();
    void end_part();

    Heading heading_;
    std::unique_ptr<worlds::Illustrator> illustrator_;
    std::optional<Moment> moment_;
    Picture picture_;
    std::vector<std::int32_t> cells_; ///< Read at once, since the world plays on.
    bool shows_messages_ = true;
    PartWriter writer_;
    std::vector<std::string> parts_;
    std::vector<Turn> part_ends_;
    std::size_t bytes_ = 0;
    worlds::CourseKeeper courses_;
    std::vector<std::array<std::int64_t, 3>> highlights_; ///< A turn, and the weight and seat of its chief event.
    std::set<int> effect_kinds_;
};

} // namespace viewer
