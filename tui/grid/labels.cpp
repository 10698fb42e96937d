#include "support/text.hpp"
#include "tui/grid/board.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tui::grid {
namespace {

constexpr std::size_t status_characters = 20;
constexpr Turn turns_of_freshness = 8;
constexpr std::int64_t least_notable_gain = 11;
/// Labels cover at most about one cell in this many, so that the board still shows.
constexpr int cells_per_label_cell = 16;
constexpr int max_attempts = 500;

class Labeller {
public:
    Labeller(Canvas canvas, int cell_columns)
        : canvas_(canvas), cell_columns_(cell_columns),
          taken_(static_cast<std::size_t>(canvas.width()) * canvas.height()),
          room_(canvas.width() * canvas.height() / cells_per_label_cell) {}

    bool wants(Point at) const { return room_ > 0 && attempts_ < max_attempts && shows(at); }

    void reserve(Point at, int columns) {
        for (int x = at.x; x < at.x + columns; ++x)
            if (shows({x, at.y})) taken_[at.y * canvas_.width() + x] = true;
    }

    void write(Point at, std::string_view text, Style style) {
        ++attempts_;
        const int columns = canvas_.measure(text);
        const int middle = std::max(0, std::min(at.x - (columns - cell_columns_) / 2, canvas_.width() - columns));
        for (const Point place : {Point{middle, at.y - 1}, Point{middle, at.y + 1},
                                  Point{at.x + cell_columns_ + 1, at.y}, Point{at.x - columns - 1, at.y}}) {
            if (!is_free(place, columns)) continue;
            style.bg = colours::paper;
            canvas_.part(place.x, place.y, columns, 1).write(text, style);
            reserve({place.x - 1, place.y}, columns + 2);
            room_ -= columns;
            return;
        }
    }

private:
    bool shows(Point at) const { return at.x >= 0 && at.y >= 0 && at.x < canvas_.width() && at.y < canvas_.height(); }

    bool is_free(Point at, int columns) const {
        for (int x = at.x; x < at.x + columns; ++x)
            if (!shows({x, at.y}) || taken_[at.y * canvas_.width() + x]) return false;
        return true;
    }

    Canvas canvas_;
    int cell_columns_;
    std::vector<bool> taken_;
    int room_;
    int attempts_ = 0;
};

std::string short_status(const std::string& status) {
    const std::string text = support::printable(status.substr(0, 4 * status_characters));
    return support::encode_utf8(support::decode_utf8(text).substr(0, status_characters));
}

} // namespace

// From afar, units other than the followed one show no status, and small gains are left out.
void draw_labels(const Canvas& room, const Board& board, const Viewport& viewport) {
    const int zoom = std::max(viewport.area.width / viewport.shown.x, 1);
    Labeller labeller(room.part(viewport.area), zoom);
    const auto place_of = [&](const auto& thing) {
        const std::optional<Point> place = viewport.place_of(thing.x, thing.y);
        return place ? Point{place->x * viewport.area.width / viewport.shown.x,
                             place->y * viewport.dot_rows / viewport.shown.y / 2}
                     : Point{-1, -1};
    };
    const auto write_statuses = [&](auto wanted) {
        for (const worlds::Piece& piece : board.picture.pieces)
            if (wanted(piece) && board.look_of(piece).wears_status && !piece.texts.at(0).empty() &&
                labeller.wants(place_of(piece)))
                labeller.write(place_of(piece), short_status(piece.texts[0]),
                               {player_colour(board.player_of(piece.seat))});
    };
    const auto is_minor = [&](const worlds::Piece& piece) {
        return &piece != board.followed && board.look_of(piece).shape == Shape::unit;
    };

    for (const worlds::Piece& piece : board.picture.pieces) labeller.reserve(place_of(piece), zoom);
    write_statuses(std::not_fn(is_minor));
    for (const Effect& effect : board.picture.effects) {
        const bool gain = effect.kind == Effect::Kind::gain && !is_crowded(viewport) &&
                          (zoom > 1 || std::abs(effect.amount) >= least_notable_gain);
        if ((!gain && effect.kind != Effect::Kind::speech) || !labeller.wants(place_of(effect))) continue;
        const bool fresh = board.snapshot.turn() - effect.born < turns_of_freshness;
        labeller.write(place_of(effect), gain ? fmt::format("{:+}", effect.amount) : '"' + effect.text + '"',
                       gain ? strong(effect.amount < 0 ? colours::danger : colours::good)
                            : Style{fresh ? colours::bright : colours::faint});
    }
    if (zoom > 1) write_statuses(is_minor);
}

} // namespace tui::grid
