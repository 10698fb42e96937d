#include "tui/view.hpp"

#include <algorithm>

namespace tui {

std::optional<PlayerId> View::owner_of(std::string_view word, const Snapshot& snapshot) const {
    for (const std::string_view name : {word, word.substr(0, word.find('/'))})
        if (const auto found = std::ranges::find(snapshot.players, name, &Snapshot::Player::name);
            found != snapshot.players.end())
            return static_cast<PlayerId>(found - snapshot.players.begin());
    return std::nullopt;
}

Weight View::weight_of_any(std::string_view event_kind) const {
    if (event_kind == worlds::fault_kind) return Weight::major;
    return event_kind == worlds::refusal_kind ? Weight::minor : weight(event_kind);
}

} // namespace tui
