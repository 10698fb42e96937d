// The text of Halite, as an opening with frames and as answers.

#include "protocol/halite.hpp"
#include "harness.hpp"
#include "worlds/halite/rules.hpp"

void fuzz::take(std::string_view input) {
    namespace wire = protocol::halite;
    std::string_view rest = input;
    for (std::string_view text; const auto command = wire::take_command(rest, text);) {
        if (std::holds_alternative<wire::Malformed>(*command)) break;
        const std::string written = wire::format_commands({&*command, 1});
        std::string_view line = written;
        require(wire::take_command(line, text) == command, "a command reads back as it was written");
    }
    feed_bot("halite/fleet", input);
    const worlds::Rules& rules = worlds::halite::rules();
    play(rules, setup_of(rules, "width=4,height=3", 24), input);
}
