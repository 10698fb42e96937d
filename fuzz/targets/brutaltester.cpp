// The output of a brutaltester-old referee, and after a form feed its standard error.

#include "arena/referee/old_protocol.hpp"
#include "harness.hpp"
#include "protocol/referee.hpp"
#include "support/text.hpp"

void fuzz::take(std::string_view input) {
    constexpr int players = 3;
    std::string_view output = support::take_until(input, '\f');
    arena::OldProtocol old(players);
    old.take_stderr(input);
    while (!output.empty() && !old.ended()) {
        if (!old.take_line(support::take_until(output, '\n'))) continue;
        try {
            require(protocol::referee::parse_message(old.take_message(), players).end.has_value() == old.ended(),
                    "only ###End ends the match");
        } catch (const protocol::referee::BadMessage&) {
            require(false, "a translation is a valid message");
        }
    }
}
