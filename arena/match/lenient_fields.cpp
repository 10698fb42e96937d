#include "arena/match/lenient_fields.hpp"

#include "support/json_members.hpp"

namespace arena::lenient {
namespace {

/// Returns whether it is of a kind that a value can be.
bool read_value(const json::Node& node, worlds::Value& value) {
    switch (node.kind) {
    case json::kind::bool_: value = node.truth; return true;
    case json::kind::int64: value = node.whole; return true;
    case json::kind::double_: value = node.real; return true;
    case json::kind::string:
        set_text(std::holds_alternative<std::string>(value) ? std::get<std::string>(value)
                                                            : value.emplace<std::string>(),
                 node.text());
        return true;
    default: return false;
    }
}

} // namespace

void read_texts(const json::Node* list, std::vector<std::string>& texts) {
    std::size_t count = 0;
    if (is_a(json::kind::array, list))
        for (const json::Node& item : *list) {
            if (!item.is(json::kind::string)) continue;
            if (count == texts.size()) texts.emplace_back();
            set_text(texts[count++], item.text());
        }
    texts.resize(count);
}

void read_values(const json::Node* object, worlds::NamedValues& values) {
    if (!is_a(json::kind::object, object)) return values.clear();
    // If the keys are those of the result before, none is repeated.
    std::size_t count = 0;
    for (const json::Node& member : *object) {
        if (count == values.size() || values[count].first != member.key() || !read_value(member, values[count].second))
            break;
        ++count;
    }
    if (count < object->size) {
        count = 0;
        json::Members(object).for_each([&](const json::Node& member) {
            if (count == values.size()) values.emplace_back();
            if (read_value(member, values[count].second)) set_text(values[count++].first, member.key());
        });
    }
    values.resize(count);
}

} // namespace arena::lenient
