#include "tui/botwar/autopilot.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tui::botwar {
namespace {

namespace wire = protocol::botwar;
namespace glyph = wire::glyph;
using wire::Offset;

constexpr int fuse_distance = 2;
constexpr int blast_size = 4;
constexpr std::string_view homeward = "home";

bool rival_is_near(std::string_view view) {
    for (int y = -fuse_distance; y <= fuse_distance; ++y)
        for (int x = -fuse_distance; x <= fuse_distance; ++x)
            if (const char cell = seen_at(view, {x, y}); cell == glyph::other_master || cell == glyph::other_mini)
                return true;
    return false;
}

/// The harmless step that leads nearest to the goal.
Offset step_towards(Offset goal, std::string_view view) {
    constexpr std::array harmless{glyph::empty, glyph::zugar, glyph::fluppet, glyph::own_master};
    const auto distance = [&](Offset step) { return std::hypot(goal.x - step.x, goal.y - step.y); };
    Offset best;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            if (std::ranges::count(harmless, seen_at(view, {x, y})) > 0 && distance({x, y}) < distance(best))
                best = {x, y};
    return best;
}

} // namespace

char seen_at(std::string_view view, Offset way) {
    const auto side = static_cast<int>(std::sqrt(view.size()));
    const int radius = side / 2;
    if (view.empty() || std::abs(way.x) > radius || std::abs(way.y) > radius) return glyph::hidden;
    return view[(way.y + radius) * side + way.x + radius];
}

std::optional<std::string> autopilot(std::string_view request) {
    const std::optional<wire::Message> message = wire::parse_message(support::take_until(request, '\n'));
    const auto* react = message ? std::get_if<wire::React>(&*message) : nullptr;
    if (react == nullptr) return "";
    if (react->generation == 0) return std::nullopt;

    std::string answer;
    const std::optional<std::string_view> heading = wire::find_value(react->properties, "heading");
    if (!heading) return answer;
    if (rival_is_near(react->view))
        wire::append_command(answer, wire::Explode{blast_size});
    else if (heading == homeward)
        wire::append_command(answer, wire::Move{step_towards(react->master.value_or(Offset{}), react->view)});
    else if (react->collision)
        wire::append_command(answer, wire::Set{{{"heading", homeward}}});
    else
        answer = "Move(direction=" + std::string(*heading) + ')';
    return answer;
}

} // namespace tui::botwar
