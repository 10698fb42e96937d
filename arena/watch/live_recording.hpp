#pragma once

#include "arena/replay/recorder.hpp"
#include "arena/runner/runner.hpp"
#include "arena/watch/seeker.hpp"
#include "support/nameless_file.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// The replay of a match that is being watched. It is on disk, and is read only if the user rewinds or saves. Nobody
/// asked for it, so a failure to write it never ends the match: `seeker` and `save` throw it instead.
class LiveRecording {
public:
    /// The match must not have begun.
    LiveRecording(const Match& match, const std::vector<std::string>& commands, const Runner& runner);

    void add_exchange();
    void finish(const Result& result, std::string_view engine_record);

    /// Has all turns so far. It is always the same one.
    Seeker& seeker();
    /// Copies all turns so far to a new file in the current folder, and returns its name.
    std::string save();

private:
    void unless_failed(const std::function<void()>& write);
    void flush();

    const Match* match_;
    std::optional<support::NamelessFile> file_;
    std::optional<Recorder> recorder_;
    std::string failure_;
    std::optional<Recording> recording_;
    std::optional<Seeker> seeker_;
    bool is_behind_ = false; ///< Whether `recording_` lacks some exchanges.
};

} // namespace arena
