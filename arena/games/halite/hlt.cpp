// A match in version 3 of the contest's replay format. Keys are in the official engine's order, which is that of their
// bytes.

#include "arena/games/halite/game.hpp"
#include "arena/games/halite/hlt_frame.hpp"
#include "arena/games/hlt_writer.hpp"
#include "support/bad_input.hpp"
#include "worlds/halite/generator.hpp"

namespace arena::halite {
namespace {

constexpr std::size_t max_frames_bytes = 1 << 30;

json::array players_json(const World& world) {
    json::array players;
    for (const worlds::halite::Player& player : world.players())
        players.emplace_back(json::object{{"energy", player.bank},
                                          {"entities", json::array()},
                                          {"factory_location", location_json(player.shipyard)},
                                          {"name", player.removed ? "(failed to initialize)" : player.own_name},
                                          {"player_id", players.size()}});
    return players;
}

json::object map_json(const World& world) {
    json::array grid;
    for (int y = 0; y < world.map().height; ++y) {
        json::array& row = grid.emplace_back(json::array()).get_array();
        for (int x = 0; x < world.map().width; ++x) row.emplace_back(json::object{{"energy", world.halite_at({x, y})}});
    }
    return {{"grid", std::move(grid)}, {"height", world.map().height}, {"width", world.map().width}};
}

/// Those that the bots are sent, without the last three, which describe the map.
std::string constants_text(const std::string& init) { return init.substr(0, init.find(R"(,"game_seed")")) + '}'; }

const World& world_of(const Match& match) { return dynamic_cast<const World&>(match.world()); }

class Writer final : public HltWriter {
public:
    explicit Writer(const Match& start) : world_(world_of(start)) {
        for (PlayerId id = 0; id < std::ssize(world_.players()); ++id) statistics_.emplace_back(id);
    }

    bool wants_events() const override { return true; }

    void after_exchange(const Match& match) override {
        if (match.exchange().phase == Phase::opening) add_opening(match);
        if (match.exchange().phase == Phase::turn) add_turn(match);
        world_ = world_of(match);
    }

    std::string finish() override {
        if (text_.empty()) throw support::BadInput("--hlt: the recording is cut off before the match begins");
        json::object frame = bare_frame(world_, statistics_);
        frame["entities"] = entities_json(world_);
        add_frame(frame);
        json::array players;
        for (HltStatistics& player : statistics_) {
            player.count_fleet(world_);
            players.emplace_back(player.to_json(world_));
        }
        const json::object statistics{{"execution_time", 0},
                                      {"map_total_halite", world_.halite_at_start()},
                                      {"number_turns", world_.progress().turns_played + 1},
                                      {"player_statistics", std::move(players)}};
        text_ += R"(],"game_statistics":)" + json::to_text(statistics) + ending_;
        return std::move(text_);
    }

private:
    void add_opening(const Match& match) {
        text_ = fmt::format(
            R"({{"ENGINE_VERSION":"1.2.2.finals","GAME_CONSTANTS":{},"REPLAY_FILE_VERSION":3,"full_frames":[{})",
            constants_text(match.exchange().offers[0].requests), json::to_text(bare_frame(world_, statistics_)));
        ending_ = fmt::format(R"(,"map_generator_seed":{},"number_of_players":{},"players":{},"production_map":{}}})",
                              worlds::halite::map_seed_of(match.setup().seed), statistics_.size(),
                              json::to_text(players_json(world_of(match))), json::to_text(map_json(world_)));
    }

    void add_turn(const Match& match) {
        const TurnRecord turn{world_, world_of(match), match.report().events()};
        for (HltStatistics& player : statistics_) player.count(turn);
        json::object frame = bare_frame(turn.after, statistics_);
        frame["cells"] = cells_json(turn.after);
        frame["entities"] = entities_json(turn.before);
        frame["events"] = events_json(turn);
        frame["moves"] = moves_json(turn.after, match.exchange().replies);
        add_frame(frame);
    }

    void add_frame(const json::object& frame) {
        text_ += ',' + json::to_text(frame);
        if (text_.size() > max_frames_bytes)
            throw support::BadInput("--hlt: by turn {} the match is over the limit of {} MiB of JSON",
                                    world_.progress().turns_played, max_frames_bytes >> 20);
    }

    World world_; ///< As it was before the exchange that is being added.
    std::vector<HltStatistics> statistics_;
    std::string text_;
    std::string ending_;
};

} // namespace

std::unique_ptr<HltWriter> make_hlt_writer(const Match& start) { return std::make_unique<Writer>(start); }

} // namespace arena::halite
