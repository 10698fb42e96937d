#include "bots/eight_d/champion/network.hpp"

#include "bots/eight_d/parts/member.hpp"

#include <charconv>
#include <stdexcept>

namespace bots::eight_d {

void Network::read(std::string_view text) {
    const char* next = text.data();
    const char* const end = next + text.size();
    for_each_row([&](auto& row) {
        for (float& weight : row) {
            int number = 0;
            const auto [after, error] = std::from_chars(next, end, number);
            if (error != std::errc() || after == end) throw std::invalid_argument("the champion has too few weights");
            weight = static_cast<float>(number) / file_scale;
            next = after + 1;
        }
    });
    if (next != end) throw std::invalid_argument("the champion has too many weights");
}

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
