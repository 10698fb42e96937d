#include "arena/match/stderr_capture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace arena {

StderrCapture::StderrCapture(std::size_t seats)
    : turn_bytes_(std::min(max_turn_bytes, max_shared_turn_bytes / seats)),
      match_bytes_(std::min(max_match_bytes, max_shared_match_bytes / seats)) {}

void StderrCapture::append(std::string_view bytes) {
    text_ += bytes;
    if (text_.size() <= 2 * turn_bytes_) return;
    const std::size_t surplus = text_.size() - turn_bytes_;
    text_.erase(turn_bytes_ / 2, surplus);
    left_out_ += surplus;
}

std::string StderrCapture::take(std::int64_t turns_left) {
    constexpr std::size_t notice_bytes = 48;
    constexpr std::int64_t longest_outlook = 10'000; // A match with no limit of turns would leave nothing for any.
    const std::size_t shares = used_ < match_bytes_ / 2 ? 1 : std::clamp<std::int64_t>(turns_left, 1, longest_outlook);
    const std::size_t limit = std::min(turn_bytes_, (match_bytes_ - used_) / shares);
    std::string text = std::exchange(text_, {});
    if (const std::size_t size = text.size() + std::exchange(left_out_, 0); size > limit) {
        if (limit < notice_bytes) return {};
        const std::size_t half = (limit - notice_bytes) / 2;
        std::string_view head = std::string_view(text).substr(0, half);
        std::string_view tail = std::string_view(text).substr(text.size() - half);
        // Whole lines, unless one line is all there is.
        if (const std::size_t end = head.rfind('\n'); end != std::string_view::npos) head = head.substr(0, end + 1);
        if (const std::size_t end = tail.find('\n'); end != std::string_view::npos && end + 1 < tail.size())
            tail.remove_prefix(end + 1);
        text = fmt::format("{}{}[arena: {} bytes left out]\n{}", head, head.empty() || head.ends_with('\n') ? "" : "\n",
                           size - head.size() - tail.size(), tail);
    }
    used_ += text.size();
    return text;
}

} // namespace arena
