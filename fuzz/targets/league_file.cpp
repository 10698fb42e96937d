// The settings of a league, which must come back the same from the file that is written of them.

#include "arena/league/league_folder.hpp"
#include "harness.hpp"

void fuzz::take(std::string_view input) {
    const std::string text = arena::league_file_text(arena::parse_league_file(input, "league.toml"));
    require(arena::league_file_text(arena::parse_league_file(text, "league.toml")) == text,
            "it is read as it was written");
}
