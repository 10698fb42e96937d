#include "viewer/replay_page.hpp"

#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "viewer/document.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace viewer {
namespace {

constexpr std::size_t max_samples = 1200;

template <class Range, class Convert>
json::array array_of(const Range& range, Convert convert) {
    json::array array;
    for (const auto& each : range) array.emplace_back(convert(each));
    return array;
}

template <class Range>
json::array array_of(const Range& range) {
    return json::array(range.begin(), range.end());
}

json::object look_to_json(const worlds::Look& look) {
    // In the order of worlds::Shape. They are keys of `shapes` in web/replay/shapes.js.
    constexpr std::array shapes{"none", "block", "trail", "tile",    "plus",   "minus",
                                "ring", "star",  "unit",  "outpost", "leader", "base"};
    return {{"name", support::printable(look.name)},
            {"shape", shapes.at(static_cast<std::size_t>(look.shape))},
            {"colour", look.colour},
            {"player", look.player},
            {"sign", look.sign == 0 ? "" : support::encode_utf8({&look.sign, 1})},
            {"full", look.full},
            {"numbers", array_of(look.numbers)},
            {"texts", array_of(look.texts)}};
}

json::object style_to_json(const worlds::Style& style) {
    return {{"board", style.board},
            {"wraps", style.wraps},
            {"cells", array_of(style.cells, look_to_json)},
            {"amount", style.amount},
            {"fullAmount", style.full_amount},
            {"pieces", array_of(style.pieces, look_to_json)},
            {"figures", array_of(style.figures)}};
}

/// For each player: its score, its slowest answer in milliseconds, and its figures.
json::array samples_to_json(const worlds::Courses& courses) {
    json::array samples;
    for (std::size_t entry = 0; entry < courses.scores.front().size(); ++entry) {
        json::array players;
        for (std::size_t id = 0; id < courses.scores.size(); ++id) {
            json::array values{courses.scores[id][entry],
                               courses.slowest_us.empty() ? 0.0 : courses.slowest_us[id][entry] / 1000};
            for (const worlds::Courses::Lines& figure : courses.figures) values.emplace_back(figure[id][entry]);
            players.emplace_back(std::move(values));
        }
        samples.emplace_back(json::object{{"turn", courses.turn_of(entry)}, {"players", std::move(players)}});
    }
    return samples;
}

template <class Item>
void put_before(std::vector<Item>& earlier, std::vector<Item>& later) {
    std::ranges::move(later, std::back_inserter(earlier));
    later = std::move(earlier);
}

} // namespace

ReplayPage::ReplayPage(Heading heading, std::unique_ptr<worlds::Illustrator> illustrator)
    : heading_(std::move(heading)), illustrator_(std::move(illustrator)),
      courses_(heading_.names.size(), max_samples, heading_.startup_turns) {}

void ReplayPage::add(Moment moment, const worlds::World& world) {
    if (!shows_messages_)
        for (Moment::Message& message : moment.messages) message.sent = message.answered = {};
    if (moment_ && moment_->turn == moment.turn) {
        put_before(moment_->messages, moment.messages);
        put_before(moment_->logs, moment.logs);
        put_before(moment_->events, moment.events);
        put_before(moment_->marks, moment.marks);
    } else if (moment_) {
        write_turn();
    }
    moment_ = std::move(moment);
    picture_ = illustrator_->draw(world, moment_->turn);
    cells_.clear();
    cells_.reserve(picture_.cell ? static_cast<std::size_t>(picture_.width) * picture_.height : 0);
    for (int y = 0; picture_.cell && y < picture_.height; ++y)
        for (int x = 0; x < picture_.width; ++x) cells_.push_back(picture_.cell(x, y));
    if (moment_->turn == 0) shows_messages_ = illustrator_->style().shows_messages;
    const auto is_anothers = [this](SeatId seat) {
        return seat >= 0 && !heading_.is_anothers.empty() && heading_.is_anothers[heading_.seating[seat]];
    };
    illustrator_->hide_debugging(picture_, is_anothers);
    std::erase_if(moment_->events, [&](const worlds::Event& each) {
        return illustrator_->is_debugging(each.kind) && is_anothers(each.seat);
    });
}

void ReplayPage::write_turn() {
    take_sample();
    const auto chief = std::ranges::max_element(moment_->events, {}, &worlds::Event::weight);
    if (chief != moment_->events.end() && chief->weight >= worlds::Weight::normal)
        highlights_.push_back({moment_->turn, weight_number(chief->weight), chief->seat});
    for (const std::vector<Effect>* all : {&picture_.effects, &moment_->marks})
        for (const Effect& effect : *all) effect_kinds_.insert(static_cast<int>(effect.kind));
    writer_.add(*moment_, picture_, std::move(cells_));
    if (writer_.full()) end_part();
}

void ReplayPage::take_sample() {
    for (const Moment::Message& message : moment_->messages)
        if (message.milliseconds)
            courses_.note_answer(moment_->turn, heading_.seating[message.seat], 1000 * *message.milliseconds);
    std::vector<worlds::Standing> standings;
    for (const Moment::Player& player : moment_->players) standings.push_back(player.standing);
    courses_.add(moment_->turn, standings, picture_.figures);
}

void ReplayPage::end_part() {
    bytes_ += parts_.emplace_back(packed(writer_.take())).size();
    part_ends_.push_back(moment_->turn);
    if (bytes_ > max_mebibytes << 20)
        throw support::BadInput("this match is too long for a page, which reaches its limit of {} MiB at turn {}",
                                max_mebibytes, moment_->turn);
}

std::string ReplayPage::finish(const Ending& ending) {
    write_turn();
    if (!writer_.empty()) end_part();
    const auto row = [](const auto& numbers) { return array_of(numbers); };
    const auto setting = [](const auto& pair) { return json::array{pair.first, support::printable(pair.second)}; };
    json::object head{{"game", support::printable(heading_.game)},
                      {"seed", heading_.seed},
                      {"names", array_of(heading_.names, support::printable)},
                      {"seating", array_of(heading_.seating)},
                      {"settings", array_of(heading_.settings, setting)},
                      {"speed", illustrator_->style().speed},
                      {"home", heading_.home},
                      {"verdict", support::printable(ending.verdict)},
                      {"notes", array_of(ending.notes, support::printable_lines)},
                      {"engineRecord", ending.engine_record},
                      {"style", style_to_json(illustrator_->style())},
                      {"partEnds", array_of(part_ends_)},
                      {"samples", samples_to_json(courses_.courses())},
                      {"highlights", array_of(highlights_, row)},
                      {"effectKinds", array_of(effect_kinds_)}};
    if (const auto& fault = ending.own_fault) head["ownFault"] = {{"turn", fault->turn}, {"seat", fault->seat}};
    if (const auto own = std::ranges::find(heading_.is_anothers, false);
        heading_.is_entrants && own != heading_.is_anothers.end())
        head["ownPlayer"] = own - heading_.is_anothers.begin();
    const std::string players = heading_.names.size() <= 4 ? fmt::to_string(fmt::join(heading_.names, " v "))
                                                           : fmt::format("{} players", heading_.names.size());
    return document("replay", fmt::format("{}: {}", heading_.game, players), json::to_text(head), parts_);
}

} // namespace viewer
