#include "bots/eight_d/champion/network.hpp"

#include "bots/eight_d/parts/member.hpp"

namespace bots::eight_d {

void Network::think(const Situation& situation, Thought& thought) const {
    SideVector pool{};
    for (int side = 0; side < situation.side_count; ++side) {
        SideVector sum{};
        for (const int row : situation.sides[side].facts) add(sum, side_facts[row]);
        thought.sides[side] = sum;
        add(pool, positive_part(sum), pooling);
    }
    thought.pool = pool;

    Context context{};
    for (const int row : situation.facts) add(context, own_facts[row]);
    for (int unit = 0; unit < side_width; ++unit) add(context, pool_to_context[unit], thought.pool[unit]);
    thought.context = positive_part(context);
    SideVector advice{};
    for (int unit = 0; unit < context_width; ++unit) add(advice, context_to_advice[unit], thought.context[unit]);
    thought.advice = advice;

    auto& chances = thought.chances;
    chances.fill(-1e6F);
    chances[wait] = dot(thought.context, wait_rating);
    for (int side = 0; side < situation.side_count; ++side) {
        SideVector sum = advice;
        add(sum, thought.sides[side]);
        sum = positive_part(sum);
        for (int verb = 0; verb < verbs_for(situation.sides[side].content); ++verb)
            chances[verbs * side + verb] = dot(sum, verb_ratings[verb]);
    }
    make_chances(chances);
}

wire::Command command_of(const Situation& situation, int choice) {
    if (choice == Network::wait) return wire::Wait{};
    const Direction side = situation.sides[choice / Network::verbs].direction;
    const int verb = choice % Network::verbs;
    if (verb == Network::place) return wall(side);
    return verb == Network::move ? wire::Command(wire::Move{side}) : wire::Attack{side};
}

} // namespace bots::eight_d
