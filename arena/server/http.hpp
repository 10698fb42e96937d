// What the web server and the site say to each other. Only http_server.cpp knows Boost.Beast.

#pragma once

#include "support/descriptor.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace arena {

struct HttpRequest {
    std::string method; ///< HEAD comes as GET.
    std::string target;
    std::optional<std::uint64_t> length; ///< Of its body, if it says.
};

struct HttpAnswer {
    int status = 200;
    std::string_view type;
    std::shared_ptr<const std::string> body;
    std::string tag; ///< A client that has the body with this ETag is not sent it again.
    std::vector<std::pair<std::string, std::string>> headers;

    /// One line of plain text.
    static HttpAnswer saying(int status, const std::string& text) {
        return {status, "text/plain; charset=utf-8", std::make_shared<const std::string>(text + '\n')};
    }
};

/// An answer that takes time to make. Each lane has a thread, so slow work holds up no other kind.
struct HttpJob {
    enum class Lane : std::uint8_t { pages, replays, disk };

    Lane lane = Lane::pages;
    std::function<HttpAnswer()> make;
};

/// Takes the body of a request.
struct HttpReceiver {
    std::function<std::optional<HttpAnswer>(std::string_view piece)> take; ///< An answer refuses the rest.
    HttpJob finish;
};

using HttpReaction = std::variant<HttpAnswer, HttpJob, HttpReceiver>;
/// It is called on one thread, and must not wait.
using HttpHandler = std::function<HttpReaction(const HttpRequest&)>;

struct Listener {
    support::Descriptor socket;
    std::string url;
};
/// `where` is [ADDRESS:]PORT. Throws BadInput.
Listener listen_on(const std::string& where);
/// Answers on a listening socket until a signal asks the arena to stop.
void serve_http(int socket, const HttpHandler& handler);

} // namespace arena
