// protocol/ turns each game's wire text into typed messages and back, with a header per game. Worlds and bundled bots
// use the same functions from opposite ends, so that the format is written once. Nothing here opens a pipe or
// plays a turn. This file is what all games share: append what a pipe gave to a `LineBuffer`, take whole lines with
// `next`, and collect a seat's answers in `Lines`.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace protocol {

/// A list of lines in one buffer, so that refilling it allocates nothing.
class Lines {
public:
    void push_back(std::string_view line) {
        text_ += line;
        ends_.push_back(text_.size());
    }
    void clear() {
        text_.clear();
        ends_.clear();
    }
    std::string_view operator[](std::size_t index) const {
        const std::size_t start = index == 0 ? 0 : ends_[index - 1];
        return {text_.data() + start, ends_[index] - start};
    }
    std::size_t size() const { return ends_.size(); }
    bool empty() const { return ends_.empty(); }
    std::size_t bytes() const { return text_.size(); }
    bool operator==(const Lines&) const = default;

private:
    std::string text_;
    std::vector<std::size_t> ends_;
};

/// Cuts a stream into lines that end in LF or CRLF, however it was split over reads.
class LineBuffer {
public:
    void append(std::string_view bytes);
    /// The stream has ended: what is left is a last line.
    void finish();
    /// The next whole line, without its ending. It is valid until the next `append` or `finish`.
    std::optional<std::string_view> next();
    /// What has been appended and not yet returned by `next`.
    std::string_view rest() const { return std::string_view(bytes_).substr(start_); }

private:
    std::string bytes_;
    std::size_t start_ = 0;
    std::size_t searched_ = 0; // A line that trickles in is not searched again from its start.
};

} // namespace protocol
