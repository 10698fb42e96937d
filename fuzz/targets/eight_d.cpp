// The text of 8D, as a request and as answers.

#include "protocol/eight_d.hpp"
#include "harness.hpp"
#include "support/text.hpp"
#include "worlds/eight_d/rules.hpp"

void fuzz::take(std::string_view input) {
    namespace wire = protocol::eight_d;
    if (const auto request = wire::parse_request(input)) {
        std::string text;
        wire::append_request(text, *request);
        require(wire::parse_request(text) == request, "a request reads back as it was written");
    }
    for (const std::string_view line : support::split(input, '\n')) {
        const std::string text = wire::format_command(wire::parse_command(line));
        require(wire::format_command(wire::parse_command(text)) == text, "a command reads back as it was written");
    }
    const worlds::Rules& rules = worlds::eight_d::rules();
    play(rules, setup_of(rules, "side=2,team_size=8,bonuses=0.5,health=50", 8), input);
}
