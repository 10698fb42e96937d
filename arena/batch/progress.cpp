#include "arena/batch/progress.hpp"

#include <fmt/format.h>

namespace arena {

std::string GameCount::count() const {
    const std::optional<std::int64_t> wanted = source_->games_wanted();
    return fmt::format("{}{} matches", source_->games_played(), wanted ? fmt::format(" of {}", *wanted) : "");
}

std::string GameCount::pace() const {
    const std::int64_t played = source_->games_played();
    if (played == games_at_start_) return "starting";
    const double rate = static_cast<double>(played - games_at_start_) /
                        std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    std::string text = fmt::format("{:.{}f} a minute", rate * 60, rate * 60 < 10 ? 1 : 0);
    const std::optional<std::int64_t> wanted = source_->games_wanted();
    // A test seldom plays all that it may, so the time for that would mislead.
    if (!wanted || source_->sprt()) return text;
    const auto left = static_cast<std::int64_t>(static_cast<double>(*wanted - played) / rate);
    return text + fmt::format(", {}:{:02}:{:02} left", left / 3600, left / 60 % 60, left % 60);
}

std::string GameCount::line() const {
    const std::optional<Sprt> test = source_->sprt();
    return count() + ", " + pace() + (test ? fmt::format(", LLR {:.2f} of +-{:.2f}", test->llr, Sprt::bound) : "");
}

} // namespace arena
