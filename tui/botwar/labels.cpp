#include "tui/botwar/labels.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace tui::botwar {
namespace {

constexpr std::size_t status_characters = 20;
constexpr int fresh_steps = 8;
/// Labels cover at most about one cell in this many, so that the board still shows.
constexpr int cells_per_label_cell = 16;
constexpr int max_attempts = 500;

class Labeller {
public:
    Labeller(Canvas canvas, int cell_columns)
        : canvas_(canvas), cell_columns_(cell_columns),
          taken_(static_cast<std::size_t>(canvas.width()) * canvas.height()),
          room_(canvas.width() * canvas.height() / cells_per_label_cell) {}

    bool wants(Offset at) const { return room_ > 0 && attempts_ < max_attempts && shows(at); }

    void reserve(Offset at, int columns) {
        for (int x = at.x; x < at.x + columns; ++x)
            if (shows({x, at.y})) taken_[at.y * canvas_.width() + x] = true;
    }

    void write(Offset at, std::string_view text, Style style) {
        ++attempts_;
        const int columns = canvas_.measure(text);
        const int middle = std::max(0, std::min(at.x - (columns - cell_columns_) / 2, canvas_.width() - columns));
        for (const Offset place : {Offset{middle, at.y - 1}, Offset{middle, at.y + 1},
                                   Offset{at.x + cell_columns_ + 1, at.y}, Offset{at.x - columns - 1, at.y}}) {
            if (!is_free(place, columns)) continue;
            style.bg = colours::paper;
            canvas_.part(place.x, place.y, columns, 1).write(text, style);
            reserve({place.x - 1, place.y}, columns + 2);
            room_ -= columns;
            return;
        }
    }

private:
    bool shows(Offset at) const { return at.x >= 0 && at.y >= 0 && at.x < canvas_.width() && at.y < canvas_.height(); }

    bool is_free(Offset at, int columns) const {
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

std::string short_status(const Bot& bot) {
    const std::string bytes(bot.properties.status().substr(0, 4 * status_characters));
    return support::encode_utf8(support::decode_utf8(support::printable(bytes)).substr(0, status_characters));
}

} // namespace

void draw_labels(Canvas canvas, const World& world, const Bot& followed, const Projection& project, int cell_columns,
                 bool detail) {
    Labeller labeller(canvas, cell_columns);
    for (const Bot& bot : world.bots()) labeller.reserve(project(bot.at), cell_columns);
    const auto write_status = [&](const Bot& bot) {
        if (const Offset at = project(bot.at); labeller.wants(at) && !bot.properties.status().empty())
            labeller.write(at, short_status(bot), {player_colour(bot.player)});
    };
    write_status(followed);
    for (const Bot& bot : std::span(world.bots()).first(world.players().size()))
        if (&bot != &followed) write_status(bot);
    for (const Decoration& mark : std::views::reverse(world.decorations())) {
        const bool fresh = world.progress().turns_played - mark.made <= fresh_steps;
        const bool notable = fresh && std::abs(mark.amount) > worlds::botwar::wall_energy;
        const bool figure = mark.kind == Decoration::Kind::energy && (detail || notable);
        if ((!figure && mark.kind != Decoration::Kind::say) || !labeller.wants(project(mark.at))) continue;
        if (figure)
            labeller.write(project(mark.at), fmt::format("{:+}", mark.amount),
                           {.fg = mark.amount < 0 ? colours::danger : colours::good, .bold = fresh});
        else
            labeller.write(project(mark.at), '"' + mark.text + '"', {fresh ? colours::bright : colours::faint});
    }
    if (!detail) return;
    for (const Bot& bot : std::span(world.bots()).subspan(world.players().size()))
        if (&bot != &followed) write_status(bot);
}

} // namespace tui::botwar
