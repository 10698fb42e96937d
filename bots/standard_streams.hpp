#pragma once

#include <functional>
#include <iosfwd>

namespace bots {

/// The streams of a bot's process.
struct Streams {
    std::istream& input;
    std::ostream& output;
    std::ostream& log;
};

/// Runs a bot's loop, which returns at the end of its input or at a message that it cannot read. Throws BadInput in the
/// second case, and as soon as a line is longer than any that a match sends.
void play_on_standard_streams(const std::function<void(Streams)>& play);

} // namespace bots
