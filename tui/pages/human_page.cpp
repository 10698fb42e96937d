#include "tui/pages/human_page.hpp"

#include "support/text.hpp"
#include "tui/widgets/panels.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tui {
namespace {

constexpr std::size_t max_remarks = 200;
constexpr std::size_t max_remark_bytes = 256;

std::string exact_score(const worlds::Standing& standing) {
    return standing.fraction == 0 ? fmt::to_string(standing.score)
                                  : fmt::to_string(static_cast<double>(standing.score) + standing.fraction);
}

void draw_wire(Canvas canvas, const SeatUpdate& update) {
    draw_heading(canvas.take_top(1), "As it was sent", strong(colours::ink), "v goes back");
    const std::string text = update.notices + update.request;
    for (const std::string_view line : support::split(text, '\n')) canvas.write_wrapped(line);
}

} // namespace

HumanPage::HumanPage(std::unique_ptr<HumanView> view, Situation situation) : view_(std::move(view)) {
    show(std::move(situation));
}

void HumanPage::show(Situation situation) {
    const bool news = situation.updates != now_.updates;
    now_ = std::move(situation);
    if (news) {
        view_->hear(now_.update);
        if (!view_->answers_by_enter()) // That one shows them itself.
            for (const std::string_view line : support::split(now_.update.notices, '\n')) remark(0, line, {});
        fresh_refusal_ = !now_.update.refused.empty();
        if (fresh_refusal_ && now_.update.notices.empty()) remark(0, "(refused)", {colours::warning});
    }
    // Keys that piled up behind a slow bot were pressed blind.
    if (now_.waiting && !view_->answers_by_enter()) typed_ahead_.clear();
    for (; !typed_ahead_.empty() && takes_now(typed_ahead_.front()); typed_ahead_.pop_front())
        play(typed_ahead_.front());
}

bool HumanPage::takes_now(Key key) const {
    const bool answers = key == keys::enter && view_->typing();
    return asked() || (view_->answers_by_enter() && !out() && !answers);
}

void HumanPage::press(Key key) {
    if (view_->answers_by_enter() && !out() && now_.result.empty()) return press_for_line(key);
    // Not any key: the one that is being held down would wipe the result away unseen.
    const bool leaves = key == 'q' || key == 'Q' || (key == keys::enter && !now_.result.empty());
    if (asked() || (typed_ahead_.empty() && key == '?'))
        play(key);
    else if (leaves && (typed_ahead_.empty() || out() || now_.waiting))
        controls_.quit = true;
    else if (!std::exchange(helping_, false) && !out() && typed_ahead_.size() < Prompt::max_bytes)
        typed_ahead_.push_back(key);
}

void HumanPage::press_for_line(Key key) {
    if (key == keys::escape) typed_ahead_.clear();
    if (typed_ahead_.empty() && takes_now(key))
        play(key);
    else if (typed_ahead_.size() < Prompt::max_bytes)
        typed_ahead_.push_back(key);
}

void HumanPage::play(Key key) {
    fresh_refusal_ = false;
    std::optional<std::string> answer;
    if (raw_answer_.is_open()) {
        answer = raw_answer_.press(key);
        if (answer) last_raw_answer_ = *answer;
        if (key == keys::up) raw_answer_.open("Answer:", last_raw_answer_);
    } else if (view_->typing() || !press_own(key)) {
        answer = view_->press(key);
    }
    if (!answer) return;
    const std::string lines = *answer + '\n';
    for (const std::string_view line : support::split(lines, '\n'))
        remark(now_.turn, line.empty() ? "(nothing)" : line, strong(player_colour(now_.player)));
    controls_.answer = std::move(*answer);
    controls_.answers = now_.updates;
}

bool HumanPage::press_own(Key key) {
    if (key == 'q' || key == 'Q')
        controls_.quit = true;
    else if (helping_ || key == '?')
        helping_ = !helping_;
    else if (key == ':' && !view_->answers_by_enter())
        raw_answer_.open("Answer:");
    else if (key == 'v' && !view_->answers_by_enter())
        showing_wire_ = !showing_wire_;
    else
        return false;
    return true;
}

void HumanPage::lose_keyboard() {
    controls_.keyboard = false;
    controls_.quit = true;
}

void HumanPage::remark(Turn turn, std::string_view text, Style style) {
    if (transcript_.size() == max_remarks) transcript_.pop_front();
    transcript_.push_back({turn, std::string(text.substr(0, max_remark_bytes)), style});
}

void HumanPage::draw(Canvas canvas) {
    draw_title(canvas.take_top(1));
    Canvas bottom = canvas.take_bottom(1);
    bottom.fill(' ', {.bg = colours::raised});
    if (!now_.result.empty())
        bottom.write(" Press enter or q to leave", strong());
    else if (raw_answer_.is_open())
        raw_answer_.draw(bottom);
    else if (view_->answers_by_enter() && view_->typing() && !out())
        draw_keys(bottom, view_->hints());
    else
        draw_hints(bottom, out() ? std::vector<HelpLine>{} : view_->hints());
    const Canvas body = canvas;
    draw_advice(canvas.take_bottom(1));
    canvas = canvas.part(1, 0, canvas.width() - 2, canvas.height());
    if (showing_wire_)
        draw_wire(canvas, now_.update);
    else
        draw_transcript(view_->draw(canvas));
    if (!now_.result.empty())
        draw_result(canvas);
    else if (helping_)
        draw_help(body, help());
}

void HumanPage::draw_title(Canvas line) const {
    draw_turn(line, now_.title, now_.turn, now_.turn_limit);
    if (!now_.result.empty())
        line.write("  game over", strong());
    else if (out())
        line.write("  you are out; the others play on", strong(colours::danger));
    else if (now_.waiting || now_.updates == 0)
        line.write("  waiting for the others", strong(colours::warning));
    else
        line.write("  your move", {colours::good});
    line.write_right(now_.name + ' ', strong(player_colour(now_.player))).write_right("you are ", {colours::faint});
}

void HumanPage::draw_advice(Canvas line) const {
    if (!fresh_refusal_ || view_->answers_by_enter()) return view_->draw_advice(line);
    line.write(" ").write(now_.update.refused, strong(colours::warning));
}

void HumanPage::draw_transcript(Canvas canvas) const {
    draw_heading(canvas.take_top(1), "Transcript");
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(transcript_), canvas.height());
    const auto columns = std::max<std::size_t>(3, fmt::formatted_size("{}", now_.turn));
    for (auto entry = transcript_.end() - shown; entry != transcript_.end(); ++entry)
        canvas.take_top(1)
            .write(fmt::format("{:>{}} ", entry->turn == 0 ? "←" : fmt::to_string(entry->turn), columns),
                   {colours::faint})
            .write(entry->text, entry->style);
}

void HumanPage::draw_result(Canvas canvas) const {
    constexpr int width = 44;
    const auto& players = now_.result;
    const int height = std::min(static_cast<int>(players.size()) + 4, canvas.height());
    Canvas inside = draw_box(canvas.part((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height),
                             colours::ink);
    const int rank = players[now_.player].standing.rank;
    const auto peers = std::ranges::count_if(players, [&](const auto& other) { return other.standing.rank == rank; });
    const std::string verdict = players.size() == 1 ? "You score " + exact_score(players[0].standing)
                                : rank > 1          ? fmt::format("You rank {} of {}", rank, players.size())
                                : peers > 1         ? "A draw"
                                                    : "★ You win ★";
    inside.take_top(2).write_centred(verdict, strong());
    for (int place = 1; place <= std::ssize(players); ++place) {
        for (PlayerId id = 0; id < std::ssize(players); ++id) {
            const Snapshot::Player& player = players[id];
            if (player.standing.rank != place) continue;
            Canvas line = inside.take_top(1);
            line.write_right(fmt::format("  {} ", exact_score(player.standing)), strong());
            if (player.status != worlds::Status::ok) line.write_right(name_of(player.status), {colours::danger});
            line.write(fmt::format("{:>3}  ", place), {colours::faint}).write(player.name, strong(player_colour(id)));
        }
    }
}

std::vector<HelpLine> HumanPage::help() const {
    std::vector<HelpLine> lines = view_->help();
    lines.emplace_back();
    if (!view_->answers_by_enter())
        lines.insert(lines.end(), {{":", "type any answer; the up arrow brings back the last one"},
                                   {"v", "show the request as it was sent"}});
    lines.push_back({"q", "quit, with no score"});
    return lines;
}

} // namespace tui
