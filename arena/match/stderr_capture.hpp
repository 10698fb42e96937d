#pragma once

#include <cstdint>
#include <string>

namespace arena {

/// Collects one seat's standard error, and hands it out turn by turn. What is over a limit loses its middle, and a
/// line in its place says how much.
class StderrCapture {
public:
    static constexpr std::size_t max_turn_bytes = 64 << 10;
    static constexpr std::size_t max_match_bytes = 16 << 20;
    /// Of all seats together. They keep a replay far from its limits, whatever the bots write.
    static constexpr std::size_t max_shared_turn_bytes = 2 << 20;
    static constexpr std::size_t max_shared_match_bytes = 64 << 20;

    /// For one of so many seats.
    explicit StderrCapture(std::size_t seats);

    void append(std::string_view bytes);
    /// The end of what has come since the last `take`.
    std::string_view pending() const { return std::string_view(text_).substr(left_out_ > 0 ? turn_bytes_ / 2 : 0); }
    /// Once half of the match's bytes are used, the rest is spread over the `turns_left`, which include this one. So a
    /// bot that floods still has a log in the turns in which it loses.
    std::string take(std::int64_t turns_left);

private:
    std::size_t turn_bytes_;
    std::size_t match_bytes_;
    std::size_t used_ = 0;
    std::string text_;
    std::size_t left_out_ = 0; ///< From the middle of `text_`.
};

/// What stands between a fault's reason and the lines of standard error that its detail quotes.
constexpr std::string_view stderr_quote_heading = "\nIts standard error ends:";
/// A fault's detail, less those lines.
inline std::string without_stderr(std::string_view detail) {
    return std::string(detail.substr(0, detail.find(stderr_quote_heading)));
}

} // namespace arena
