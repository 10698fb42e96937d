#include "worlds/botwar/world.hpp"

namespace worlds::botwar {

void World::move(int index, Offset direction, ExchangeReport& report) {
    Bot& mover = bots_[index];
    const Position target = board_.wrapped(mover.at + direction.signs());
    if (target == mover.at) return;
    const Tile tile = board_[target];
    if (!tile.is(glyph::empty) && !(tile.is_bot() ? run_into_bot(mover, bots_[board_.occupant(target)], report)
                                                  : run_into_thing(mover, target, report)))
        return;
    board_.clear(std::exchange(mover.at, target));
    board_.put(target, mover.tile(), index);
}

bool World::run_into_thing(Bot& mover, Position target, ExchangeReport& report) {
    const auto eat = [&](std::string_view deed, Energy amount, Figure source) {
        tell("eat", Weight::unlisted, mover, deed, amount, report);
        gain(mover, amount, source, report);
        return true;
    };
    const Tile tile = board_[target];
    if (tile.is(glyph::zugar)) return eat("eats a Zugar", zugar_energy, Figure::energy_zugars);
    if (tile.is(glyph::toxifera)) return eat("eats a Toxifera", toxifera_energy, Figure::energy_toxifera);
    if (tile.is(glyph::fluppet)) {
        remove(beasts_[board_.occupant(target)]);
        return eat("catches a Fluppet", fluppet_energy, Figure::energy_fluppets);
    }
    bonk(mover, target, report);
    if (tile.is(glyph::snorg)) {
        const Energy loss = rules_.snorgs_bite_back ? bite_energy : 0;
        tell("bite", weight_of_harm(mover), mover, "walks into a Snorg", -loss, report);
        gain(mover, -loss, Figure::energy_snorgs, report);
        wound(beasts_[board_.occupant(target)], bite_energy);
    } else if (rules_.walls_hurt) {
        tell("stun", Weight::minor, mover, "is stunned by a wall", -wall_energy, report);
        gain(mover, -wall_energy, Figure::energy_walls, report);
        mover.stunned_until = time() + stun_steps;
    }
    return false;
}

bool World::run_into_bot(Bot& mover, Bot& other, ExchangeReport& report) {
    const bool friends = mover.player == other.player;
    const auto vanish = [&](Bot& mini) {
        decorate(mini, {.kind = Decoration::Kind::puff, .at = mini.at}, report);
        remove(mini, friends ? Figure::minis_returned : Figure::minis_lost);
    };
    if (mover.is_master() != other.is_master()) {
        Bot& master = mover.is_master() ? mover : other;
        Bot& mini = mover.is_master() ? other : mover;
        const Energy amount = friends ? mini.energy : captured_mini_energy;
        tell(friends ? "absorb" : "capture", friends ? Weight::minor : Weight::normal, master,
             friends ? "takes in" : "captures", amount, report, &mini);
        // What a mini-bot brings home is not lost, so its gain and its loss cancel out.
        gain(master, amount, friends ? Figure::energy_lost_minis : Figure::energy_captures, report);
        vanish(mini);
        return mover.is_master();
    }
    if (friends || mover.is_master()) {
        bonk(mover, other.at, report);
    } else {
        tell("annihilate", Weight::minor, mover, "is destroyed with", 0, report, &other);
        vanish(mover);
        vanish(other);
    }
    return false;
}

void World::bonk(Bot& mover, Position target, ExchangeReport& report) {
    std::size_t& stored_bytes = players_[mover.player].stored_bytes;
    stored_bytes -= mover.properties.text().size();
    mover.properties.collide(way_between(mover.at, target));
    stored_bytes += mover.properties.text().size();
    if (report.narrating() && !board_[target].is_beast())
        decorate(mover, {.kind = Decoration::Kind::bonk, .at = target}, report);
}

} // namespace worlds::botwar
