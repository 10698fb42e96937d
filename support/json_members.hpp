#pragma once

#include "support/json_flat.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace json {

/// An object of a `Flat`, by its keys. As in a `json::object`, a repeated key has its first place and its last value.
/// Looking up is inline, so that the compiler hashes and compares a literal key.
class Members {
public:
    /// It is empty unless the node is there and is an object.
    explicit Members(const Node* node) : object_(node != nullptr && node->is(kind::object) ? node : nullptr) {
        few_slots_[0] = 0;
        if (object_ == nullptr) return;
        const std::size_t count = std::bit_ceil(std::size_t{4} * object_->size);
        last_slot_ = count - 1;
        if (count > few_slots_.size()) {
            many_slots_.resize(count);
            slots_ = many_slots_.data();
        }
        std::memset(slots_, 0, count * sizeof *slots_);
        std::uint32_t earlier = 0;
        for (std::uint32_t place = 1; place < node->extent; place += node[place].extent)
            earlier |= std::exchange(slots_[slot_of(node[place].key())], place);
        has_repeats_ = earlier != 0;
    }
    Members(const Members&) = delete;
    Members& operator=(const Members&) = delete;

    /// Null if it is missing.
    [[gnu::always_inline]] const Node* operator[](std::string_view key) const {
        const std::uint32_t place = slots_[slot_of(key)];
        return place == 0 ? nullptr : object_ + place;
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        if (object_ == nullptr) return;
        std::vector<bool> seen(has_repeats_ ? last_slot_ + 1 : 0);
        for (const Node& member : *object_) {
            const std::size_t slot = has_repeats_ ? slot_of(member.key()) : 0;
            if (has_repeats_ && seen[slot]) continue;
            if (has_repeats_) seen[slot] = true;
            visit(has_repeats_ ? object_[slots_[slot]] : member);
        }
    }

private:
    template <typename Word>
    [[gnu::always_inline]] static std::uint64_t ends_of(std::string_view key) {
        Word first = 0;
        Word last = 0;
        std::memcpy(&first, &key.front(), sizeof first);
        std::memcpy(&last, key.data() + key.size() - sizeof last, sizeof last);
        return std::uint64_t{first} * 0x10001 + last;
    }

    [[gnu::always_inline]] std::size_t slot_of(std::string_view key) const {
        const std::uint64_t hash = key.size() > 16   ? std::hash<std::string_view>()(key)
                                   : key.size() >= 8 ? ends_of<std::uint64_t>(key)
                                   : key.size() >= 4 ? ends_of<std::uint32_t>(key)
                                   : key.size() >= 2 ? ends_of<std::uint16_t>(key)
                                                     : key.size();
        for (std::size_t slot = ((hash ^ hash >> 32) * 0x9e3779b97f4a7c15) >> 40;; ++slot) {
            const std::uint32_t place = slots_[slot &= last_slot_];
            if (place == 0) return slot;
            const Node& member = object_[place];
            if (member.key_size == key.size() && std::memcmp(member.key_start, key.data(), key.size()) == 0)
                return slot;
        }
    }

    const Node* object_;
    /// A hash table of how far each member is from the object, and 0 for none.
    std::array<std::uint32_t, 128> few_slots_;
    std::vector<std::uint32_t> many_slots_;
    std::uint32_t* slots_ = few_slots_.data();
    std::size_t last_slot_ = 0;
    bool has_repeats_ = false;
};

} // namespace json
