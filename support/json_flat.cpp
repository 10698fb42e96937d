#include "support/json_flat.hpp"

#include <boost/container/small_vector.hpp>

namespace json {

value to_value(const Node& node, storage_ptr memory, const KeyFilter& keeps) {
    switch (node.kind) {
    case kind::null: return value(std::move(memory));
    case kind::bool_: return value(node.truth, std::move(memory));
    case kind::int64: return value(node.whole, std::move(memory));
    case kind::uint64: return value(node.large, std::move(memory));
    case kind::double_: return value(node.real, std::move(memory));
    case kind::string: return value(string_view(node.text()), std::move(memory));
    case kind::array: {
        array items(memory);
        items.reserve(node.size);
        for (const Node& item : node) items.push_back(to_value(item, memory, keeps));
        return items;
    }
    case kind::object: break;
    }
    boost::container::small_vector<const Node*, 32> kept;
    for (const Node& member : node)
        if (!keeps || keeps(member.key())) kept.push_back(&member);
    object members(kept.size(), memory);
    for (const Node* member : kept) members.insert_or_assign(member->key(), to_value(*member, memory, keeps));
    return members;
}

} // namespace json
