#pragma once

#include "arena/league/league_folder.hpp"
#include "arena/match/result.hpp"

#include <array>

namespace arena {

/// Keeps each bot's newest replays of faults, of losses and of other matches, and removes the rest. Every run of a
/// league sees every result, so all come to the same choice.
class KeptReplays {
public:
    /// Make it before any result is read: it notes which runs have ended.
    explicit KeptReplays(const LeagueFolder& league);

    void note(const Result& result);
    /// Call it after the results of earlier runs. Until then no file is looked at, since most are long gone.
    void settle();

private:
    enum Kind : std::uint8_t { fault, loss, other };
    struct Replay {
        std::string ended_at;
        std::string path;
        std::uintmax_t bytes = 0;
    };
    struct Use {
        std::shared_ptr<Replay> replay;
    };
    /// The newest first.
    using Uses = std::vector<Use>;

    void measure(Replay& replay);
    void drop_oldest(Uses& uses);
    void keep_to_size();

    std::filesystem::path league_;
    std::uintmax_t max_bytes_;
    std::uintmax_t bytes_ = 0;
    bool settled_ = false;
    std::vector<std::string> folders_of_ended_runs_;
    std::map<std::string, std::array<Uses, 3>> by_bot_;
};

} // namespace arena
