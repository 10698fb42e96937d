#pragma once

#include "arena/match/match.hpp"
#include "arena/process/log_file.hpp"

namespace arena {

/// Writes a line for each event, among them the reasons for refusals, which the wire does not give.
class EventLog final : public Spectator {
public:
    explicit EventLog(const std::string& path);

    bool wants_events() const override { return true; }
    void after_exchange(const Match& match) override;

private:
    LogFile file_;
};

} // namespace arena
