#pragma once

#include "arena/entrant/program.hpp"
#include "arena/match/conditions.hpp"
#include "arena/referee/referee_process.hpp"

namespace arena {

/// The referee of a game file, looked over and built once for all matches. It is trusted, so nothing confines it.
class PreparedReferee {
public:
    /// It changes the current folder for a moment, so make it before any thread. Throws BadInput.
    explicit PreparedReferee(const worlds::Rules& rules);

    const Conditions::File& game_file() const { return game_file_; }
    const Program& program() const { return *program_; }
    RefereeProcess::Options options(const Limits& limits, std::function<void()> check_stop,
                                    std::string log_folder) const;

private:
    Launch launch_;
    Duration timeout_;
    std::optional<Program> program_;
    Conditions::File game_file_;
};

} // namespace arena
