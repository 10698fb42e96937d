#pragma once

#include "arena/referee/asking_order.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// Turns the ### lines of the referees that cg-brutaltester runs with -o into messages of the `arena` protocol.
class OldProtocol {
public:
    explicit OldProtocol(int players) : players_(players), inputs_(players), errors_(players), order_(players) {}

    /// Whether the line completes a message, as ###Output and ###End do. Throws BadMessage, with words that go on
    /// from "the referee".
    bool take_line(std::string_view line);
    void take_stderr(std::string_view bytes);
    /// Ends a match that the referee has not ended.
    void cut_short(std::string_view reason);
    bool ended() const { return !end_.empty(); }
    /// Whether an ###Error quotes ###Start as a player's move.
    bool has_refused_the_start() const;
    std::string take_message();

private:
    std::string ask_message();
    std::string end_message();
    std::vector<int> ranks_in(std::string_view groups) const;
    std::optional<int> player_in(std::string_view word) const;
    void note_error(std::string_view line);

    int players_;
    std::vector<std::string> inputs_; ///< By player, what has not been sent yet.
    std::vector<std::string> errors_; ///< By player, its first ###Error.
    std::optional<int> addressee_;    ///< Of the last ###Input or ###Output.
    AskingOrder order_;
    std::int64_t lines_owed_ = 0;
    std::size_t bytes_in_turn_ = 0;
    std::string end_;
    std::vector<int> ranks_;
    std::string stderr_line_;
};

} // namespace arena
