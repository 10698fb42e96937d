#include "bots/eight_d/champion/senses.hpp"

namespace bots::eight_d {
namespace {

Fact<4> age_of(Turn turns) { return graded<2, 6, 40>(turns); }

/// A cell that the bot has in mind.
class Landmark {
public:
    Landmark(const Cell& cell, const Cell& here) : cell_(cell), here_(here), steps_(distance(here, cell)) {}

    int steps() const { return steps_; }
    bool lies(Direction side) const { return (cell_[side.axis()] - here_[side.axis()]) * side.sign() > 0; }
    /// How far it is now, and whether a step leads towards it.
    template <int most>
    Fact<2 * (most + 1)> from(Direction side) const {
        return up_to<most>(steps_) * yes_no(lies(side));
    }

private:
    Cell cell_;
    Cell here_;
    int steps_;
};

class Describer : Senses {
public:
    explicit Describer(const Senses& senses) : Senses(senses) {
        for (const Direction side : directions) {
            teammates_ += seen.is_teammate(side) ? 1 : 0;
            enemies_ += seen.is_enemy(side) ? 1 : 0;
            new_holes_ += around[side].is_hole() && around[side].since == seen.turn ? 1 : 0;
            holes_ += around[side].is_hole() && around[side].since + 4 > seen.turn ? 1 : 0;
        }
        for (int rank = 0; rank < squad_size; ++rank) {
            if (rank == plan.rank()) continue;
            if (orders_.has_posts()) note_post(orders_.posts[rank], false);
            if (is_change_within(3)) note_post(plan.next_orders().posts[rank], true);
        }
    }

    /// It stays in the core, but hits an enemy outside.
    bool may_act_on(Direction side) const {
        return seen.is_enemy(side) || (seen.is_inside(side) && here[side.axis()] - rules.side / 2 != side.sign());
    }

    Rows<9> facts_about(Direction direction) const {
        const Surroundings::Side& side = around[direction];
        const Fact<4> content{static_cast<int>(side.content)};
        const bool is_bot = side.content == Content::teammate || side.content == Content::enemy;
        const bool is_inwards = centre_.lies(direction);
        const bool is_core = is_inwards || here[direction.axis()] == rules.side / 2;
        const Memory::Traces traces = is_core ? memory.traces(direction) : Memory::Traces{};
        const Fact closes_in = up_to<4>(direction.axis() - (axis_count - open_) + 1);
        const Fact fight =
            is_bot ? wound(side.health_lost) * yes_no(struck_ == direction) * yes_no(side.health <= memory.enemy.health)
                   : Fact<16>{0};
        return rows_of<Situation::side_rows>(
            content * Fact<6>{static_cast<int>(side.past)} * graded<1, 2, 3, 5, 8>(seen.turn - side.since),
            content * (is_bot ? strength(side.health) : Fact<8>{0}),
            Fact<wire::direction_count>{plan.in_mirror(direction).index} * yes_no(is_inwards),
            closes_in * centre_.from<4>(direction),
            post_.from<2>(direction) * yes_no(next_post_.lies(direction)) * countdown_,
            up_to<3>(cover_[direction.index]) * claims_[direction.index] * motion_,
            enemy_.from<4>(direction) * age_of(seen.turn - memory.enemy.turn),
            teammate_.from<3>(direction) * age_of(seen.turn - memory.teammate.turn),
            is_bot ? Fact<32>{fight.value}
                   : Fact<32>{16 + (age_of(seen.turn - traces.enemy) * age_of(seen.turn - traces.work)).value});
    }

    Rows<19> own_facts() const {
        const Fact<squad_size> rank{plan.rank()};
        const Fact stage = Fact<8>{std::min(open_, 6)};
        const Fact time_left =
            graded<2, 3, 4, 6, 9, 14, 22, 36>(rules.next_narrowing(seen.turn).value_or(seen.turn + 99) - seen.turn);
        const Fact<5> verb{static_cast<int>(last.index())};
        return rows_of<Situation::own_rows>(
            strength(seen.health) * up_to<3>(enemies_), stage * time_left * yes_no(orders_.has_posts()),
            stage * motion_, stage * up_to<4>(centre_.steps()), stage * rank,
            up_to<2>(distance(here, rules.nearest_safe(here, seen.turn))) * wound(memory.health_lost),
            offset(axis_count - 1) * offset(axis_count - 2) * rank,
            offset(axis_count - 3) * offset(axis_count - 4) * rank,
            countdown_ * up_to<3>(post_.steps()) * up_to<2>(next_post_.steps()),
            up_to<3>(distance(post_cell_, rules.centre())) * up_to<2>(post_.steps()) * motion_,
            graded<1, 2, 3, 6, 12>(seen.turn - around.arrived()) * up_to<2>(teammates_), verb * yes_no(seen.refused),
            strength(memory.enemy.health) * age_of(seen.turn - memory.enemy.turn),
            up_to<2>(memory.visits) * up_to<2>(memory.finds) * up_to<1>(memory.ambushes),
            up_to<2>(memory.kills) * graded<20, 60>(seen.turn - memory.teammate.turn),
            graded<2, 3, 4, 5>(rules.team_size) * yes_no(rules.side == 2), up_to<3>(new_holes_) * up_to<3>(holes_),
            up_to<2>(distance(memory.enemy.cell, post_cell_)) * age_of(seen.turn - memory.enemy.turn),
            graded<5, 10, 15, 20, 30, 40, 50, 60, 80>(scaled(seen.health)) * up_to<2>(open_) *
                up_to<2>(centre_.steps()));
    }

private:
    /// Health as it would be with the default damage.
    std::int64_t scaled(std::int64_t health) const {
        return std::min<std::int64_t>(health, 1 << 30) * 80 / std::max(1, rules.damage_min + rules.damage_max);
    }
    Fact<8> strength(std::int64_t health) const { return graded<10, 20, 32, 45, 60, 80, 100>(scaled(health)); }
    Fact<4> wound(std::int64_t health_lost) const { return graded<1, 15, 66>(scaled(health_lost)); }
    /// Where it is along an axis, in the team's mirror.
    Fact<3> offset(int axis) const {
        return up_to<2>(1 + (here[axis] - rules.side / 2) * plan.in_mirror(along(axis, 1)).sign());
    }
    bool is_change_within(Turn turns) const {
        return orders_.end - seen.turn <= turns && plan.next_orders().has_posts();
    }
    /// Marks the neighbours that are a teammate's post, now or soon, and those that are next to its present one.
    void note_post(const Cell& cell, bool is_next) {
        const Landmark post(cell, here);
        if (post.steps() > (is_next ? 1 : 2)) return;
        for (const Direction side : directions) {
            if (!post.lies(side)) continue;
            if (post.steps() == 2)
                ++cover_[side.index];
            else
                claims_[side.index] = {is_next ? 2 : 1};
        }
    }

    int open_ = rules.open_axes(seen.turn);
    int teammates_ = 0;
    int enemies_ = 0;
    int new_holes_ = 0;
    int holes_ = 0;
    std::array<int, wire::direction_count> cover_{};
    std::array<Fact<3>, wire::direction_count> claims_{};
    std::optional<Direction> struck_ = aim_of<wire::Attack>(last);
    Landmark centre_{rules.centre(), here};
    const Plan::Orders& orders_ = plan.orders();
    Cell post_cell_ = orders_.has_posts() ? orders_.posts[plan.rank()] : here;
    Cell next_cell_ = is_change_within(9) ? plan.next_orders().posts[plan.rank()] : post_cell_;
    Fact<3> motion_{orders_.tactic.is_marching() ? 2 : static_cast<int>(orders_.has_posts())};
    Fact<6> countdown_ = graded<1, 2, 3, 4, 7>(next_cell_ != post_cell_ ? orders_.end - seen.turn : 0);
    Landmark post_{post_cell_, here};
    Landmark next_post_{next_cell_, here};
    Landmark enemy_{memory.enemy.turn == Memory::long_ago ? here : memory.enemy.cell, here};
    Landmark teammate_{memory.teammate.turn == Memory::long_ago ? here : memory.teammate.cell, here};
};

} // namespace

void describe(const Senses& senses, Situation& situation) {
    const Describer describer(senses);
    situation.facts = describer.own_facts();
    situation.side_count = 0;
    for (const Direction side : directions)
        if (describer.may_act_on(side))
            situation.sides[situation.side_count++] = {side, senses.seen[side], describer.facts_about(side)};
}

} // namespace bots::eight_d
