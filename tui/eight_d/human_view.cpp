#include "tui/eight_d/human_view.hpp"

#include "protocol/eight_d.hpp"
#include "support/text.hpp"
#include "tui/eight_d/zone_panel.hpp"
#include "tui/widgets/prompt.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tui::eight_d {
namespace {

namespace wire = protocol::eight_d;
using wire::Direction;

enum class Verb : std::uint8_t { fitting, move, attack, look, place };

void draw_sight(Canvas cell, const std::optional<wire::Sight>& sight) {
    if (!sight) return cell.write_centred("edge", {colours::rule});
    if (const auto* bot = std::get_if<wire::SeenBot>(&*sight)) {
        const Style style = solid(player_colour(bot->team));
        cell.fill(' ', style);
        cell.write_centred(fmt::format("team {}: {}", bot->team, bot->health), style);
    } else if (const auto* block = std::get_if<wire::Block>(&*sight)) {
        cell.fill(U'░', {colours::faint});
        if (block->label != "0") cell.write_centred(fmt::format(" {} ", block->label), strong(colours::warning));
    } else {
        cell.write_centred("air", {colours::good});
    }
}

class EightDHumanView final : public HumanView {
public:
    void learn(const worlds::Settings& settings, std::optional<Turn> turn_limit) override {
        if (!worlds::eight_d::is_contest({.settings = settings})) return;
        side_ = static_cast<int>(settings.integer("side"));
        turn_limit_ = turn_limit.value_or(worlds::max_turn_limit);
        starts_.fill({0, side_ - 1});
        look_ahead();
    }

    void hear(const SeatUpdate& update) override {
        const wire::Command command = wire::parse_command(update.answered);
        if (const auto* move = std::get_if<wire::Move>(&command); move != nullptr && update.refused.empty())
            travelled_[move->direction.axis()] += move->direction.sign();
        looked_.clear();
        for (const std::string_view line : support::split(update.notices, '\n'))
            if (wire::parse_direction(line.substr(0, 2)))
                looked_ = fmt::format("ENVIRONS\n{}\nSTATS\nHEALTH=0\n", line);
        died_ = update.notices.ends_with(wire::died_notice);
        if (update.request.empty()) return;
        const std::int64_t before = request_.health;
        const bool first = text_.empty();
        text_ = update.request;
        request_ = wire::parse_request(text_).value_or(wire::Request{});
        change_ = first ? 0 : request_.health - before;
        most_health_ = std::max(most_health_, request_.health);
        ++requests_;
        if (!zone_) return;
        look_ahead();
        for (int axis = 0; axis < wire::axis_count; ++axis) narrow_start(axis);
    }

    Canvas draw(Canvas canvas) const override {
        const Canvas transcript = canvas.take_right(canvas.width() < 60 ? 0 : std::max(25, canvas.width() - 62));
        canvas.take_right(2);
        const Canvas top = canvas.take_top(canvas.height() >= 20 || zone_ ? 2 : 1);
        draw_health(top);
        if (zone_ && !died_) draw_zone_line(top.row(1), *zone_);
        draw_heading(canvas.take_top(1), "Next to you", strong(colours::ink), zone_ ? "at moved" : "moved");
        const int rows = canvas.height() >= 2 * wire::axis_count ? 2 : 1;
        canvas.take_top(canvas.height() > rows * wire::axis_count ? 1 : 0);
        for (int axis = 0; axis < wire::axis_count; ++axis) draw_axis(canvas.take_top(rows).row(0), axis);
        return transcript;
    }

    std::optional<std::string> press(Key key) override {
        if (label_prompt_.is_open()) {
            const std::optional<std::string> label = label_prompt_.press(key);
            if (label) label_ = *label;
            verb_ = label ? Verb::place : Verb::fitting;
            return std::nullopt;
        }
        if (key >= 'i' && key <= 'p') return act({2 * (key - 'i')});
        if (key >= 'I' && key <= 'P') return act({2 * (key - 'I') + 1});
        switch (key) {
        case keys::right: return act({2 * axis_});
        case keys::left: return act({2 * axis_ + 1});
        case keys::up: axis_ = (axis_ + wire::axis_count - 1) % wire::axis_count; break;
        case keys::down: axis_ = (axis_ + 1) % wire::axis_count; break;
        case 'w': verb_ = Verb::move; break;
        case 'a': verb_ = Verb::attack; break;
        case 's': verb_ = Verb::look; break;
        case 'd': label_prompt_.open("Label:", label_); break;
        case keys::escape: verb_ = Verb::fitting; break;
        case ' ':
        case '.': verb_ = Verb::fitting; return wire::format_command(wire::Wait{});
        default: break;
        }
        return std::nullopt;
    }

    bool typing() const override { return label_prompt_.is_open(); }

    void draw_advice(Canvas line) const override {
        if (label_prompt_.is_open()) return label_prompt_.draw(line);
        line.write(" ");
        if (verb_ != Verb::fitting) {
            const std::string command = wire::format_command(command_for({}));
            line.write(command.substr(0, command.size() - 2), strong(colours::warning));
            line.write("which way? A letter or an arrow; esc cancels.");
        } else if (const auto far = wire::parse_request(looked_)) {
            const auto* const seen =
                std::ranges::find_if(far->environs, [](const auto& cell) { return cell.has_value(); });
            line.write(fmt::format("Two steps {}: ", Direction{static_cast<int>(seen - far->environs.begin())}.name()),
                       strong());
            draw_sight(line.take_left(18), *seen);
        } else if (const Safety safety = known_safety(); safety != Safety::safe && !died_) {
            line.write(safety == Safety::burning
                           ? "▲ You are outside the safe zone, and burn in each turn that you end there."
                           : "△ You will be outside the safe zone: " + zone_->closing_text() + ".",
                       style_of(safety, strong()));
        } else if (!died_) {
            line.write("A direction alone moves into air, and attacks anything else.", {colours::faint});
        }
    }

    std::vector<HelpLine> hints() const override {
        return {{"i-p", "go"}, {"a", "attack"}, {"s", "look"}, {"d", "place"}, {"space", "wait"}, {":", "type"}};
    }

    std::vector<HelpLine> help() const override {
        std::vector<HelpLine> lines{{"i … p", "the directions I+ to P+"},
                                    {"I … P", "the directions I- to P-"},
                                    {"↑ ↓  ← →", "choose an axis; its - or + direction"},
                                    {"", "A direction alone moves into air and attacks all else."},
                                    {},
                                    {"w", "MOVE (walk), then a direction"},
                                    {"a", "ATTACK, then a direction"},
                                    {"s", "LOOK (see) two steps away, then a direction"},
                                    {"d", "PLACE (drop) a cell: a label, enter, then a direction"},
                                    {"space", "WAIT"}};
        if (zone_)
            lines.insert(lines.end(), {{},
                                       {"at", "your coordinate, once the edges have given it away"},
                                       {"▲", "on this axis you are outside the safe zone", style_of(Safety::burning)},
                                       {"△", "you will be, after the next closing", style_of(Safety::threatened)}});
        return lines;
    }

private:
    /// To the turn that the next answer is for. A person is never late, so that is the count of the requests.
    void look_ahead() { zone_.emplace(wire::SafeZone(side_, turn_limit_), side_, requests_, requests_ == turn_limit_); }

    /// An edge that is in sight gives the coordinate, and one that is not rules a coordinate out.
    void narrow_start(int axis) {
        const bool at_low_edge = !request_.environs[2 * axis + 1];
        const bool at_high_edge = !request_.environs[2UL * axis];
        const int low = at_low_edge ? 0 : at_high_edge ? side_ - 1 : 1;
        const int high = at_low_edge || at_high_edge ? low : side_ - 2;
        starts_[axis] = {std::max(starts_[axis].low, low - travelled_[axis]),
                         std::min(starts_[axis].high, high - travelled_[axis])};
    }

    /// The coordinates that the bot may have now.
    ZoneOutlook::Range possible(int axis) const {
        return {starts_[axis].low + travelled_[axis], starts_[axis].high + travelled_[axis]};
    }

    /// The best that it may be, so that a warning is never a guess.
    Safety known_safety(int axis) const {
        const auto [low, high] = possible(axis);
        return zone_->safety(axis, std::max(low, std::min(side_ / 2, high)));
    }

    Safety known_safety() const {
        Safety worst = Safety::safe;
        for (int axis = 0; zone_ && axis < wire::axis_count; ++axis) worst = std::max(worst, known_safety(axis));
        return worst;
    }

    void draw_coordinate(Canvas place, int axis) const {
        const auto [low, high] = possible(axis);
        const Safety safety = known_safety(axis);
        place.take_right(2);
        place.write_right(fmt::format("{}{}", sign_of(safety), low == high ? fmt::to_string(low) : "?"),
                          style_of(safety, low == high ? strong() : Style{colours::faint}));
    }

    wire::Command command_for(Direction direction) const {
        switch (verb_) {
        case Verb::move: return wire::Move{direction};
        case Verb::attack: return wire::Attack{direction};
        case Verb::look: return wire::Look{direction};
        case Verb::place: return wire::Place{direction, label_};
        case Verb::fitting: break;
        }
        const auto& sight = request_.environs[direction.index];
        if (sight && !std::holds_alternative<wire::Air>(*sight)) return wire::Attack{direction};
        return wire::Move{direction};
    }

    std::string act(Direction direction) {
        std::string answer = wire::format_command(command_for(direction));
        axis_ = direction.axis();
        verb_ = Verb::fitting;
        return answer;
    }

    void draw_health(Canvas canvas) const {
        Canvas line = canvas.row(0);
        if (died_) return line.write_centred("† You died", strong(colours::danger));
        line.write("Health ", strong(colours::ink)).write(fmt::format("{:<4} ", request_.health), strong());
        Canvas change = line.take_right(7);
        if (change_ != 0)
            change.write_right(fmt::format(" {:+} ", change_), solid(change_ < 0 ? colours::danger : colours::good));
        draw_bar(line, request_.health, most_health_,
                 3 * request_.health < most_health_ ? colours::danger : colours::good);
    }

    void draw_axis(Canvas line, int axis) const {
        constexpr int middle_columns = 13;
        line.take_right(4).write_right(travelled_[axis] == 0 ? "·" : fmt::format("{:+}", travelled_[axis]),
                                       {colours::faint});
        if (zone_) draw_coordinate(line.take_right(side_ > 10 ? 7 : 5), axis);
        const int columns = (line.width() - middle_columns) / 2;
        if (!text_.empty()) {
            draw_sight(line.part(0, 0, columns, 1), request_.environs[2 * axis + 1]);
            draw_sight(line.part(columns + middle_columns, 0, columns, 1), request_.environs[2UL * axis]);
        }
        const char letter = wire::axis_letter(axis);
        line.take_left(columns);
        line.write(fmt::format(" {}- ", letter), strong());
        line.write(axis == axis_ ? "← @ →" : "  ·  ", axis == axis_ ? solid(colours::ink) : Style{colours::faint});
        line.write(fmt::format(" {}+ ", static_cast<char>(letter - 'A' + 'a')), strong());
    }

    std::string text_;
    wire::Request request_; ///< It points into `text_`.
    std::string looked_;    ///< The reply to LOOK, as a request with that one line.
    std::int64_t change_ = 0;
    std::int64_t most_health_ = 1;
    bool died_ = false;
    std::array<int, wire::axis_count> travelled_{};
    Turn requests_ = 0;
    std::optional<ZoneOutlook> zone_; ///< Nothing under the original rules, which leave the next three unused.
    int side_ = 0;
    Turn turn_limit_ = 0;
    std::array<ZoneOutlook::Range, wire::axis_count> starts_; ///< Where the bot may have started.
    int axis_ = 0;
    Verb verb_ = Verb::fitting;
    Prompt label_prompt_;
    std::string label_;
};

} // namespace

const KeyboardPlay keyboard_play{[]() -> std::unique_ptr<HumanView> { return std::make_unique<EightDHumanView>(); }};

} // namespace tui::eight_d
