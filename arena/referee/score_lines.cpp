#include "arena/referee/score_lines.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace arena {
namespace {

std::string without_spaces(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, [](unsigned char c) { return std::isspace(c) != 0; });
    return packed;
}

/// How often the answer holds this text: anywhere, or `only_whole` as a line or a word.
std::size_t times_in(std::string_view answer, const std::string& text, bool only_whole) {
    // A bare number is in many an answer by chance.
    if (std::ranges::none_of(text, [](unsigned char c) { return std::isalpha(c) != 0; })) return 0;
    std::size_t times = 0;
    while (!answer.empty()) {
        const std::string_view line = support::take_until(answer, '\n');
        if (line.find(text[0]) == std::string_view::npos) continue;
        const std::string packed = without_spaces(line);
        if (only_whole)
            times += packed == text ? 1 : std::ranges::count(support::split(line, ' '), text);
        else
            for (std::size_t at = packed.find(text); at != std::string::npos; at = packed.find(text, at + 1)) ++times;
    }
    return times;
}

} // namespace

void ScoreLines::append(std::string_view bytes) {
    constexpr std::size_t max_line_bytes = 4096;
    metrics_.append(bytes);
    while (!bytes.empty()) {
        const std::size_t end = bytes.find_first_of("\r\n");
        line_ += bytes.substr(0, end);
        // The end is kept, since a score may follow a long answer that has no line end.
        if (line_.size() > max_line_bytes) line_.erase(0, line_.size() - max_line_bytes);
        if (end == std::string_view::npos) return;
        take_line();
        line_.clear();
        bytes.remove_prefix(end + 1);
    }
}

void ScoreLines::take_line() {
    constexpr std::size_t max_scores = 256;
    constexpr std::size_t max_last_words = 3;
    if (support::trim(line_).empty()) return;
    if (auto score = contest_->score_in(line_)) {
        scores_.push_back(
            {without_spaces(score->text), score->value, support::trim(score->text) == support::trim(line_)});
        if (scores_.size() > max_scores) scores_.pop_front();
    } else {
        last_words_.emplace_back(support::trim(line_));
        if (last_words_.size() > max_last_words) last_words_.pop_front();
    }
}

std::optional<double> ScoreLines::score(std::string_view answer, bool means_failure) const {
    std::map<std::string_view, std::size_t> times_printed;
    std::set<double> own; // Those that the referee has surely printed itself.
    for (auto score = scores_.rbegin(); score != scores_.rend() && own.size() < 2; ++score) {
        const std::size_t echoes = times_in(answer, score->text, score->is_whole_line);
        if (means_failure && score->value <= 0 && own.empty()) return score->value;
        if (echoes == 0 && score == scores_.rbegin()) return score->value;
        if (times_printed[score->text]++ >= echoes) own.insert(score->value);
    }
    // Of several, the last may be one along the way, and the true one may have been taken for an echo.
    return own.size() == 1 ? std::optional(*own.begin()) : std::nullopt;
}

worlds::NamedValues ScoreLines::figures() const {
    worlds::NamedValues of_case;
    worlds::NamedValues of_player;
    metrics_.merge_into(of_case, of_player);
    return of_case;
}

} // namespace arena
