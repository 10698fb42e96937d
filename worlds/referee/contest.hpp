#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace worlds::referee {

/// What a game file of the protocol `solver` says about its cases and their scores.
struct Contest {
    /// The part of a line that gives a score.
    struct ScoreText {
        std::string text;
        double value = 0;
    };

    std::string folder;             ///< Of the cases. Empty if the referee makes them from their seeds.
    std::vector<std::string> files; ///< Their names, by seed.
    std::uint32_t first_seed = 0;
    std::uint32_t count = 0;
    bool minimises = false;
    std::vector<std::string> figures; ///< The names of the first words of a case.
    std::function<std::optional<ScoreText>(std::string_view line)> score_in;

    /// A seed past the last file starts again at the first, so that a trial may take any.
    std::string name_of(std::uint64_t seed) const { return files.empty() ? std::to_string(seed) : files[seed % count]; }
};

} // namespace worlds::referee
