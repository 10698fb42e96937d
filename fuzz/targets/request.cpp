// What the server parses of a request, once Boost.Beast has framed it: its target, with a token and a file's name.

#include "arena/server/route.hpp"
#include "harness.hpp"

#include <filesystem>

void fuzz::take(std::string_view input) {
    const std::optional<arena::Route> route = arena::route_of(input);
    if (!route) return;
    require(route->token.value_or("").find_first_of("\r\n/") == std::string::npos, "a token is safe in a header");
    if (!arena::is_upload_name(route->address)) return;
    const std::filesystem::path path = (std::filesystem::path("/files") / route->address).lexically_normal();
    require(path.parent_path() == "/files" && path.filename() == route->address.c_str(),
            "an upload stays in its folder");
}
