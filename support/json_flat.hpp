// JSON that is only read, and at speed. A `Flat` holds a text's values in one array, in the order of the text, and its
// strings are views of that text, so that parsing a line allocates nothing.

#pragma once

#include "support/json.hpp"

#include <functional>
#include <memory>

namespace json {

/// One value. Those within an array or an object follow it.
struct Node {
    class Iterator {
    public:
        explicit Iterator(const Node* node) : node_(node) {}
        const Node& operator*() const { return *node_; }
        void operator++() { node_ += node_->extent; }
        bool operator==(const Iterator&) const = default;

    private:
        const Node* node_;
    };

    bool is(json::kind wanted) const { return kind == wanted; }
    bool is_number() const { return is(kind::int64) || is(kind::uint64) || is(kind::double_); }
    /// Only of an object's member.
    std::string_view key() const { return {key_start, key_size}; }
    std::string_view text() const { return {text_start, size}; }
    double number() const {
        return is(kind::int64) ? static_cast<double>(whole) : is(kind::double_) ? real : static_cast<double>(large);
    }
    /// Over its items. A key that is repeated comes each time.
    Iterator begin() const { return Iterator(this + 1); }
    Iterator end() const { return Iterator(this + extent); }

    const char* key_start;
    union {
        const char* text_start;
        bool truth;
        std::int64_t whole;
        std::uint64_t large;
        double real;
    };
    std::uint32_t key_size;
    std::uint32_t size;   ///< A string's bytes, or the items of an array or an object.
    std::uint32_t extent; ///< The nodes that it takes up.
    json::kind kind;
};

class Flat {
public:
    explicit Flat(std::size_t max_depth = 64);
    ~Flat();

    /// As `json::parse`, but null after an error. The nodes last until the next call, if the text does.
    const Node* parse(std::string_view text, error_code& error);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

using KeyFilter = std::function<bool(std::string_view)>;
/// With `keeps`, objects at any depth have only the members whose keys pass.
value to_value(const Node& node, storage_ptr memory = {}, const KeyFilter& keeps = {});

} // namespace json
