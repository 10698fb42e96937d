#pragma once

#include "arena/league/league_folder.hpp"
#include "arena/server/http.hpp"

#include <chrono>
#include <deque>
#include <map>
#include <memory>

namespace arena {

class IncomingUpload;

/// Takes uploads, and holds each entrant to the limits. It is used on one thread.
class UploadDesk {
public:
    UploadDesk(const LeagueFolder& league, bool sandboxed);

    /// Why it takes none at all, or nothing.
    const std::string& refusal() const { return refusal_; }
    HttpReaction receive(const std::string& entrant, const std::string& file, std::optional<std::uint64_t> length);

private:
    struct Sender {
        std::deque<std::chrono::steady_clock::time_point> begun; ///< In the last hour.
        std::vector<std::weak_ptr<IncomingUpload>> under_way;
    };

    std::optional<HttpAnswer> refusal_for_rate(const std::string& entrant);

    const LeagueFolder* league_;
    std::string refusal_;
    std::map<std::string, Sender> senders_;
};

} // namespace arena
