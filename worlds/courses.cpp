#include "worlds/courses.hpp"

#include "support/thinning.hpp"

#include <utility>

namespace worlds {

CourseKeeper::CourseKeeper(std::size_t players, std::size_t max_entries, Turn startup_turns)
    : max_entries_(max_entries), startup_turns_(startup_turns), courses_{.scores = Courses::Lines(players)} {}

void CourseKeeper::note_answer(Turn turn, PlayerId player, double microseconds) {
    slowest_us_.resize(courses_.scores.size());
    if (turn > startup_turns_) slowest_us_[player] = std::max(slowest_us_[player], microseconds);
}

void CourseKeeper::add(Turn turn, std::span<const Standing> standings,
                       std::span<const std::vector<std::int64_t>> figures) {
    const auto entry = static_cast<std::size_t>((turn + courses_.turns_per_sample - 1) / courses_.turns_per_sample);
    const auto last_of = [&](Courses::Lines& lines, std::size_t player) -> double& {
        lines.resize(standings.size());
        lines[player].resize(entry + 1);
        return lines[player].back();
    };
    courses_.last_turn = turn;
    for (std::size_t player = 0; player < standings.size(); ++player)
        last_of(courses_.scores, player) = standings[player].exact_score();
    for (std::size_t player = 0; player < slowest_us_.size(); ++player) {
        double& slowest = last_of(courses_.slowest_us, player);
        slowest = std::max(slowest, std::exchange(slowest_us_[player], 0));
    }
    for (std::size_t player = 0; player < figures.size(); ++player) {
        courses_.figures.resize(figures[player].size());
        for (std::size_t figure = 0; figure < figures[player].size(); ++figure)
            last_of(courses_.figures[figure], player) = static_cast<double>(figures[player][figure]);
    }
    if (entry < max_entries_) return;
    courses_.turns_per_sample *= 2;
    for (std::vector<double>& line : courses_.scores) support::thin_out(line);
    for (std::vector<double>& line : courses_.slowest_us) support::thin_out(line, std::ranges::max);
    for (Courses::Lines& lines : courses_.figures)
        for (std::vector<double>& line : lines) support::thin_out(line);
}

} // namespace worlds
