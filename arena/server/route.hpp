#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arena {

/// What the target of a request names. No part of it is ever used as a path, but for a checked `is_upload_name`.
struct Route {
    std::optional<std::string> token; ///< If it lies below /u/TOKEN/.
    std::string address;              ///< Within the public site or the entrant's, as in "bots/ann.html".
    bool lacks_slash = false;         ///< It is /u/TOKEN.
};

/// Nothing if it can name nothing.
std::optional<Route> route_of(std::string_view target);
/// Whether an uploaded file may have this name.
bool is_upload_name(std::string_view name);

} // namespace arena
