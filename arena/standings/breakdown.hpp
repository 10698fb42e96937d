#pragma once

#include "arena/query/result_path.hpp"
#include "arena/standings/case_table.hpp"
#include "arena/standings/rounds.hpp"
#include "arena/standings/standings.hpp"

namespace arena {

/// Answers --by: how each bot did for each value of a path, or in each seat.
class BreakdownBuilder {
public:
    /// More numbers than this are split into quarters.
    static constexpr std::size_t max_numbers = 8;
    static constexpr std::size_t max_words = 1000;

    /// Throws BadInput.
    explicit BreakdownBuilder(const std::string& path);

    /// Nothing for `seat` and `case`.
    const std::optional<ResultPath>& path() const { return path_; }
    /// With a path: for each result in turn, so that an outcome's `serial` finds it again. Throws BadInput.
    void note(const boost::json::object& result, std::size_t players);
    /// Throws BadInput if no match has the path.
    Standings::Breakdown finish(const Rounds& rounds, const Roster& roster, const Standings& standings,
                                const CaseTable* cases) const;

private:
    /// A number, a word by its place among the words, or nothing.
    struct Key {
        enum class Kind : std::uint8_t { number, word, none };
        Kind kind = Kind::none;
        double value = 0;
        auto operator<=>(const Key&) const = default;
    };

    Key key_of(const std::vector<worlds::Value>& values);
    Key key_of(const Outcome& match, std::size_t seat) const;
    /// The highest number of each group.
    std::vector<double> upper_ends(const Rounds& rounds) const;

    std::string text_;
    bool is_by_case_;
    std::optional<ResultPath> path_;
    bool per_player_;
    std::deque<Key> keys_;
    std::deque<std::uint32_t> first_keys_; ///< By serial, if each player has a key.
    std::map<worlds::Value, std::size_t> word_numbers_;
    std::vector<worlds::Value> words_;
};

} // namespace arena
