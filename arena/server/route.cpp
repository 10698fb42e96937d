#include "arena/server/route.hpp"

#include "support/text.hpp"

#include <charconv>

namespace arena {
namespace {

std::optional<std::string> percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = text[at];
        if (byte == '%') {
            const std::string_view digits = text.substr(at + 1, 2);
            if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2)
                return std::nullopt;
            at += 2;
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

} // namespace

std::optional<Route> route_of(std::string_view target) {
    target = support::take_until(target, '?');
    if (!target.starts_with('/')) return std::nullopt;
    target.remove_prefix(1);
    Route route;
    if (target.starts_with("u/")) {
        target.remove_prefix(2);
        route.lacks_slash = target.find('/') == std::string::npos;
        route.token = support::take_until(target, '/');
        if (route.token->find_first_not_of("0123456789abcdef") != std::string::npos) return std::nullopt;
    }
    std::optional<std::string> address = percent_decoded(target);
    if (!address) return std::nullopt;
    route.address = std::move(*address);
    return route;
}

bool is_upload_name(std::string_view name) {
    constexpr std::size_t max_bytes = 100;
    return !name.empty() && name.size() <= max_bytes && name[0] != '.' && name.find('/') == std::string::npos &&
           support::printable(name) == name;
}

} // namespace arena
