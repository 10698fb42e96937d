#include "tui/pages/typed_lines.hpp"

#include "protocol/until.hpp"
#include "support/text.hpp"
#include "tui/widgets/prompt.hpp"
#include "tui/widgets/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <utility>

namespace tui {
namespace {

class TypedLinesView final : public HumanView {
public:
    TypedLinesView() { open_line({}); }

    void hear(const SeatUpdate& update) override {
        update_ = update;
        if (update.request.empty()) line_.press(keys::escape);
        // The last request stays up beside the result, unless there is a last word to show.
        if (update.notices.empty() && update.request.empty()) return;
        const std::string text = update.notices + update.request;
        sent_.clear();
        for (const std::string_view line : support::split(text, '\n')) sent_.push_back(support::printable(line));
        notice_lines_ = static_cast<int>(std::ranges::count(update.notices, '\n'));
        top_ = notice_lines_;
    }

    Canvas draw(Canvas canvas) const override {
        const Canvas transcript = canvas.take_right(std::clamp(canvas.width() / 4, 0, 40));
        canvas.take_right(2);
        if (!update_.refused.empty())
            canvas.take_bottom(1).write("Refused: " + update_.refused, strong(colours::warning));
        const Canvas heading = canvas.take_top(1);
        const auto owed_rows = static_cast<int>(std::min<std::size_t>(typed_.size(), canvas.height() / 3));
        Canvas answer = canvas.take_bottom(owed_rows);
        for (auto line = typed_.end() - owed_rows; line != typed_.end(); ++line)
            answer.take_top(1).write("> ", {colours::faint}).write(*line, strong());

        // Rows are cut and never wrapped, so that a grid stays a grid.
        const auto count = static_cast<int>(sent_.size());
        rows_ = canvas.height();
        top_ = std::clamp(top_, 0, std::max(0, count - rows_));
        int widest = 0;
        for (const std::string& line : std::span(sent_).subspan(top_, std::min(rows_, count - top_)))
            widest = std::max(widest, canvas.measure(line));
        left_ = std::min<std::size_t>(left_, std::max(0, widest - canvas.width()));
        draw_heading(heading, left_ > 0 ? fmt::format("Sent to you, from column {}", left_ + 1) : "Sent to you",
                     strong(colours::ink),
                     count > rows_ ? fmt::format("lines {} to {} of {}", top_ + 1, top_ + rows_, count) : "");
        for (int index = top_; index < count && canvas.height() > 0; ++index) {
            const std::u32string letters = support::decode_utf8(sent_[index]);
            const std::string shown = support::encode_utf8(letters.substr(std::min(left_, letters.size())));
            Canvas row = canvas.take_top(1);
            if (row.measure(shown) > row.width()) row.write_right("→", {colours::faint});
            row.write(shown, {index < notice_lines_ ? colours::faint : colours::ink});
        }
        return transcript;
    }

    std::optional<std::string> press(Key key) override {
        constexpr std::size_t side_step = 8;
        switch (key) {
        case keys::page_up: top_ -= std::max(1, rows_ - 1); break;
        case keys::page_down: top_ += std::max(1, rows_ - 1); break;
        case keys::left: left_ -= std::min(left_, side_step); break;
        case keys::right: left_ += side_step; break;
        case keys::up: recall(+1); break;
        case keys::down: recall(-1); break;
        default:
            if (line_.is_open()) return type(key);
            if (key == keys::enter || key == keys::escape) open_line(line_.text());
        }
        return std::nullopt;
    }

    bool typing() const override { return line_.is_open(); }
    bool answers_by_enter() const override { return true; }

    void draw_advice(Canvas line) const override {
        if (line_.is_open())
            line_.draw(line, what_is_owed());
        else if (!update_.request.empty())
            line.write(" Press enter to type again, or q to quit.", {colours::faint});
    }

    std::vector<HelpLine> hints() const override {
        if (!line_.is_open()) return {{"enter", "type"}};
        return {{"enter", "send"}, {"↑", "earlier lines"}, {"pgup pgdn ←→", "scroll"}, {"esc", "help or quit"}};
    }

    std::vector<HelpLine> help() const override {
        return {{"enter", "send the line that you have typed"},
                {"↑ ↓", "bring back earlier lines"},
                {"pgup pgdn ← →", "scroll what you were sent"},
                {"esc", "stop typing, so that ? and q work, or go on"}};
    }

private:
    void open_line(std::string text) { line_.open(">", std::move(text)); }

    std::string what_is_owed() const {
        if (update_.until)
            return update_.until->empty() ? "  an empty line ends the answer "
                                          : fmt::format("  the last line begins with {} ", *update_.until);
        return update_.lines_owed > 1 ? fmt::format("  line {} of {} ", typed_.size() + 1, update_.lines_owed) : "";
    }

    std::optional<std::string> type(Key key) {
        const std::optional<std::string> line = line_.press(key);
        if (!line) return std::nullopt;
        open_line({});
        recalled_ = 0;
        if (!line->empty()) {
            std::erase(earlier_, *line);
            earlier_.push_back(*line);
        }
        typed_.push_back(*line);
        if (update_.until ? !protocol::ends_answer(*line, *update_.until) : typed_.size() < update_.lines_owed)
            return std::nullopt;
        return fmt::to_string(fmt::join(std::exchange(typed_, {}), "\n"));
    }

    void recall(int step) {
        recalled_ = std::clamp(recalled_ + step, 0, static_cast<int>(earlier_.size()));
        open_line(recalled_ == 0 ? "" : earlier_[earlier_.size() - recalled_]);
    }

    SeatUpdate update_;
    std::vector<std::string> sent_;
    int notice_lines_ = 0;
    Prompt line_;
    std::vector<std::string> typed_;   ///< The lines of an answer that is not yet whole.
    std::vector<std::string> earlier_; ///< Each once, the latest last.
    int recalled_ = 0;                 ///< How far back in those the line is from.
    // How far the text can scroll is known only when it is drawn.
    mutable std::size_t left_ = 0;
    mutable int top_ = 0;
    mutable int rows_ = 0;
};

} // namespace

const KeyboardPlay typed_lines{
    .make_human_view = []() -> std::unique_ptr<HumanView> { return std::make_unique<TypedLinesView>(); },
    .answers_whole_exchange = true};

} // namespace tui
