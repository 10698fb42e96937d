#include "worlds/botwar/properties.hpp"

#include <algorithm>

namespace worlds::botwar {
namespace {

constexpr std::size_t max_debug_bytes = 1024;

} // namespace

bool Properties::set(std::vector<Pair> pairs, std::size_t room, Empty empty) {
    std::ranges::reverse(pairs);
    std::ranges::stable_sort(pairs, {}, &Pair::key);
    pairs.erase(std::ranges::unique(pairs, {}, &Pair::key).begin(), pairs.end());

    std::string merged;
    merged.reserve(text_.size());
    std::string_view old = text_;
    for (const auto& [key, value] : pairs) {
        while (!old.empty()) {
            const std::string_view item = old.substr(0, old.find(',', 1));
            const auto order = item.substr(1, item.find('=') - 1) <=> key;
            if (order > 0) break;
            if (order < 0) merged += item;
            old.remove_prefix(item.size());
        }
        if (key != "debug" && (!value.empty() || empty == Empty::is_kept))
            merged.append(",").append(key).append("=").append(value);
    }
    merged += old;
    if (merged.size() > text_.size() + room) return false;

    if (merged.size() < merged.capacity() / 2) merged.shrink_to_fit(); // Or deleted text would escape the limit.
    text_.swap(merged);
    for (const auto& [key, value] : pairs) {
        if (key == "debug") debug_ = value.substr(0, max_debug_bytes);
        if (key != "collision") continue;
        collision_.reset();
        text_has_collision_ = !value.empty();
    }
    return true;
}

void Properties::collide(protocol::botwar::Offset way) {
    forget_collision();
    collision_ = way;
}

void Properties::log(std::string_view line) {
    if (!debug_.empty() && debug_.size() < max_debug_bytes) debug_ += '\n';
    debug_ += line.substr(0, max_debug_bytes - debug_.size());
}

} // namespace worlds::botwar
