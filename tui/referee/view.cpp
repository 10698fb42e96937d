#include "tui/referee/view.hpp"

#include "support/text.hpp"
#include "tui/canvas/pixels.hpp"
#include "tui/widgets/widgets.hpp"
#include "worlds/referee/world.hpp"

#include <algorithm>

namespace tui::referee {
namespace {

namespace wire = protocol::referee;

constexpr Pixel empty_cell{{235, Hue::black}, '.'};

/// Players show above things. Where a player has a letter in both cases, as for a head and a trail, the small one is
/// muted.
Pixel pixel_of(char32_t sign, const wire::Legend& legend) {
    const auto entry = legend.find(sign);
    if (entry == legend.end()) return sign == ' ' || sign == '.' ? empty_cell : Pixel{colours::rule, sign, 1};
    const wire::Symbol& symbol = entry->second;
    if (symbol.rgb) return {colour_from_rgb(*symbol.rgb), sign, symbol.player ? 3 : 2};
    if (!symbol.player)
        return {sign == ' ' || sign == '.' ? empty_cell.colour : colours::faint, sign, sign == '.' ? 0 : 2};
    const bool muted = sign >= 'a' && sign <= 'z' && legend.contains(sign - 'a' + 'A');
    return {muted ? player_shade(*symbol.player) : player_colour(*symbol.player), sign, muted ? 3 : 4};
}

int width_of(const wire::Picture& picture) {
    std::size_t width = 1;
    for (const std::u32string& row : picture.rows) width = std::max(width, row.size());
    return static_cast<int>(width);
}

/// The dots that one cell of the picture covers, along one side.
struct Span {
    Span(int cell, int dots, int cells)
        : start(cell * dots / cells), length(std::max((cell + 1) * dots / cells - start, 1)) {}

    int start;
    int length;
};

/// In square dots, two to a cell of the terminal. A whole factor keeps all cells the same size, so it is preferred
/// unless it would leave more than a quarter of the room empty.
Viewport draw_cells(Canvas room, const wire::Picture& picture, const wire::Legend& legend) {
    const int columns = width_of(picture);
    const int rows = std::max(static_cast<int>(picture.rows.size()), 1);
    double scale = std::min(1.0 * room.width() / columns, 2.0 * room.height() / rows);
    const int zoom = std::max(static_cast<int>(scale), 1);
    if (scale > 1 && zoom >= 0.75 * scale) scale = zoom;
    const int width = std::max(1, static_cast<int>(columns * scale + 1e-6));
    const int height = std::max(1, static_cast<int>(rows * scale + 1e-6));
    const Canvas canvas =
        room.part((room.width() - width) / 2, (room.height() - (height + 1) / 2) / 2, width, (height + 1) / 2);
    const auto for_each_cell = [&](auto take) {
        for (int y = 0; y < std::ssize(picture.rows); ++y)
            for (int x = 0; x < std::ssize(picture.rows[y]); ++x)
                take(Span(x, width, columns), Span(y, height, rows), pixel_of(picture.rows[y][x], legend));
    };
    Pixels pixels(width, height, {empty_cell.colour, ' ', -1});
    for_each_cell([&](Span x, Span y, Pixel pixel) { pixels.paint(x.start, y.start, x.length, y.length, pixel); });
    pixels.draw(canvas);
    const Viewport viewport{canvas.area(), height, {columns, rows}};
    if (zoom < 2 || !Pixels::in_colour(canvas.abilities())) return viewport;
    // A sign goes where a whole cell of the terminal has its colour.
    for_each_cell([&](Span x, Span y, Pixel pixel) {
        if (pixel.rank == 0 || pixel.rank == 3) return;
        const int top = (y.start + 1) / 2;
        const int lines = (y.start + y.length) / 2 - top;
        canvas.put(x.start + (x.length - 1) / 2, top + (lines - 1) / 2, pixel.sign,
                   pixel.rank == 1 ? Style{colours::bright, pixel.colour} : solid(pixel.colour));
    });
    return viewport;
}

/// The signs that the picture uses, by their name, so that all players' heads make one entry.
std::map<std::string, std::u32string> signs_in_use(const wire::Picture& picture, const wire::Legend& legend) {
    std::map<std::string, std::u32string> signs;
    for (const auto& entry : legend) {
        const auto has_it = [&](const std::u32string& row) { return row.find(entry.first) != std::u32string::npos; };
        if (!entry.second.name.empty() && std::ranges::any_of(picture.rows, has_it))
            signs[entry.second.name] += entry.first;
    }
    return signs;
}

/// In as many rows as they need, from the bottom.
void draw_symbols(Canvas& canvas, const wire::Picture& picture, const wire::Legend& legend) {
    constexpr std::size_t max_rows = 3;
    const std::map<std::string, std::u32string> signs = signs_in_use(picture, legend);
    std::vector<std::vector<std::string>> rows(1);
    int used = 0;
    for (const auto& [name, its_signs] : signs) {
        const int width = canvas.measure(name) + static_cast<int>(its_signs.size()) + 3;
        used += width;
        if (used > canvas.width() && rows.size() < max_rows) {
            rows.emplace_back();
            used = width;
        }
        rows.back().push_back(name);
    }
    Canvas strip = canvas.take_bottom(static_cast<int>(rows.size()));
    for (const std::vector<std::string>& names : rows) {
        Canvas line = strip.take_top(1);
        for (const std::string& name : names) {
            for (const char32_t sign : signs.at(name))
                line.write(support::encode_utf8({&sign, 1}), solid(pixel_of(sign, legend).colour));
            line.write(' ' + name + "  ", {colours::faint});
        }
    }
}

/// A space beyond the picture, whose size may change from turn to turn.
char32_t sign_at(const Coordinates& cell, const worlds::referee::World& world) {
    const wire::Picture* const picture = world.picture();
    if (picture == nullptr || cell[1] >= std::ssize(picture->rows)) return ' ';
    return cell[0] < std::ssize(picture->rows[cell[1]]) ? picture->rows[cell[1]][cell[0]] : U' ';
}

class RefereeView final : public View {
public:
    void draw(Canvas canvas, const Snapshot& snapshot, Layout& layout) override {
        const auto& world = dynamic_cast<const worlds::referee::World&>(*snapshot.world);
        const wire::Picture* const picture = world.picture();
        if (picture == nullptr || shows_text_) return draw_exchange(canvas, snapshot);
        if (picture->plain) return draw_plain(canvas, *picture);
        draw_heading(canvas.take_top(1), fmt::format("Board {}×{}", width_of(*picture), picture->rows.size()),
                     strong(colours::ink));
        draw_symbols(canvas, *picture, world.legend());
        Canvas notes = canvas.take_bottom(std::min(static_cast<int>(picture->text.size()), canvas.height() / 4));
        for (const std::string& line : picture->text) notes.take_top(1).write(line);
        layout.viewports.push_back(draw_cells(canvas, *picture, world.legend()));
    }

    void press(Key key, const Snapshot& snapshot) override {
        const auto seats = static_cast<int>(snapshot.seats.size());
        if (key == keys::tab) followed_ = (followed_ + 1) % seats;
        if (key == keys::back_tab) followed_ = (followed_ + seats - 1) % seats;
        if (key == 'n') ++page_;
        if (key == 'v') shows_text_ = !shows_text_;
    }

    SeatId followed() const override { return followed_; }

    void follow_seat(SeatId seat, const Snapshot& /*snapshot*/) override { followed_ = seat; }

    Coordinates pick(const std::vector<Coordinates>& cells, const Snapshot& snapshot) override {
        const auto& world = dynamic_cast<const worlds::referee::World&>(*snapshot.world);
        const Coordinates cell = std::ranges::max(
            cells, {}, [&](const Coordinates& each) { return pixel_of(sign_at(each, world), world.legend()).rank; });
        if (const auto entry = world.legend().find(sign_at(cell, world)); entry != world.legend().end())
            followed_ = entry->second.player.value_or(followed_);
        return cell;
    }

    std::string describe_cell(const Coordinates& cell, const Snapshot& snapshot) const override {
        const auto& world = dynamic_cast<const worlds::referee::World&>(*snapshot.world);
        const char32_t sign = sign_at(cell, world);
        std::string text = fmt::format("{},{}  '{}'", cell[0], cell[1], support::encode_utf8({&sign, 1}));
        if (const auto entry = world.legend().find(sign); entry != world.legend().end()) {
            text += ' ' + entry->second.name;
            if (const std::optional<int> player = entry->second.player)
                text += fmt::format(" ({})", snapshot.players[*player].name);
        }
        return text;
    }

    std::vector<HelpLine> help() const override {
        return {{"tab", "follow the next player (shift-tab: back)"},
                {"v", "the picture, or what that player is sent and answers"},
                {"n", "the next part of a picture in plain text"}};
    }

private:
    void draw_plain(Canvas canvas, const wire::Picture& picture) const {
        const auto height = static_cast<std::size_t>(std::max(canvas.height() - 1, 1));
        const std::size_t pages = std::max<std::size_t>((picture.rows.size() + height - 1) / height, 1);
        draw_heading(canvas.take_top(1), "Board", strong(colours::ink),
                     pages > 1 ? fmt::format("part {} of {}; n shows the next", page_ % pages + 1, pages) : "");
        for (std::size_t row = page_ % pages * height; row < picture.rows.size() && canvas.height() > 0; ++row)
            canvas.take_top(1).write(support::encode_utf8(picture.rows[row]));
    }

    void draw_exchange(Canvas canvas, const Snapshot& snapshot) const {
        const Snapshot::Seat& seat = snapshot.seats[followed_];
        const std::vector<std::string_view> answers = support::split(seat.answered, '\n');
        Canvas below = canvas.take_bottom(std::min(static_cast<int>(answers.size()) + 2, canvas.height() / 2));
        draw_heading(canvas.take_top(1), "Sent to " + seat_name(followed_, snapshot),
                     strong(player_colour(seat.player)), fmt::format("turn {}", seat.turn));
        for (const std::string_view line : support::split(seat.requests.empty() ? seat.sent : seat.requests, '\n'))
            if (canvas.height() > 0) canvas.take_top(1).write(line);
        draw_heading(below.take_top(1), "Its answer");
        for (const std::string_view line : answers) below.take_top(1).write(line, strong());
    }

    SeatId followed_ = 0;
    std::size_t page_ = 0;
    bool shows_text_ = false;
};

} // namespace

std::unique_ptr<View> make_view() { return std::make_unique<RefereeView>(); }

} // namespace tui::referee
