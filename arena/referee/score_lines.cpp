#include "arena/referee/score_lines.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <map>

namespace arena {
namespace {

/// A referee may change the spaces in what it quotes.
std::string without_spaces(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, [](unsigned char c) { return std::isspace(c) != 0; });
    return packed;
}

/// A bare number is in many an answer by chance.
std::size_t times_in(std::string_view answer, std::string_view score_text) {
    if (std::ranges::none_of(score_text, [](unsigned char c) { return std::isalpha(c) != 0; })) return 0;
    std::size_t times = 0;
    for (std::size_t at = answer.find(score_text); at != std::string_view::npos; at = answer.find(score_text, at + 1))
        ++times;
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
        scores_.push_back({without_spaces(score->text), score->value});
        if (scores_.size() > max_scores) scores_.pop_front();
    } else {
        last_words_.emplace_back(support::trim(line_));
        if (last_words_.size() > max_last_words) last_words_.pop_front();
    }
}

std::optional<double> ScoreLines::score(std::string_view answer) const {
    const std::string packed = without_spaces(answer);
    std::map<std::string_view, std::size_t> printed;
    std::vector<double> beyond_echoes;
    for (auto score = scores_.rbegin(); score != scores_.rend(); ++score) {
        const std::size_t echoes = times_in(packed, score->text);
        if (echoes == 0) return score->value;
        if (printed[score->text]++ == echoes) beyond_echoes.push_back(score->value);
    }
    // The solver may have printed its true score.
    return beyond_echoes.size() == 1 ? std::optional(beyond_echoes[0]) : std::nullopt;
}

worlds::NamedValues ScoreLines::figures() const {
    worlds::NamedValues of_case;
    worlds::NamedValues of_player;
    metrics_.merge_into(of_case, of_player);
    return of_case;
}

} // namespace arena
