#include "tui/botwar/exchange.hpp"

#include "protocol/text.hpp"

#include <algorithm>
#include <charconv>

namespace tui::botwar {
namespace {

using protocol::botwar::find_value;

constexpr std::size_t max_text_bytes = 1024;

/// Whom a request is for, as far as it says.
struct Address {
    explicit Address(std::string_view request) {
        const std::string_view inside = request.substr(request.find('(') + 1);
        const std::string pairs = ',' + std::string(inside.substr(0, inside.rfind(')')));
        name = find_value(pairs, "name").value_or("");
        generation = find_value(pairs, "generation").value_or("");
        const std::string way(find_value(pairs, "master").value_or("0:0"));
        const char* const end = way.data() + way.size();
        std::from_chars(std::from_chars(way.data(), end, master.x).ptr + 1, end, master.y);
    }

    bool fits(const Bot& bot, const World& world) const {
        if (bot.name != name || std::to_string(bot.generation) != generation) return false;
        // Since it was sent, the bot and its master have each moved by a cell at most.
        const Offset drift = world.board().between(shifted(world.board(), bot.at, master), world.bots()[bot.player].at);
        return std::max(std::abs(drift.x), std::abs(drift.y)) <= 2;
    }

    std::string name;
    std::string generation;
    Offset master;
};

/// The view would fill the pane, and is better seen as a picture.
std::string without_view(std::string_view request) {
    const std::size_t key = request.find(",view=");
    if (key == std::string_view::npos) return bounded(request);
    return bounded(request.substr(0, key)) + ",view=…" + bounded(request.substr(request.find_first_of(",)", key + 1)));
}

} // namespace

std::string bounded(std::string_view text) { return std::string(text.substr(0, max_text_bytes)); }

std::optional<Piece> exchange_of(const Bot& bot, const Frame::Seat& seat, const World& world) {
    const std::vector<std::string_view> requests = protocol::split(seat.requests, '\n');
    const std::string name_pair = "name=" + bot.name + ',';
    std::optional<Piece> found;
    for (std::size_t line = 0; line < requests.size(); ++line) {
        if (requests[line].find(name_pair) == std::string_view::npos) continue;
        const Address address(requests[line]);
        if (!address.fits(bot, world)) continue;
        const auto is_twin = [&](const Bot& other) {
            return other.player == bot.player && other.id != bot.id && address.fits(other, world);
        };
        if (found || std::ranges::any_of(world.bots(), is_twin))
            return Piece{.turn = seat.turn, .sent = "(unknown: a bot of the same name is near)"};
        found = Piece{.turn = seat.turn, .sent = without_view(requests[line])};
        if (line < seat.answers.size())
            found->answered = seat.answers[line].empty() ? "(nothing)" : bounded(seat.answers[line]);
    }
    return found;
}

} // namespace tui::botwar
