#include "tui/botwar/exchange.hpp"

#include "support/text.hpp"

namespace tui::botwar {
namespace {

constexpr std::size_t max_text_bytes = 1024;

/// The view would fill the pane, and is better seen as a picture.
std::string without_view(std::string_view request) {
    const std::size_t key = request.find(",view=");
    if (key == std::string_view::npos) return bounded(request);
    return bounded(request.substr(0, key)) + ",view=…" + bounded(request.substr(request.find_first_of(",)", key + 1)));
}

} // namespace

std::string bounded(std::string_view text) { return std::string(text.substr(0, max_text_bytes)); }

std::optional<Piece> exchange_of(const Bot& bot, const Snapshot::Seat& seat) {
    if (bot.asked_on != seat.turn || seat.requests.empty()) return std::nullopt;
    std::string_view requests = seat.requests;
    for (std::size_t skipped = 0; skipped < bot.request; ++skipped) support::take_until(requests, '\n');
    Piece piece{.turn = seat.turn, .sent = without_view(support::take_until(requests, '\n'))};
    if (bot.request < seat.answers.size())
        piece.answered = seat.answers[bot.request].empty() ? "(nothing)" : bounded(seat.answers[bot.request]);
    return piece;
}

} // namespace tui::botwar
