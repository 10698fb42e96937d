#include "bots/behaviours/halite/player.hpp"

#include "bots/behaviours/engine.hpp"
#include "bots/behaviours/halite/vessel.hpp"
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
    Player(const Plan& plan, std::uint32_t seed, wire::Init init) : engine_(plan, seed), chart_(std::move(init)) {}

    /// The ships go first, so that the shipyard knows what they leave of the bank, and whether one will be in its way.
    std::vector<wire::Command> turn(wire::Frame frame, std::string& log) {
        chart_.update(std::move(frame));
        engine_.atlas().set_added(chart_.places());
        Fleet fleet{chart_, chart_.me().bank, std::vector<bool>(chart_.map().cells())};
        std::vector<Wish> wishes = muster(fleet);
        for (Wish& wish : wishes) tick(ships_[wish.ship->id], fleet, wish, log);

        const Traffic traffic(chart_, wishes);
        std::vector<wire::Command> commands;
        for (std::size_t index = 0; index < wishes.size(); ++index) {
            const wire::ShipId id = wishes[index].ship->id;
            if (wishes[index].builds) commands.emplace_back(wire::Construct{id});
            if (traffic.move(index) != wire::Direction::still)
                commands.emplace_back(wire::Move{id, traffic.move(index)});
        }

        fleet.shipyard_is_clear = !traffic.will_hold_a_ship(chart_.shipyard());
        Wish none;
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

    /// Forgets the ships that are gone, and gives an empty wish for each of the rest, oldest first.
    std::vector<Wish> muster(Fleet& fleet) {
        std::vector<Wish> wishes;
        for (const wire::Ship& ship : chart_.me().ships) wishes.push_back({&ship});
        const auto id_of = [](const Wish& wish) { return wish.ship->id; };
        std::ranges::sort(wishes, {}, id_of);
        std::erase_if(ships_,
                      [&](const auto& entry) { return !std::ranges::binary_search(wishes, entry.first, {}, id_of); });
        for (const auto& [id, member] : ships_)
            if (member.memory.claim) fleet.claimed[chart_.map().cell_number(*member.memory.claim)] = true;
        return wishes;
    }

    void tick(Member& member, Fleet& fleet, Wish& wish, std::string& log) {
        Vessel vessel(fleet, member.memory, wish);
        engine_.tick(member.unit, vessel);
        member.unit.describe(stack_);
        if (stack_ == member.logged) return;
        member.logged = stack_;
        log += wish.ship != nullptr ? fmt::format("ship {}: {}\n", wish.ship->id, stack_)
                                    : fmt::format("shipyard: {}\n", stack_);
    }

    Engine engine_;
    Chart chart_;
    Member shipyard_;
    std::map<wire::ShipId, Member> ships_;
    std::string stack_;
};

void play(const Plan& plan, std::uint32_t seed, Wires wires) {
    std::optional<wire::Init> init = wire::read_init(wires.input);
    if (!init) return;
    Player player(plan, seed, *init);
    wires.output << support::printable(plan.name) << '\n' << std::flush;
    while (std::optional<wire::Frame> frame = wire::read_frame(wires.input, *init)) {
        std::string log;
        const std::vector<wire::Command> commands = player.turn(std::move(*frame), log);
        wires.log << log << std::flush;
        wires.output << wire::format_commands(commands) << '\n' << std::flush;
    }
}

} // namespace

const Adapter& adapter() {
    static const Adapter declared{vocabulary(), play};
    return declared;
}

} // namespace bots::behaviours::halite
