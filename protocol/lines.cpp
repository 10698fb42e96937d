#include "protocol/lines.hpp"

namespace protocol {

void LineBuffer::append(std::string_view bytes) {
    bytes_.erase(0, start_);
    searched_ -= start_;
    start_ = 0;
    bytes_ += bytes;
}

void LineBuffer::finish() {
    if (!rest().empty() && bytes_.back() != '\n') append("\n");
}

std::optional<std::string_view> LineBuffer::next() {
    const std::size_t end = std::string_view(bytes_).find('\n', searched_);
    if (end == std::string_view::npos) {
        searched_ = bytes_.size();
        return std::nullopt;
    }
    std::string_view line(bytes_.data() + start_, end - start_);
    if (line.ends_with('\r')) line.remove_suffix(1);
    start_ = searched_ = end + 1;
    return line;
}

} // namespace protocol
