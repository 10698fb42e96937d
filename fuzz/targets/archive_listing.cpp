// What bsdtar lists of an archive, whose names and sizes are a stranger's.

#include "arena/entrant/archive_listing.hpp"
#include "harness.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

void fuzz::take(std::string_view input) {
    const auto until = [&](char end) -> std::optional<std::string> {
        if (input.find(end) == std::string_view::npos) return std::nullopt;
        return std::string(support::take_until(input, end));
    };
    for (const arena::ArchiveMember& member : arena::read_listing(until, 256 << 20))
        require(support::lies_within(support::plain_path("/top" / member.name), "/top"),
                "a member stays in the folder");
}
