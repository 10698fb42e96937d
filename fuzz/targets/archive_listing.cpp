// What bsdtar lists of an archive, whose names and sizes are a stranger's.

#include "arena/entrant/archive_listing.hpp"
#include "arena/files/paths.hpp"
#include "harness.hpp"
#include "support/text.hpp"

void fuzz::take(std::string_view input) {
    const auto until = [&](char end) -> std::optional<std::string> {
        if (input.find(end) == std::string_view::npos) return std::nullopt;
        return std::string(support::take_until(input, end));
    };
    for (const arena::ArchiveMember& member : arena::read_listing(until))
        require(arena::lies_within(arena::plain_path("/top" / member.name), "/top"), "a member stays in the folder");
}
