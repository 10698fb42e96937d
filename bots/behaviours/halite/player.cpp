#include "bots/behaviours/halite/player.hpp"

#include "bots/behaviours/engine.hpp"
#include "bots/behaviours/halite/ship_or_yard.hpp"
#include "bots/behaviours/halite/vocabulary.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ostream>

namespace bots::behaviours::halite {
namespace {

class Player {
public:
    Player(const Definition& definition, std::uint32_t seed, wire::Init init)
        : engine_(definition, seed), known_map_(std::move(init)) {}

    /// The ships go first, so that the shipyard knows what they leave of the bank, and whether one will be in its way.
    std::vector<wire::Command> turn(wire::Frame frame, std::string& log) {
        known_map_.update(std::move(frame));
        engine_.place_table().set_added(known_map_.places());
        Fleet fleet{known_map_, known_map_.me().bank, std::vector<bool>(known_map_.map().cells())};
        std::vector<MoveRequest> requests = blank_requests(fleet);
        for (MoveRequest& request : requests) tick(ships_[request.ship->id], fleet, request, log);

        const Traffic traffic(known_map_, requests);
        std::vector<wire::Command> commands;
        for (std::size_t index = 0; index < requests.size(); ++index) {
            const wire::ShipId id = requests[index].ship->id;
            if (requests[index].builds) commands.emplace_back(wire::Construct{id});
            if (traffic.move(index) != wire::Direction::still)
                commands.emplace_back(wire::Move{id, traffic.move(index)});
        }

        fleet.shipyard_is_clear = !traffic.will_hold_a_ship(known_map_.shipyard());
        MoveRequest none;
        tick(shipyard_, fleet, none, log);
        if (fleet.spawns) commands.emplace_back(wire::Spawn{});
        return commands;
    }

private:
    struct Member {
        Unit unit;
        Memory memory;
        std::string logged;
    };

    /// Forgets the ships that are gone, and gives an empty request for each of the rest, oldest first.
    std::vector<MoveRequest> blank_requests(Fleet& fleet) {
        std::vector<MoveRequest> requests;
        for (const wire::Ship& ship : known_map_.me().ships) requests.push_back({&ship});
        const auto id_of = [](const MoveRequest& request) { return request.ship->id; };
        std::ranges::sort(requests, {}, id_of);
        std::erase_if(ships_,
                      [&](const auto& entry) { return !std::ranges::binary_search(requests, entry.first, {}, id_of); });
        for (const auto& [id, member] : ships_)
            if (member.memory.claim) fleet.claimed[known_map_.map().cell_number(*member.memory.claim)] = true;
        return requests;
    }

    void tick(Member& member, Fleet& fleet, MoveRequest& request, std::string& log) {
        ShipOrYard ship_or_yard(fleet, member.memory, request);
        engine_.tick(member.unit, ship_or_yard);
        member.unit.describe(stack_);
        if (stack_ == member.logged) return;
        member.logged = stack_;
        log += request.ship != nullptr ? fmt::format("ship {}: {}\n", request.ship->id, stack_)
                                       : fmt::format("shipyard: {}\n", stack_);
    }

    Engine engine_;
    KnownMap known_map_;
    Member shipyard_;
    std::map<wire::ShipId, Member> ships_;
    std::string stack_;
};

void play(const Definition& definition, std::uint32_t seed, Streams streams) {
    std::optional<wire::Init> init = wire::read_init(streams.input);
    if (!init) return;
    Player player(definition, seed, *init);
    streams.output << support::printable(definition.name) << '\n' << std::flush;
    while (std::optional<wire::Frame> frame = wire::read_frame(streams.input, *init)) {
        std::string log;
        const std::vector<wire::Command> commands = player.turn(std::move(*frame), log);
        streams.log << log << std::flush;
        streams.output << wire::format_commands(commands) << '\n' << std::flush;
    }
}

} // namespace

const Adapter& adapter() {
    static const Adapter declared{vocabulary(), play};
    return declared;
}

} // namespace bots::behaviours::halite
