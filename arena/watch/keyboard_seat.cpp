#include "arena/watch/keyboard_seat.hpp"

#include "arena/games/kaggle/game.hpp"
#include "arena/match/result.hpp"
#include "arena/process/signals.hpp"
#include "support/text.hpp"
#include "tui/pages/typed_lines.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {
namespace {

std::unique_ptr<tui::HumanView> human_view_for(const worlds::Setup& setup, const tui::KeyboardPlay& play) {
    std::unique_ptr<tui::HumanView> view = play.make_human_view();
    view->learn(setup.settings, setup.turn_limit);
    return view;
}

} // namespace

std::string why_no_keyboard_play(const Game& game) {
    const worlds::referee::GameFile* const file = game.rules.game_file.get();
    if (file == nullptr)
        return game.keyboard_play != nullptr ? "" : "it has no keyboard play, since a turn has too many orders to type";
    if (kaggle::is_environment(game.rules.name))
        return "its agents are functions in Python, which are handed objects and not lines of text";
    if (file->contest) return "a solver answers a whole case against the clock, so there are no turns to take";
    if (file->is_engine())
        return fmt::format("with the protocol '{}' the referee starts the bots and keeps their time itself, so the "
                           "arena cannot make it wait for a person",
                           worlds::referee::protocol_names.at(static_cast<std::size_t>(file->protocol)));
    return {};
}

const tui::KeyboardPlay& keyboard_play_of(const Game& game) {
    return game.keyboard_play != nullptr ? *game.keyboard_play : tui::typed_lines;
}

KeyboardSeat::KeyboardSeat(const Match& match, ProcessSeats& seats, PlayerId player, const tui::KeyboardPlay& play)
    : match_(&match), seats_(&seats), play_(&play),
      seat_(static_cast<SeatId>(std::ranges::find(match.seating(), player) - match.seating().begin())),
      situation_{.title = match.rules().title,
                 .name = match.setup().names[player],
                 .player = player,
                 .turn_limit = match.setup().turn_limit},
      page_(human_view_for(match.setup(), play), situation_), display_(page_, stop_descriptor()) {
    seats.leave_the_rest_to(this);
    seats.on_wait([this](std::span<const SeatId>, Duration waited) {
        if (match_->exchange().phase != Phase::closing) controls_unless_stopped(display_);
        if (waited >= noticeable_wait && !std::exchange(situation_.waiting, true)) publish();
    });
}

KeyboardSeat::~KeyboardSeat() {
    seats_->leave_the_rest_to(nullptr);
    seats_->on_wait({});
}

void KeyboardSeat::answer(Exchange& exchange) {
    situation_.turn = exchange.turn;
    situation_.waiting = false;
    if (!exchange.deliveries[seat_].present) return;
    const worlds::Offer& offer = exchange.offers[seat_];
    pending_.notices += offer.notices;
    if (!play_->answers_whole_exchange)
        answer_each(offer, exchange.replies[seat_].lines);
    else if (offer.answers_owed > 0)
        answer_whole(offer, exchange.replies[seat_].lines);
    if (exchange.deliveries[seat_].leaving || exchange.phase == Phase::closing) {
        out_ = true;
        hand_over_update({});
    }
}

void KeyboardSeat::answer_whole(const worlds::Offer& offer, protocol::Lines& lines) {
    pending_.lines_owed = offer.answers_owed;
    pending_.until = offer.until;
    // A referee may ask without sending anything, and an empty request would mean that the person is out.
    const std::string answer = ask(offer.requests.empty() ? "\n" : offer.requests) + '\n';
    for (const std::string_view line : support::split(answer, '\n')) lines.push_back(line);
}

void KeyboardSeat::answer_each(const worlds::Offer& offer, protocol::Lines& lines) {
    std::string_view requests = offer.requests;
    for (std::size_t count = 0; count < offer.answers_owed; ++count) {
        const std::string_view request = offer.answers_owed == 1 ? requests : support::take_until(requests, '\n');
        const std::optional<std::string> automatic =
            play_->autopilot != nullptr ? play_->autopilot(request) : std::nullopt;
        lines.push_back(automatic ? *automatic : ask(request));
    }
}

std::string KeyboardSeat::ask(std::string_view request) {
    seats_->settle();
    hand_over_update(request);
    publish();
    while (true) {
        const tui::Controls controls = display_.controls();
        if (controls.answers == situation_.updates) return pending_.answered = controls.answer;
        throw_if_interrupted();
        if (controls.quit) throw Quit();
        display_.wait();
    }
}

void KeyboardSeat::hand_over_update(std::string_view request) {
    pending_.request = request;
    situation_.update = std::exchange(pending_, {});
    ++situation_.updates;
}

void KeyboardSeat::after_exchange(const Match& match) {
    for (const worlds::Event& event : match.report().events())
        if (event.kind == worlds::refusal_kind && event.seat == seat_ && pending_.refused.empty())
            pending_.refused = event.text;
    // A referee may go on for long without a player, and not say that it is out.
    const bool passed_over = play_->answers_whole_exchange && match.exchange().offers[seat_].answers_owed == 0;
    if (!(out_ || passed_over) || match.world().progress().phase != Phase::turn) return;
    controls_unless_stopped(display_);
    situation_.waiting = !out_;
    if (tui::Display::Clock::now() >= redraw_due_) publish();
}

void KeyboardSeat::show_result() {
    const std::vector<worlds::Standing> standings = standings_to_show(*match_);
    for (std::size_t id = 0; id < standings.size(); ++id)
        situation_.result.push_back(
            {.name = match_->setup().names[id], .standing = standings[id], .status = match_->tallies()[id].status});
    publish();
    wait_for_quit(display_);
}

void KeyboardSeat::publish() {
    display_.post([this, situation = situation_] { page_.show(situation); });
    redraw_due_ = tui::Display::Clock::now() + tui::Display::redraw_interval;
}

} // namespace arena
