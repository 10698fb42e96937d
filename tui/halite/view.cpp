#include "tui/halite/view.hpp"

#include "support/text.hpp"
#include "tui/grid/view.hpp"
#include "tui/halite/fleets.hpp"
#include "worlds/halite/illustrator.hpp"

#include <algorithm>

namespace tui::halite {
namespace {

/// It puts the orders of a ship or a fleet into words, for the pane.
class HaliteView final : public grid::GridView {
public:
    HaliteView() : GridView(worlds::halite::make_illustrator(), {.board = "Sea", .roster = "Fleets"}) {}

    void press(Key key, const Snapshot& snapshot) override {
        if (key == 'p') raw_ = !raw_;
        GridView::press(key, snapshot);
    }

    std::optional<Piece> followed_piece(const Snapshot& snapshot) const override {
        const auto& world = dynamic_cast<const World&>(*snapshot.world);
        const Snapshot::Seat& seat = snapshot.seats[followed()];
        const std::vector<Ship>& fleet = world.players()[seat.player].ships;
        const auto ship = std::ranges::find(fleet, subject(snapshot)->id, &Ship::id);
        if (ship == fleet.end() && raw_) return std::nullopt;
        const Piece shown = GridView::followed_piece(snapshot).value();
        Piece piece = ship == fleet.end() ? describe_fleet(world, seat) : describe(*ship, world, seat, raw_);
        piece.name = shown.name;
        piece.status = seat_status(snapshot);
        if (piece.status.empty()) piece.status = shown.status;
        return piece;
    }

    SubjectTest status_subjects() const override {
        return [](std::string_view subject) {
            return subject == "shipyard" || (support::take_until(subject, ' ') == "ship" &&
                                             support::parse_number<protocol::halite::ShipId>(subject));
        };
    }

    std::string seat_status(const Snapshot& snapshot) const override {
        for (const auto& [about, text] : snapshot.seats[followed()].statuses)
            if (about == subject(snapshot)->name) return text;
        return {};
    }

    std::vector<HelpLine> help() const override {
        std::vector<HelpLine> lines = GridView::help();
        lines.insert(lines.begin(), {"p", "the pane in words, or the protocol's own text"});
        lines.push_back({"a▅", "a ship and its cargo; its dot is bright from half full", strong(player_colour(0))});
        lines.push_back({"→ *", "it has just moved; it is inspired"});
        return lines;
    }

    std::vector<HelpLine> hints() const override { return {{"p", raw_ ? "words" : "raw"}}; }

private:
    bool raw_ = false;
};

} // namespace

std::unique_ptr<View> make_view() { return std::make_unique<HaliteView>(); }

} // namespace tui::halite
