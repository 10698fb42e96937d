#include "tui/halite/view.hpp"

#include "support/text.hpp"
#include "tui/halite/fleets.hpp"
#include "tui/halite/scenes.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::halite {
namespace {

using protocol::halite::ShipId;

constexpr int cells_per_pan = 4;

enum class Scene : std::uint8_t { sea, close_up, figures };

/// A player as a whole, or one of its ships. They are followed in this order.
struct Subject {
    PlayerId player = 0;
    std::optional<ShipId> ship;
    auto operator<=>(const Subject&) const = default;
};

const World& world_of(const Snapshot& snapshot) { return dynamic_cast<const World&>(*snapshot.world); }

class HaliteView final : public View {
public:
    void update(const Snapshot& snapshot) override {
        if (ship(snapshot) == nullptr) subject_.ship.reset();
    }

    void draw(Canvas canvas, const Snapshot& snapshot, Layout& layout) override {
        const World& world = world_of(snapshot);
        const Ship* const followed = ship(snapshot);
        Canvas heading = canvas.take_top(1);
        if (scene_ == Scene::sea) {
            const Halite percent = 100 * world.halite_left() / std::max<Halite>(world.halite_at_start(), 1);
            draw_heading(heading, fmt::format("Sea {}×{}", world.map().width, world.map().height), strong(colours::ink),
                         fmt::format("{} halite left, {}%", short_number(world.halite_left(), 4), percent));
            return layout.viewports.push_back(draw_sea(canvas, world, subject_.player, followed));
        }
        const Position at = followed != nullptr ? followed->at : world.players()[subject_.player].shipyard;
        const Position centre = world.map().wrapped(at.x + pan_.x, at.y + pan_.y);
        heading.write("Around ", strong(colours::ink));
        draw_heading(heading, subject_name(snapshot), strong(player_colour(subject_.player)),
                     fmt::format("{},{}", centre.x, centre.y));
        layout.viewports.push_back(draw_close_up(canvas, world, centre, followed, scene_ == Scene::figures));
    }

    void press(Key key, const Snapshot& snapshot) override {
        const std::vector<worlds::halite::Player>& players = world_of(snapshot).players();
        const std::vector<Ship>& fleet = players[subject_.player].ships;
        switch (key) {
        case keys::tab: follow_neighbour(1, snapshot); break;
        case keys::back_tab: follow_neighbour(-1, snapshot); break;
        case 't': follow({(subject_.player + 1) % static_cast<int>(players.size())}); break;
        case 'm': follow({subject_.player}); break;
        case 'p': raw_ = !raw_; break;
        case 'n':
            if (!fleet.empty()) follow({subject_.player, fleet.back().id});
            break;
        case 'v':
            scene_ = scene_ == Scene::sea ? Scene::close_up : scene_ == Scene::close_up ? Scene::figures : Scene::sea;
            [[fallthrough]];
        case 'c': pan_ = {}; break;
        case keys::left: pan(-1, 0); break;
        case keys::right: pan(1, 0); break;
        case keys::up: pan(0, -1); break;
        case keys::down: pan(0, 1); break;
        default: break;
        }
    }

    SeatId followed() const override { return subject_.player; }

    void follow_seat(SeatId seat, const Snapshot& /*snapshot*/) override { follow({seat}); }

    Coordinates pick(const std::vector<Coordinates>& cells, const Snapshot& snapshot) override {
        const World& world = world_of(snapshot);
        const Coordinates cell = std::ranges::max(cells, {}, [&](const Coordinates& each) {
            const Position at{each[0], each[1]};
            return std::pair(world.ship_at(at) != worlds::halite::nobody,
                             world.structure_at(at) != worlds::halite::nobody);
        });
        const Position at{cell[0], cell[1]};
        if (const Ship* const there = ship_at(at, world))
            follow({world.ship_at(at), there->id});
        else if (world.structure_at(at) != worlds::halite::nobody)
            follow({world.structure_at(at)});
        return cell;
    }

    std::string describe_cell(const Coordinates& cell, const Snapshot& snapshot) const override {
        const World& world = world_of(snapshot);
        const Position at{cell[0], cell[1]};
        std::string text = fmt::format("{},{}  {} halite", at.x, at.y, world.halite_at(at));
        if (const PlayerId owner = world.structure_at(at); owner != worlds::halite::nobody)
            text += fmt::format("; {} of {}", world.players()[owner].shipyard == at ? "shipyard" : "dropoff",
                                snapshot.players[owner].name);
        if (const Ship* const there = ship_at(at, world))
            text +=
                fmt::format("; {} ship {} with {}", snapshot.players[world.ship_at(at)].name, there->id, there->cargo);
        return text;
    }

    std::optional<Piece> followed_piece(const Snapshot& snapshot) const override {
        const Ship* const followed = ship(snapshot);
        if (followed == nullptr && raw_) return std::nullopt;
        const Snapshot::Seat& seat = snapshot.seats[subject_.player];
        Piece piece = followed == nullptr ? describe_fleet(world_of(snapshot), seat)
                                          : describe(*followed, world_of(snapshot), seat, raw_);
        piece.name = subject_name(snapshot);
        if (std::string said =
                status_of(followed == nullptr ? "shipyard" : fmt::format("ship {}", followed->id), snapshot);
            !said.empty())
            piece.status = std::move(said);
        return piece;
    }

    SubjectTest status_subjects() const override {
        return [](std::string_view subject) {
            return subject == "shipyard" ||
                   (support::take_until(subject, ' ') == "ship" && support::parse_number<ShipId>(subject));
        };
    }

    std::string seat_status(const Snapshot& snapshot) const override { return status_of("shipyard", snapshot); }

    std::vector<HelpLine> help() const override {
        return {{"tab", "follow the next ship or player (shift-tab: back)"},
                {"t  m  n", "the next player; this one's shipyard; its newest ship"},
                {"v", "the sea, a close-up, or a close-up with figures"},
                {"p", "the pane in words, or the protocol's own text"},
                {"arrows  c", "pan the close-up; centre it again"},
                {},
                {"A", "a shipyard", solid(player_colour(0))},
                {"=", "a dropoff", solid(player_colour(0))},
                {"a▅", "a ship and its cargo; from afar, a dot", strong(player_colour(0))},
                {"→ *", "it has just moved; it is inspired"},
                {"×", "ships have just sunk here", strong(colours::danger)},
                {". : + #", "halite: the brighter, the more", {colours::faint}}};
    }

    std::vector<HelpLine> hints() const override { return {{"p", raw_ ? "words" : "raw"}}; }

    int roster_rows(const Snapshot& snapshot) const override { return 1 + static_cast<int>(snapshot.players.size()); }
    void draw_roster(Canvas canvas, const Snapshot& snapshot, Layout& layout) const override {
        draw_fleets(canvas, world_of(snapshot), layout);
    }

private:
    const Ship* ship(const Snapshot& snapshot) const {
        const std::vector<Ship>& fleet = world_of(snapshot).players()[subject_.player].ships;
        const auto found = std::ranges::find_if(fleet, [&](const Ship& each) { return each.id == subject_.ship; });
        return found == fleet.end() ? nullptr : &*found;
    }

    static const Ship* ship_at(Position at, const World& world) {
        const PlayerId owner = world.ship_at(at);
        return owner == worlds::halite::nobody ? nullptr
                                               : &*std::ranges::find(world.players()[owner].ships, at, &Ship::at);
    }

    std::string status_of(std::string_view subject, const Snapshot& snapshot) const {
        for (const auto& [about, text] : snapshot.seats[subject_.player].statuses)
            if (about == subject) return text;
        return {};
    }

    std::string subject_name(const Snapshot& snapshot) const {
        return snapshot.players[subject_.player].name + (subject_.ship ? fmt::format(" ship {}", *subject_.ship) : "");
    }

    void follow(Subject subject) {
        subject_ = subject;
        pan_ = {};
    }

    void follow_neighbour(int way, const Snapshot& snapshot) {
        std::vector<Subject> all;
        for (PlayerId id = 0; id < std::ssize(snapshot.players); ++id) {
            all.push_back({id});
            for (const Ship& each : world_of(snapshot).players()[id].ships) all.push_back({id, each.id});
        }
        const auto index = std::ranges::lower_bound(all, subject_) - all.begin();
        follow(all[(index + way + std::ssize(all)) % std::ssize(all)]);
    }

    void pan(int across, int down) {
        if (scene_ == Scene::sea) scene_ = Scene::close_up;
        pan_ = {pan_.x + cells_per_pan * across, pan_.y + cells_per_pan * down};
    }

    Scene scene_ = Scene::sea;
    Subject subject_;
    Position pan_;
    bool raw_ = false;
};

} // namespace

std::unique_ptr<View> make_view() { return std::make_unique<HaliteView>(); }

} // namespace tui::halite
