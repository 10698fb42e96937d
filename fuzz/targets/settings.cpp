// A file of settings, for each game in turn. One that is accepted is played with.

#include "arena/games/games.hpp"
#include "harness.hpp"
#include "support/bad_input.hpp"

#include <algorithm>

namespace {

/// It would take up the fuzzer's time.
bool makes_a_large_world(const worlds::Settings::Entry& entry) {
    const auto* number = std::get_if<std::int64_t>(&entry.value);
    const std::string& name = entry.spec->name;
    return number != nullptr && *number > 128 && (name == "width" || name == "height" || name == "walls");
}

} // namespace

void fuzz::take(std::string_view input) {
    for (const arena::Game& game : arena::games()) {
        worlds::Setup setup = setup_of(game.rules, "", 2);
        try {
            setup.settings.parse_toml(input, "file");
        } catch (const support::BadInput& error) {
            require(std::string_view(error.what()).starts_with("file:"), "an error names the file");
            continue;
        }
        if (std::ranges::none_of(setup.settings.entries(), makes_a_large_world)) play(game.rules, std::move(setup), "");
    }
}
