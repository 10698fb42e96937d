// No field is named here. Boost.PFR goes through them all, so one that is added to a result cannot be forgotten.

#include "arena/results/result_packing.hpp"

#include <boost/pfr/core.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace arena {
namespace {

/// For each type: whether two are the `same`, how to `put` one after another, and how to `get` it from that other.
template <typename Value>
struct Packing;

template <typename Value>
bool same_when_packed(const Value& one, const Value& other) {
    return Packing<Value>::same(one, other);
}

template <typename Value>
const Value& blank_value() {
    static const Value blank{};
    return blank;
}

template <typename Value>
void put_packed(std::string& bytes, const Value& now, const Value& before = blank_value<Value>()) {
    Packing<Value>::put(bytes, now, before);
}

template <typename Value>
void get_packed(std::string_view& bytes, Value& value) {
    Packing<Value>::get(bytes, value);
}

template <typename Value>
Value next_packed(std::string_view& bytes) {
    Value value{};
    get_packed(bytes, value);
    return value;
}

/// Throws std::out_of_range if there are too few.
const char* take_bytes(std::string_view& bytes, std::size_t count) {
    return std::exchange(bytes, bytes.substr(count)).data();
}

/// Numbers, enumerations and durations.
template <typename Value>
struct Packing {
    static_assert(std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>);

    static bool same(Value one, Value other) {
        if constexpr (std::is_floating_point_v<Value>) return one == other && std::signbit(one) == std::signbit(other);
        return one == other;
    }
    static void put(std::string& bytes, const Value& now, const Value& /*before*/) {
        bytes.append(reinterpret_cast<const char*>(&now), sizeof now);
    }
    static void get(std::string_view& bytes, Value& value) {
        std::memcpy(&value, take_bytes(bytes, sizeof value), sizeof value);
    }
};

/// A bit for each field that has changed, and then those fields.
template <typename Value>
    requires std::is_aggregate_v<Value>
struct Packing<Value> {
    using Changes = std::uint32_t;
    static constexpr std::size_t field_count = boost::pfr::tuple_size_v<Value>;
    static_assert(field_count <= std::numeric_limits<Changes>::digits);

    template <typename Visit>
    static bool all_fields(const Value& one, const Value& other, Visit visit) {
        return [&]<std::size_t... Place>(std::index_sequence<Place...>) {
            return (visit(Changes{1} << Place, boost::pfr::get<Place>(one), boost::pfr::get<Place>(other)) && ...);
        }(std::make_index_sequence<field_count>());
    }
    static bool same(const Value& one, const Value& other) {
        return all_fields(one, other, [](Changes, const auto& a, const auto& b) { return same_when_packed(a, b); });
    }
    static void put(std::string& bytes, const Value& now, const Value& before) {
        const std::size_t start = bytes.size();
        Changes changes = 0;
        put_packed(bytes, changes);
        all_fields(now, before, [&](Changes bit, const auto& field, const auto& was) {
            if (same_when_packed(field, was)) return true;
            changes |= bit;
            put_packed(bytes, field, was);
            return true;
        });
        std::memcpy(&bytes[start], &changes, sizeof changes);
    }
    static void get(std::string_view& bytes, Value& value) {
        const auto changes = next_packed<Changes>(bytes);
        boost::pfr::for_each_field(value, [&](auto& field, std::size_t place) {
            if ((changes >> place & 1) != 0) get_packed(bytes, field);
        });
    }
};

template <>
struct Packing<std::string> {
    static bool same(const std::string& one, const std::string& other) { return one == other; }
    static void put(std::string& bytes, const std::string& now, const std::string& /*before*/) {
        put_packed(bytes, static_cast<std::uint32_t>(now.size()));
        bytes += now;
    }
    static void get(std::string_view& bytes, std::string& text) {
        const auto size = next_packed<std::uint32_t>(bytes);
        text.assign(take_bytes(bytes, size), size);
    }
};

template <typename Value>
struct Packing<std::optional<Value>> {
    using Optional = std::optional<Value>;

    static bool same(const Optional& one, const Optional& other) {
        return one && other ? same_when_packed(*one, *other) : !one && !other;
    }
    static void put(std::string& bytes, const Optional& now, const Optional& before) {
        put_packed(bytes, now.has_value());
        if (now) put_packed(bytes, *now, before ? *before : blank_value<Value>());
    }
    static void get(std::string_view& bytes, Optional& value) {
        if (!next_packed<bool>(bytes)) return value.reset();
        if (!value) value = blank_value<Value>();
        get_packed(bytes, *value);
    }
};

template <typename Item>
struct Packing<std::vector<Item>> {
    using Items = std::vector<Item>;

    static bool same(const Items& one, const Items& other) {
        return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                          [](const Item& a, const Item& b) { return same_when_packed(a, b); });
    }
    static void put(std::string& bytes, const Items& now, const Items& before) {
        put_packed(bytes, static_cast<std::uint32_t>(now.size()));
        for (std::size_t place = 0; place < now.size(); ++place)
            put_packed(bytes, now[place], place < before.size() ? before[place] : blank_value<Item>());
    }
    static void get(std::string_view& bytes, Items& items) {
        items.resize(next_packed<std::uint32_t>(bytes));
        for (Item& item : items) get_packed(bytes, item);
    }
};

template <>
struct Packing<NamedValues::value_type> {
    using Named = NamedValues::value_type;

    static bool same(const Named& one, const Named& other) {
        const auto* const real = std::get_if<double>(&one.second);
        return one == other && (real == nullptr || same_when_packed(*real, std::get<double>(other.second)));
    }
    static void put(std::string& bytes, const Named& now, const Named& before) {
        const bool has_new_name = now.first != before.first;
        put_packed(bytes, static_cast<std::uint8_t>(2 * now.second.index() + (has_new_name ? 1 : 0)));
        if (has_new_name) put_packed(bytes, now.first);
        std::visit([&](const auto& held) { put_packed(bytes, held); }, now.second);
    }
    static void get(std::string_view& bytes, Named& named) {
        const std::size_t form = next_packed<std::uint8_t>(bytes);
        if (form % 2 == 1) get_packed(bytes, named.first);
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            ((form / 2 == Index ? get_packed(bytes, named.second.emplace<Index>()) : void()), ...);
        }(std::make_index_sequence<std::variant_size_v<worlds::Value>>());
    }
};

template <>
struct Packing<MatchSizes> {
    static bool same(const MatchSizes& one, const MatchSizes& other) { return one == other; }
    static void put(std::string& bytes, const MatchSizes& now, const MatchSizes& /*before*/) {
        put_packed(bytes, now.all());
    }
    static void get(std::string_view& bytes, MatchSizes& sizes) {
        sizes = MatchSizes::checked("players", next_packed<std::vector<int>>(bytes));
    }
};

template <>
struct Packing<std::shared_ptr<const FileHashes>> {
    using Files = std::shared_ptr<const FileHashes>;

    static bool same(const Files& one, const Files& other) { return one == other; }
    static void put(std::string& bytes, const Files& now, const Files& /*before*/) {
        put_packed(bytes, now != nullptr);
        if (!now) return;
        put_packed(bytes, now->size());
        for (const auto& [path, hash] : *now) {
            put_packed(bytes, path);
            put_packed(bytes, hash);
        }
    }
    static void get(std::string_view& bytes, Files& files) {
        if (!next_packed<bool>(bytes)) return files.reset();
        FileHashes hashes;
        for (auto left = next_packed<std::size_t>(bytes); left > 0; --left)
            get_packed(bytes, hashes[next_packed<std::string>(bytes)]);
        files = std::make_shared<const FileHashes>(std::move(hashes));
    }
};

} // namespace

void pack_results(std::span<const Result> results, std::string& bytes) {
    const Result* before = &blank_value<Result>();
    for (const Result& result : results) put_packed(bytes, result, *std::exchange(before, &result));
}

void unpack_result(std::string_view& bytes, Result& result) { get_packed(bytes, result); }

} // namespace arena
