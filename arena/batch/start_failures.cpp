#include "arena/batch/start_failures.hpp"

#include "support/output.hpp"

namespace arena {
namespace {

constexpr int failures_to_give_up = 3;
/// A bot that has played before may only have met a busy machine.
constexpr int forfeits_between_tries = 10;

} // namespace

void StartFailures::note(const Result& result) {
    std::map<std::string, const Result::Player*> bots;
    for (const Result::Player& player : result.players) bots.emplace(player.name, &player);
    for (const auto& [name, player] : bots) {
        Record& record = by_name_[name];
        const bool waited_for = player->status == Status::timed_out || player->skips > 0;
        if (!player->never_played())
            record = {.has_played = true};
        else if (waited_for && ++record.failures_running == failures_to_give_up)
            support::complain(fmt::format("warning: {} gave no answer in {} games running, and forfeits from now on",
                                          name, failures_to_give_up));
    }
}

void StartFailures::apply(std::vector<Entrant>& entrants) {
    std::map<std::string, bool> forfeits;
    for (Entrant& entrant : entrants) {
        Record& record = by_name_[entrant.name];
        if (record.failures_running < failures_to_give_up) continue;
        if (!forfeits.contains(entrant.name))
            forfeits[entrant.name] = !record.has_played || ++record.forfeits % forfeits_between_tries != 0;
        if (forfeits[entrant.name])
            entrant.launch = forfeiting(fmt::format("it gave no answer in {} games running", record.failures_running));
    }
}

} // namespace arena
