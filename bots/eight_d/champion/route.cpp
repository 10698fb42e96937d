#include "bots/eight_d/champion/route.hpp"

#include <queue>

namespace bots::champion {
namespace {

// Costs are in tenths of a turn.
constexpr int air_cost = 10;
constexpr int unknown_cost = 16;
constexpr int digging_cost = 28;
constexpr int burning_cost = 70;
constexpr int threat_cost = 200;
constexpr int unseen_post_cost = 30;
constexpr int near_centre_cost = 15;
constexpr int enemy_wall_cost = 80;
constexpr int taken_cost = 100;
constexpr int soon_unsafe_cost = 300;
constexpr int later_unsafe_cost = 40;
constexpr int max_expansions = 250;

class RouteSearch {
public:
    RouteSearch(const Rules& rules, const Knowledge& known, Turn now, const Destination& destination, const Cell& hub)
        : rules_(&rules), known_(&known), now_(now), destination_(destination), hub_(hub) {}

    /// A*, which settles for the nearest cell that it has reached if the way is too long to finish.
    std::optional<Direction> run(unsigned variety) {
        add({.cell = known_->here()});
        Node nearest = open_.top();
        for (int expansions = 0; !open_.empty() && expansions < max_expansions;) {
            const Node node = open_.top();
            open_.pop();
            if (node.ends) return node.first;
            if (node.cost > cheapest_[node.cell.key()]) continue;
            ++expansions;
            if (steps_left(node.cell) < steps_left(nearest.cell)) nearest = node;
            for (int turned = 0; turned < wire::direction_count; ++turned) {
                const Direction step = directions[(turned * (variety / 16 | 1) + variety) % wire::direction_count];
                const Cell next = node.cell + step;
                if (const std::optional<int> cost = cost_of(next, node.cost))
                    add({.cell = next, .cost = node.cost + *cost, .first = node.first.value_or(step)});
            }
        }
        return best_end_.value_or(nearest).first;
    }

private:
    struct Node {
        Cell cell;
        int cost = 0;
        std::optional<Direction> first;
        bool ends = false; ///< The way stops here.
        int estimate = 0;
        int order = 0;

        bool operator<(const Node& other) const {
            return std::pair(other.estimate, order) < std::pair(estimate, other.order);
        }
    };

    int steps_left(const Cell& cell) const {
        return std::abs(distance(cell, destination_.cell) - (destination_.enter ? 0 : 1));
    }

    void add(Node node) {
        const auto [cheapest, is_new] = cheapest_.try_emplace(node.cell.key(), node.cost);
        if (!is_new && cheapest->second <= node.cost) return;
        cheapest->second = node.cost;
        node.estimate = node.cost + unknown_cost * steps_left(node.cell);
        node.order = ++added_;
        open_.push(node);
        if (steps_left(node.cell) > 0 && !destination_.is_crowded) return;
        node.ends = true;
        node.estimate += cost_of_staying(node.cell);
        node.order = ++added_;
        open_.push(node);
        if (steps_left(node.cell) == 0 && (!best_end_ || node.estimate < best_end_->estimate)) best_end_ = node;
    }

    std::optional<int> cost_of(const Cell& cell, int cost_so_far) const {
        if (!rules_->is_inside(cell) || std::ranges::count(known_->threats(), cell) > 0) return std::nullopt;
        if (cell == destination_.cell ? !destination_.enter : cell == rules_->centre() || cell == hub_)
            return std::nullopt;
        int cost = (destination_.is_crowded ? air_cost : threat_cost) * known_->threats_next_to(cell);
        // Enemies gather around the centre.
        if (destination_.cell != rules_->centre())
            cost += std::max(0, 4 - distance(cell, rules_->centre())) * near_centre_cost;
        for (const Cell& post : known_->unseen_posts_next_to(cell))
            if (post != destination_.preferred && post != destination_.cell && rules_->is_safe(post, now_))
                cost += unseen_post_cost;
        if (!rules_->is_safe(cell, now_ + 1)) cost += burning_cost;
        switch (known_->content(cell)) {
        case Knowledge::Content::unknown: return cost + unknown_cost;
        case Knowledge::Content::air: return cost + air_cost;
        case Knowledge::Content::filled:
            return cost + (known_->enemy_walls().contains(cell) ? enemy_wall_cost : digging_cost);
        default: return cost_so_far == 0 ? std::nullopt : std::optional(cost + taken_cost);
        }
    }

    int cost_of_staying(const Cell& cell) const {
        const Turn soon = now_ + turns_of_warning;
        return taken_cost * steps_left(cell) + (cell == destination_.preferred.value_or(cell) ? 0 : taken_cost) +
               (rules_->is_safe(cell, std::min(soon, destination_.until)) ? 0 : soon_unsafe_cost) +
               (rules_->is_safe(cell, destination_.until) ? 0 : later_unsafe_cost);
    }

    const Rules* rules_;
    const Knowledge* known_;
    Turn now_;
    Destination destination_;
    Cell hub_;
    std::priority_queue<Node> open_;
    boost::unordered_flat_map<std::uint64_t, int> cheapest_;
    std::optional<Node> best_end_;
    int added_ = 0;
};

} // namespace

std::optional<Direction> first_step(const Rules& rules, const Knowledge& known, Turn now,
                                    const Destination& destination, const Cell& hub, unsigned variety) {
    return RouteSearch(rules, known, now, destination, hub).run(variety);
}

} // namespace bots::champion
