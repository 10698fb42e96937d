#include "tui/grid/board.hpp"

#include "tui/widgets/widgets.hpp"

#include <algorithm>

namespace tui::grid {
namespace {

/// A dot looks at no more than this many cells each way, so that a large board costs no more than a small one.
constexpr int max_samples = 3;
constexpr int least_zoom_for_amounts = 4;

/// Draws in *spots*: the cells of the viewport, or its dots if those are fewer.
class Painter {
public:
    Painter(const Canvas& room, const Board& board, const Viewport& viewport)
        : canvas_(room.part(viewport.area)), board_(board), viewport_(viewport),
          size_{std::min(viewport.shown.x, viewport.area.width), std::min(viewport.shown.y, viewport.dot_rows)},
          zoom_(viewport.area.width / viewport.shown.x), rich_(Pixels::in_colour(room.abilities())) {
        for (const Look& look : board.style.cells) {
            const Pixel pixel = pixel_of(look, look.player);
            cell_pixels_.push_back(pixel.rank == ranks::thing && is_crowded(viewport) ? ground : pixel);
        }
        spots_.reserve(static_cast<std::size_t>(size_.x) * size_.y);
    }

    void draw() {
        for (int y = 0; y < size_.y; ++y)
            for (int x = 0; x < size_.x; ++x) spots_.push_back(ground_of({x, y}));
        if (!board_.only_sight)
            for_each_tint(board_, is_crowded(viewport_),
                          [&](std::int64_t x, std::int64_t y, Pixel pixel) { paint(x, y, pixel); });
        if (zoom_ < 2) paint_pieces();
        draw_spots();
        if (!board_.only_sight) draw_labels(canvas_, board_, viewport_);
        zoom_ < 2 ? draw_signs() : draw_pieces();
    }

private:
    Point cell_at(int across, int down) const {
        return viewport_.wrapped({viewport_.corner.x + across, viewport_.corner.y + down});
    }

    std::optional<Point> spot_of(std::int64_t x, std::int64_t y) const {
        const std::optional<Point> place = viewport_.place_of(x, y);
        if (!place) return std::nullopt;
        return Point{place->x * size_.x / viewport_.shown.x, place->y * size_.y / viewport_.shown.y};
    }

    Area dots_of(Point spot) const {
        const Point first{spot.x * viewport_.area.width / size_.x, spot.y * viewport_.dot_rows / size_.y};
        return {first.x, first.y, (spot.x + 1) * viewport_.area.width / size_.x - first.x,
                (spot.y + 1) * viewport_.dot_rows / size_.y - first.y};
    }

    /// With half blocks, only the rows that the spot has to itself.
    Canvas block_of(Point spot) const {
        const Area dots = dots_of(spot);
        const int top = (dots.y + (rich_ && zoom_ >= 2 ? 1 : 0)) / 2;
        return canvas_.part(dots.x, top, dots.width, std::max((dots.y + dots.height) / 2 - top, 1));
    }

    bool is_seen(Point cell) const {
        const int radius = board_.sight->radius;
        const Point at =
            viewport_.wrapped({cell.x - board_.followed->x + radius, cell.y - board_.followed->y + radius});
        return Area{0, 0, 2 * radius + 1, 2 * radius + 1}.holds(at) &&
               !board_.sight->hidden[at.y * (2 * radius + 1) + at.x];
    }

    bool is_shown(const worlds::Piece& piece) const { return !board_.only_sight || is_seen({piece.x, piece.y}); }

    /// The mean of its cells' amounts, or the chief of their looks.
    Pixel ground_of(Point spot) const {
        const auto range = [&](int index, int cells, int spots) {
            const int first = (index * cells + spots - 1) / spots;
            const int end = ((index + 1) * cells + spots - 1) / spots;
            // Where there are no pieces, any cell may be the one that matters.
            return std::pair(first, board_.style.pieces.empty() ? end : std::min(end, first + max_samples));
        };
        const auto [left, right] = range(spot.x, viewport_.shown.x, size_.x);
        const auto [top, bottom] = range(spot.y, viewport_.shown.y, size_.y);
        const Pixel* chief = nullptr;
        std::int64_t sum = 0;
        for (int y = top; y < bottom; ++y)
            for (int x = left; x < right; ++x) {
                const Point cell = cell_at(x, y);
                if (!Area{0, 0, board_.picture.width, board_.picture.height}.holds(cell)) continue;
                const std::int32_t value = board_.picture.cell ? board_.picture.cell(cell.x, cell.y) : 0;
                sum += value;
                if (!cell_pixels_.empty() && (chief == nullptr || cell_pixels_[value].rank > chief->rank))
                    chief = &cell_pixels_[value];
            }
        const Pixel pixel = !board_.style.amount.empty()
                                ? heat(sum / ((right - left) * (bottom - top)), board_.style.full_amount)
                            : chief == nullptr ? ground
                                               : *chief;
        if (!board_.sight) return pixel;
        const bool seen = is_seen(cell_at(left, top));
        if (board_.only_sight) return seen ? pixel : hidden;
        return pixel.rank > ranks::ground ? pixel : seen ? lit : Pixel{hidden.colour};
    }

    Pixel pixel_of_piece(const worlds::Piece& piece) const {
        Pixel pixel = pixel_of(board_.look_of(piece), board_.player_of(piece.seat));
        if (&piece == board_.followed && pixel.rank == ranks::unit) pixel.colour = colours::bright;
        return pixel;
    }

    /// A dot has no room for a gauge, so it is muted until it is half full. A swarm is bright only where it is dense.
    void paint_pieces() {
        const bool swarming = is_crowded(viewport_) && 8 * board_.picture.pieces.size() > spots_.size();
        for (const worlds::Piece& piece : board_.picture.pieces) {
            const std::optional<Point> spot = spot_of(piece.x, piece.y);
            if (!spot || !is_shown(piece)) continue;
            const Look& look = board_.look_of(piece);
            const PlayerId player = board_.player_of(piece.seat);
            Pixel& old = spots_[spot->y * size_.x + spot->x];
            Pixel pixel = pixel_of(look, player);
            if (look.full > 0 && 2 * piece.numbers.at(0) < look.full) pixel.colour = player_shade(player);
            if (look.full == 0 && swarming && old.rank < ranks::unit) pixel.colour = player_trace(player);
            if (pixel.rank >= old.rank) old = pixel;
        }
    }

    void paint(std::int64_t x, std::int64_t y, Pixel pixel) {
        if (const std::optional<Point> spot = spot_of(x, y))
            if (Pixel& old = spots_[spot->y * size_.x + spot->x]; pixel.rank > old.rank) old = pixel;
    }

    void draw_spots() const {
        if (zoom_ < 2 || viewport_.dot_rows % (2 * size_.y) != 0) {
            Pixels pixels(viewport_.area.width, viewport_.dot_rows, {.rank = -1});
            for (int y = 0; y < size_.y; ++y)
                for (int x = 0; x < size_.x; ++x) {
                    const Area dots = dots_of({x, y});
                    pixels.paint(dots.x, dots.y, dots.width, dots.height, spots_[y * size_.x + x]);
                }
            pixels.draw(canvas_);
        }
        for (int y = 0; zoom_ >= 2 && y < size_.y; ++y)
            for (int x = 0; x < size_.x; ++x) {
                const Pixel& pixel = spots_[y * size_.x + x];
                Canvas block = block_of({x, y});
                draw_block(block, pixel);
                if (!shows_amounts()) continue;
                const Point cell = cell_at(x, y);
                const std::int32_t amount = board_.picture.cell(cell.x, cell.y);
                const bool pale = pixel.rank < ranks::tint && 3 * amount >= 2 * board_.style.full_amount;
                if (!rich_) block.fill(' ');
                block.take_bottom(1).write_right(short_number(amount, 3), {!rich_ ? pixel.colour
                                                                           : pale ? colours::paper
                                                                                  : colours::ink});
            }
    }

    bool shows_amounts() const { return zoom_ >= least_zoom_for_amounts && !board_.style.amount.empty(); }

    /// Among dots, only what must stand out gets a whole place of the terminal.
    void draw_signs() const {
        const auto write = [&](std::int64_t x, std::int64_t y, char32_t sign, Style style) {
            if (const std::optional<Point> spot = spot_of(x, y)) block_of(*spot).put(0, 0, sign, style);
        };
        const auto write_piece = [&](const worlds::Piece& piece, bool on_block) {
            const Pixel pixel = pixel_of_piece(piece);
            if (is_shown(piece))
                write(piece.x, piece.y, pixel.sign, on_block ? solid(pixel.colour) : strong(pixel.colour));
        };
        for (const worlds::Piece& piece : board_.picture.pieces)
            if (!rich_) write_piece(piece, false);
        for (const Effect& effect : board_.picture.effects)
            if (effect.kind == Effect::Kind::collision && board_.snapshot.turn() - effect.born < turns_of_flash)
                write(effect.x, effect.y, U'×', {colours::bright, pixel_of(effect.kind, 0, 0).colour, true});
        if (board_.followed != nullptr) write_piece(*board_.followed, true);
        for (const worlds::Piece& piece : board_.picture.pieces)
            if (board_.look_of(piece).shape != Shape::unit) write_piece(piece, true);
    }

    /// A unit on a building takes only the right half of the cell.
    void draw_pieces() {
        for (const bool buildings : {true, false})
            for (const worlds::Piece& piece : board_.picture.pieces) {
                const Shape shape = board_.look_of(piece).shape;
                const std::optional<Point> spot = spot_of(piece.x, piece.y);
                if ((shape == Shape::base || shape == Shape::outpost) != buildings || !spot || !is_shown(piece))
                    continue;
                Canvas block = block_of(*spot);
                Pixel& under = spots_[spot->y * size_.x + spot->x];
                if (buildings) {
                    under = pixel_of_piece(piece);
                    block.fill(under.sign, solid(under.colour));
                    continue;
                }
                if (under.rank == ranks::landmark) block.take_left(block.width() / 2);
                if (shows_amounts()) block.take_bottom(1);
                draw_piece(block, piece);
            }
    }

    void draw_piece(Canvas block, const worlds::Piece& piece) const {
        constexpr std::u32string_view gauge = U" ▁▂▃▄▅▆▇█";
        const Pixel pixel = pixel_of_piece(piece);
        const bool followed = &piece == board_.followed;
        const Style style =
            followed || rich_ || pixel.rank == ranks::landmark ? solid(pixel.colour) : strong(pixel.colour);
        const std::int64_t full = board_.look_of(piece).full;
        if (full > 0)
            block.take_right(block.width() / 2)
                .fill(gauge[std::clamp<std::int64_t>(piece.numbers.at(0), 0, full) * (gauge.size() - 1) / full],
                      {pixel.colour, rich_ ? colours::rule : colours::paper});
        block.fill(' ', style);
        const Point middle{(block.width() - 1) / 2, (block.height() - 1) / 2};
        block.put(middle.x, middle.y, pixel.sign, style);
        block.put(middle.x + 1, middle.y, followed && full == 0 ? U'<' : piece.badge, style);
    }

    Canvas canvas_;
    const Board& board_;
    const Viewport& viewport_;
    Point size_;
    int zoom_;
    bool rich_;
    std::vector<Pixel> cell_pixels_; ///< For each look.
    std::vector<Pixel> spots_;
};

} // namespace

void draw_board(const Canvas& room, const Board& board, const Viewport& viewport) {
    if (viewport.area.width > 0 && viewport.area.height > 0) Painter(room, board, viewport).draw();
}

} // namespace tui::grid
