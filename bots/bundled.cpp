#include "bots/bundled.hpp"

#include "bots/behaviours/adapter.hpp"
#include "bots/embedded.hpp"
#include "bots/halite/prospector/prospector.hpp"

#include <initializer_list>
#include <iostream>

#include <fmt/format.h>

namespace bots {
namespace {

/// The directive makes Perl's errors name the file and line in the source tree.
std::string perl_source(std::string_view folder, std::string_view file) {
    const auto path = fmt::format("{}/{}", folder, file);
    return fmt::format("\n#line 1 \"bots/{}\"\n{}\n", path, embedded(path));
}

/// Runs a script with no file on disk: its modules go ahead of it, marked as loaded so that `use` does not search.
std::vector<std::string> perl(std::string_view folder, std::string_view script,
                              std::initializer_list<std::string_view> modules) {
    auto program = fmt::format("BEGIN {{ $0 = '{}' }}", script);
    for (const auto module : modules) {
        program += fmt::format("BEGIN {{ $INC{{'{}'}} = 1; {} }}", module, perl_source(folder, module));
    }
    return {"perl", "-e", program + perl_source(folder, script)};
}

Bundled::Function toml(std::string_view game, std::string_view name) {
    return [=] {
        behaviours::play(*behaviours::find_adapter(game),
                         behaviours::embedded_sources(fmt::format("{}/{}", game, name)));
    };
}

Bundled::Function on_standard_streams(void (*play)(std::istream&, std::ostream&)) {
    return [play] {
        std::ios::sync_with_stdio(false);
        play(std::cin, std::cout);
    };
}

} // namespace

std::vector<Bundled> bundled(std::string_view game) {
    std::vector<Bundled> all = {
        {"8d", "walker", "Wanders and digs, and harms nobody", perl("eight_d", "walker.pl", {"EightD.pm"})},
        {"8d", "hunter", "Finds the centre, sweeps around it and hits the weakest enemy",
         perl("eight_d", "hunter.pl", {"EightD.pm", "Compass.pm"})},
        {"8d", "builder", "Scouts, walls enemies off, signals to its team and takes bonuses",
         perl("eight_d", "builder.pl", {"EightD.pm", "Compass.pm"})},
        {"botwar", "forager", "Finds paths to food and avoids harm", perl("botwar", "forager.pl", {"Botwar.pm"})},
        {"botwar", "raider", "Sends out gatherers that come home, and fires missiles",
         perl("botwar", "raider.pl", {"Botwar.pm"})},
        {"botwar", "swarm", "Breeds hundreds of mini-bots that graze and bring it home; only TOML",
         toml("botwar", "swarm")},
        {"halite", "miner", "Mines nearby, returns when full and never hits its own ships",
         perl("halite", "miner.pl", {"Halite.pm"})},
        {"halite", "fleet", "Mines the best cells in reach and builds dropoffs; only TOML", toml("halite", "fleet")},
        {"halite", "prospector", "Plans dropoffs, simulates its mining and weighs every collision",
         on_standard_streams(prospector::play)},
    };
    std::erase_if(all, [&](const Bundled& bot) { return bot.game != game; });
    return all;
}

} // namespace bots
