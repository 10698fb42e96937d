#include "arena/batch/start_failures.hpp"

#include "support/output.hpp"

#include <bit>

namespace arena {
namespace {

constexpr int failures_to_give_up = 3;

} // namespace

void StartFailures::note(const Result& result) {
    std::map<std::string, const Result::Player*> bots;
    for (const Result::Player& player : result.players) bots.emplace(player.name, &player);
    for (const auto& [name, player] : bots) {
        Record& record = by_name_[name];
        const bool waited_for = player->status == Status::timed_out || player->skips > 0;
        if (!player->never_played())
            record = {};
        else if (waited_for && ++record.failures_running == failures_to_give_up)
            support::complain(fmt::format(
                "warning: {} gave no answer in {} matches running, and forfeits, but for a new try now and then", name,
                failures_to_give_up));
    }
}

void StartFailures::apply(std::vector<Entrant>& entrants) {
    std::map<std::string, bool> forfeits;
    for (Entrant& entrant : entrants) {
        Record& record = by_name_[entrant.name];
        if (record.failures_running < failures_to_give_up) continue;
        // It may only have met a busy machine. Each failed try doubles the forfeits before the next.
        if (!forfeits.contains(entrant.name)) forfeits[entrant.name] = !std::has_single_bit(++record.matches_since);
        if (forfeits[entrant.name])
            entrant.launch =
                forfeiting(fmt::format("it gave no answer in {} matches running", record.failures_running));
    }
}

} // namespace arena
