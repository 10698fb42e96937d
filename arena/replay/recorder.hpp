#pragma once

#include "arena/match/result.hpp"
#include "arena/replay/format.hpp"
#include "arena/replay/packed_file.hpp"

namespace arena {

/// Writes a match's replay as it is played. One that is destroyed before `finish` leaves a file that is cut off.
class Recorder final : public Spectator {
public:
    /// Takes the place of an older replay, but of no other file: then it throws BadInput.
    Recorder(const std::string& path, const Match& match, const std::vector<std::string>& commands,
             const Limits& limits, replay_format::Stderr standard_error = replay_format::Stderr::kept);
    /// Into an empty file, which messages call `name`.
    Recorder(support::Descriptor file, const std::string& name, const Match& match,
             const std::vector<std::string>& commands, const Limits& limits, replay_format::Stderr standard_error);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() override;

    void after_exchange(const Match& match) override;
    /// Returns once the file holds all exchanges so far.
    void flush() { file_.flush(); }
    /// `engine_record` is what an outside engine wrote of the match.
    void finish(Result result, std::string_view engine_record = {});

private:
    void write_line();

    std::string path_;
    replay_format::Stderr standard_error_;
    worlds::Metrics own_metrics_; ///< The game's, without those that bots report on standard error.
    PackedFile file_;
    std::string line_;
    std::size_t bytes_ = 0;
    Turn last_turn_ = 0;
    bool full_ = false;
};

} // namespace arena
