#include "arena/runner/event_log.hpp"

#include "support/text.hpp"

namespace arena {

constexpr std::uint64_t max_event_log_bytes = 256 << 20;

EventLog::EventLog(const std::string& path) : file_(path, max_event_log_bytes) {}

void EventLog::after_exchange(const Match& match) {
    for (const worlds::Event& event : match.report().events())
        file_.append(fmt::format("turn {} seat {} {}: {}\n", match.exchange().turn, event.seat,
                                 support::printable(event.kind), support::printable(event.text)));
    file_.flush();
}

} // namespace arena
