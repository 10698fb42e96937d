#include "tui/botwar/view.hpp"

#include "support/text.hpp"
#include "tui/botwar/exchange.hpp"
#include "tui/botwar/scenes.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::botwar {
namespace {

namespace wire = protocol::botwar;

constexpr int least_columns_for_legend = 40;
constexpr int cells_per_pan = 4;

enum class Scene : std::uint8_t { board, close_up, sight };

const World& world_of(const Snapshot& snapshot) { return dynamic_cast<const World&>(*snapshot.world); }

class BotwarView final : public View {
public:
    void update(const Snapshot& snapshot) override {
        const std::vector<Bot>& bots = world_of(snapshot).bots();
        masters_exchanges_.resize(snapshot.players.size());
        for (std::size_t player = 0; player < snapshot.players.size(); ++player)
            keep_exchange(masters_exchanges_[player], bots[player], snapshot);
        const auto found = std::ranges::lower_bound(bots, id_, {}, &Bot::id);
        if (found == bots.end() || found->id != id_) return follow(player_, snapshot);
        index_ = static_cast<int>(found - bots.begin());
        keep_exchange(exchange_, *found, snapshot);
    }

    void draw(Canvas canvas, const Snapshot& snapshot, Layout& layout) override {
        const World& world = world_of(snapshot);
        const Bot& bot = world.bots()[index_];
        Canvas heading = canvas.take_top(1);
        if (canvas.width() >= least_columns_for_legend) {
            draw_tall_legend(canvas.take_right(canvas.width() >= 2 * least_columns_for_legend ? wide_legend_columns
                                                                                              : narrow_legend_columns),
                             player_);
            canvas.take_right(1);
        }
        if (scene_ == Scene::board) {
            draw_heading(heading, fmt::format("Board {}×{}", world.board().width(), world.board().height()),
                         strong(colours::ink),
                         fmt::format("{} mini-bots", world.bots().size() - world.players().size()));
            return layout.viewports.push_back(draw_board(canvas, world, bot));
        }
        heading.write(scene_ == Scene::sight ? "Seen by " : "Around ", strong(colours::ink));
        draw_heading(heading, name_of(bot, snapshot), strong(player_colour(bot.player)),
                     fmt::format("{}:{}", bot.at.x, bot.at.y));
        const std::string_view seen =
            (bot.is_master() ? master_sight_ : mini_sight_).view(world.board(), bot.at, bot.player);
        layout.viewports.push_back(scene_ == Scene::sight ? draw_sight(canvas, world, bot, seen)
                                                          : draw_close_up(canvas, world, bot, seen, pan_));
    }

    void press(Key key, const Snapshot& snapshot) override {
        const auto count = static_cast<int>(world_of(snapshot).bots().size());
        switch (key) {
        case keys::tab: follow((index_ + 1) % count, snapshot); break;
        case keys::back_tab: follow((index_ + count - 1) % count, snapshot); break;
        case 't': follow((player_ + 1) % static_cast<int>(snapshot.players.size()), snapshot); break;
        case 'm': follow(player_, snapshot); break;
        case 'n': follow(newest_of_player(world_of(snapshot)), snapshot); break;
        case 'v':
            scene_ = scene_ == Scene::board ? Scene::close_up : scene_ == Scene::close_up ? Scene::sight : Scene::board;
            [[fallthrough]];
        case 'c': pan_ = {}; break;
        case keys::left: pan({-cells_per_pan, 0}); break;
        case keys::right: pan({cells_per_pan, 0}); break;
        case keys::up: pan({0, -cells_per_pan}); break;
        case keys::down: pan({0, cells_per_pan}); break;
        default: break;
        }
    }

    SeatId followed() const override { return player_; }

    void follow_seat(SeatId seat, const Snapshot& snapshot) override { follow(seat, snapshot); }

    Coordinates pick(const std::vector<Coordinates>& cells, const Snapshot& snapshot) override {
        const Board& board = world_of(snapshot).board();
        const Coordinates cell = std::ranges::max(
            cells, {}, [&](const Coordinates& each) { return pixel_of(board[{each[0], each[1]}]).rank; });
        if (const Position at{cell[0], cell[1]}; board[at].is_bot()) follow(board.occupant(at), snapshot);
        return cell;
    }

    std::string describe_cell(const Coordinates& cell, const Snapshot& snapshot) const override {
        return fmt::format("{}:{}  {}", cell[0], cell[1], content_of({cell[0], cell[1]}, snapshot));
    }

    /// A master is asked only in every other step.
    Turn mark_turns() const override { return 2; }

    std::optional<Piece> followed_piece(const Snapshot& snapshot) const override {
        const Bot& bot = world_of(snapshot).bots()[index_];
        Piece piece = exchange_;
        piece.name = name_of(bot, snapshot);
        piece.summary = fmt::format("energy {}", bot.energy);
        if (!bot.is_master()) piece.summary += fmt::format("  gen {}", bot.generation);
        if (bot.stunned_until >= snapshot.turn()) piece.summary += "  stunned";
        piece.status = bounded(bot.properties.status());
        const std::string stored = bounded(bot.properties.text());
        for (const std::string_view pair : support::split(stored, ','))
            if (!pair.empty() && !pair.starts_with("status=")) piece.memory += std::string(pair) + ' ';
        piece.log = bot.properties.debug();
        return piece;
    }

    std::vector<HelpLine> help() const override {
        std::vector<HelpLine> lines{{"tab", "follow the next master or mini-bot (shift-tab: back)"},
                                    {"t  m  n", "the next player; this one's master; its newest bot"},
                                    {"v", "the board, a close-up, or what the bot sees"},
                                    {"arrows  c", "pan the close-up; centre it again"},
                                    {},
                                    {"A", "a master", solid(player_colour(0))},
                                    {"a", "a mini-bot: a dot of its player's colour", strong(player_colour(0))}};
        std::ranges::copy(legend(), std::back_inserter(lines));
        lines.push_back({"% * ~", "a blast; a blocked move; where a mini-bot ended", {colours::warning}});
        lines.push_back({"", "In the close-up, what the bot cannot see is dark."});
        return lines;
    }

    double default_speed() const override { return 50; }

private:
    static std::string name_of(const Bot& bot, const Snapshot& snapshot) {
        const std::string& player = snapshot.players[bot.player].name;
        return bot.is_master() ? player : player + '/' + bounded(bot.name);
    }

    static std::string content_of(Position at, const Snapshot& snapshot) {
        const World& world = world_of(snapshot);
        const Tile tile = world.board()[at];
        if (tile.is_bot()) {
            const Bot& bot = world.bots()[world.board().occupant(at)];
            return fmt::format("{}, energy {}", name_of(bot, snapshot), bot.energy);
        }
        if (tile.is_beast())
            return fmt::format("a {}, energy {}", tile.is(glyph::snorg) ? "Snorg" : "Fluppet",
                               world.beasts()[world.board().occupant(at)].energy);
        if (tile.is(glyph::empty)) return "empty";
        return tile.is(glyph::wall) ? "a wall" : tile.is(glyph::zugar) ? "a Zugar" : "a Toxifera";
    }

    void follow(int index, const Snapshot& snapshot) {
        const Bot& bot = world_of(snapshot).bots()[index];
        index_ = index;
        id_ = bot.id;
        player_ = bot.player;
        pan_ = {};
        exchange_ = bot.is_master() ? masters_exchanges_[bot.player] : Piece{};
        keep_exchange(exchange_, bot, snapshot);
    }

    void pan(Offset way) {
        scene_ = Scene::close_up;
        pan_ = pan_ + way;
    }

    int newest_of_player(const World& world) const {
        int index = static_cast<int>(world.bots().size()) - 1;
        while (world.bots()[index].player != player_) --index;
        return index;
    }

    /// A bot is not asked in every step, so its last exchange is kept.
    static void keep_exchange(Piece& kept, const Bot& bot, const Snapshot& snapshot) {
        if (auto found = exchange_of(bot, snapshot.seats[bot.player]))
            kept = std::move(*found);
        else if (kept.turn > snapshot.turn())
            kept = {};
    }

    Scene scene_ = Scene::board;
    Offset pan_;
    std::int64_t id_ = 0;
    PlayerId player_ = 0;
    int index_ = 0; ///< Of the followed bot, in the present snapshot.
    Piece exchange_;
    std::vector<Piece> masters_exchanges_; ///< A master may come to be followed in a step in which it is not asked.
    worlds::botwar::Sight master_sight_{wire::master_view_radius};
    worlds::botwar::Sight mini_sight_{wire::mini_view_radius};
};

} // namespace

std::unique_ptr<View> make_view() { return std::make_unique<BotwarView>(); }

} // namespace tui::botwar
