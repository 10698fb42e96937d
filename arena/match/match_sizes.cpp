#include "arena/match/match_sizes.hpp"

#include "protocol/limits.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace arena {

MatchSizes MatchSizes::checked(std::string_view what, std::vector<int> sizes) {
    if (sizes.empty()) throw support::BadInput("{} has no number", what);
    for (const int size : sizes) {
        if (std::ranges::count(sizes, size) > 1) throw support::BadInput("{} has {} twice", what, size);
        if (size == 1 && sizes.size() > 1)
            throw support::BadInput("{} cannot mix 1 with other sizes, since a bot alone has a score and no rating",
                                    what);
    }
    MatchSizes checked;
    checked.sizes_ = std::move(sizes);
    return checked;
}

MatchSizes MatchSizes::parse(std::string_view what, std::string_view text) {
    std::vector<int> sizes;
    for (const std::string_view item : support::split(text, ',')) {
        const std::optional<int> size = support::parse_number<int>(support::trim(item));
        if (!size || *size < 1 || *size > protocol::max_players)
            throw support::BadInput("{} must be a whole number, 1 to {}, or several as in 2,4, not '{}'", what,
                                    protocol::max_players, support::excerpt(text));
        sizes.push_back(*size);
    }
    return checked(what, std::move(sizes));
}

int MatchSizes::largest() const { return std::ranges::max(sizes_); }

std::string MatchSizes::text() const { return fmt::to_string(fmt::join(sizes_, ",")); }

worlds::Setup with_players(worlds::Setup setup, std::size_t players) {
    setup.names.resize(players, "bot");
    return setup;
}

} // namespace arena
