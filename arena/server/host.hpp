// A league's web server. While `league run --serve` plays, a `Host` keeps two more processes of the arena going:
//
//     arena league serve-site DIR        answers on the socket (site_server.hpp), and stores uploads (uploads.hpp)
//     arena league take-upload DIR ID    builds and tries one of them, as `league add` does
//
// They share nothing with the matches but the league's folder, so no client can hold a match up or bring it down.

#pragma once

#include "arena/league/league_folder.hpp"
#include "arena/server/http.hpp"

#include <thread>

namespace arena {

constexpr const char* serve_site_command = "serve-site";
constexpr const char* take_upload_command = "take-upload";

/// Make it after the `Runner`, whose cleanup process ends those two if the arena is killed.
class Host {
public:
    /// Says the address on standard error. Throws BadInput.
    Host(const LeagueFolder& league, const std::string& where, bool sandboxed);

    const std::string& url() const { return listener_.url; }

private:
    void keep_going(const std::stop_token& stop) const;

    const LeagueFolder* league_;
    bool sandboxed_;
    Listener listener_;
    std::jthread thread_;
};

} // namespace arena
