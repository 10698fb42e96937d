#include "tui/botwar/view.hpp"

#include "support/text.hpp"
#include "tui/grid/view.hpp"
#include "worlds/botwar/illustrator.hpp"
#include "worlds/botwar/world.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::botwar {
namespace {

using worlds::botwar::Bot;
using worlds::botwar::World;

const World& world_of(const Snapshot& snapshot) { return dynamic_cast<const World&>(*snapshot.world); }

/// As much of a bot's text as a pane could use.
std::string bounded(std::string_view text) { return std::string(text.substr(0, 1024)); }

/// The view would fill the pane, and is better seen as a picture.
std::string without_view(std::string_view request) {
    const std::size_t key = request.find(",view=");
    if (key == std::string_view::npos) return bounded(request);
    return bounded(request.substr(0, key)) + ",view=…" + bounded(request.substr(request.find_first_of(",)", key + 1)));
}

/// A bot's own request and answer, out of all its seat's.
struct OwnExchange {
    worlds::PieceId bot = -1;
    Turn turn = 0;
    std::string sent;
    std::string answered;

    /// A bot is not asked in every step, so its last exchange is kept.
    void update(const Bot& asked, const Snapshot& snapshot) {
        if (bot != asked.id || turn > snapshot.turn()) *this = {asked.id};
        const Snapshot::Seat& seat = snapshot.seats[asked.player];
        if (asked.asked_on != seat.turn || seat.requests.empty()) return;
        std::string_view requests = seat.requests;
        for (std::size_t skipped = 0; skipped < asked.request; ++skipped) support::take_until(requests, '\n');
        *this = {asked.id, seat.turn, without_view(support::take_until(requests, '\n'))};
        if (asked.request < seat.answers.size())
            answered = seat.answers[asked.request].empty() ? "(nothing)" : bounded(seat.answers[asked.request]);
    }
};

/// It adds a bot's own messages and memory to the pane.
class BotwarView final : public grid::GridView {
public:
    BotwarView() : GridView(worlds::botwar::make_illustrator(), {.roster = "Swarms", .separator = '/'}) {}

    void update(const Snapshot& snapshot) override {
        GridView::update(snapshot);
        masters_.resize(snapshot.players.size());
        for (std::size_t player = 0; player < masters_.size(); ++player)
            masters_[player].update(world_of(snapshot).bots()[player], snapshot);
        if (const Bot& bot = followed_bot(snapshot); !bot.is_master()) mini_bot_.update(bot, snapshot);
    }

    std::optional<Piece> followed_piece(const Snapshot& snapshot) const override {
        const Bot& bot = followed_bot(snapshot);
        OwnExchange exchange = bot.is_master() ? masters_[bot.player] : mini_bot_;
        exchange.update(bot, snapshot);
        Piece piece = GridView::followed_piece(snapshot).value();
        piece.turn = exchange.turn;
        piece.sent = exchange.sent;
        piece.answered = exchange.answered;
        if (bot.is_stunned_after(snapshot.turn())) piece.summary += "  stunned";
        piece.status = bounded(bot.properties.status());
        const std::string stored = bounded(bot.properties.text());
        for (const std::string_view pair : support::split(stored, ','))
            if (!pair.empty() && !pair.starts_with("status=")) piece.memory += std::string(pair) + ' ';
        piece.log = bot.properties.debug();
        return piece;
    }

    std::string describe_cell(const Coordinates& cell, const Snapshot& snapshot) const override {
        const World& world = world_of(snapshot);
        std::string text = GridView::describe_cell(cell, snapshot);
        if (world.board()[{cell[0], cell[1]}].is_beast())
            text += fmt::format(", energy {}", world.beasts()[world.board().occupant({cell[0], cell[1]})].energy);
        return text;
    }

    std::vector<HelpLine> help() const override {
        std::vector<HelpLine> lines = GridView::help();
        lines.push_back({"", "A much shrunken board leaves out plants and beasts."});
        lines.push_back({"", "In the close-up, what the bot cannot see is dark."});
        return lines;
    }

private:
    const Bot& followed_bot(const Snapshot& snapshot) const {
        const std::vector<Bot>& bots = world_of(snapshot).bots();
        const auto found = std::ranges::lower_bound(bots, chosen().value_or(followed()), {}, &Bot::id);
        return found != bots.end() && found->id == chosen() ? *found : bots[followed()];
    }

    std::vector<OwnExchange> masters_; ///< A master may come to be followed in a step in which it is not asked.
    OwnExchange mini_bot_;
};

} // namespace

std::unique_ptr<View> make_view() { return std::make_unique<BotwarView>(); }

} // namespace tui::botwar
