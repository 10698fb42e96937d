// The only file that compiles Boost's parser.

#include "support/json.hpp"
#include "support/json_flat.hpp"
#include "support/text.hpp"

#include <boost/json/basic_parser_impl.hpp>

#include <array>
#include <cstring>
#include <forward_list>
#include <optional>
#include <utility>
#include <vector>

namespace json {

class NodeBuilder {
public:
    static constexpr std::size_t max_object_size = object::max_size();
    static constexpr std::size_t max_array_size = array::max_size();
    static constexpr std::size_t max_key_size = string::max_size();
    static constexpr std::size_t max_string_size = string::max_size();

    void start(std::string_view text) {
        text_ = text;
        next_ = nodes_.data();
        parts_.clear();
        unescaped_.clear();
    }
    const Node* root() const { return nodes_.data(); }

    bool on_document_begin(error_code&) { return true; }
    bool on_document_end(error_code&) { return true; }
    bool on_number_part(string_view, error_code&) { return true; }
    bool on_comment_part(string_view, error_code&) { return true; }
    bool on_comment(string_view, error_code&) { return true; }
    bool on_object_begin(error_code&) { return open(kind::object); }
    bool on_array_begin(error_code&) { return open(kind::array); }
    bool on_object_end(std::size_t size, error_code&) { return close(size); }
    bool on_array_end(std::size_t size, error_code&) { return close(size); }
    bool on_key_part(string_view part, std::size_t, error_code&) { return parts_ += part, true; }
    bool on_string_part(string_view part, std::size_t, error_code&) { return parts_ += part, true; }
    bool on_key(string_view last_part, std::size_t size, error_code&) {
        next_->key_start = lasting(last_part, size);
        next_->key_size = static_cast<std::uint32_t>(size);
        return true;
    }
    bool on_string(string_view last_part, std::size_t size, error_code&) {
        next_->text_start = lasting(last_part, size);
        next_->size = static_cast<std::uint32_t>(size);
        return add(kind::string);
    }
    bool on_int64(std::int64_t number, string_view, error_code&) { return next_->whole = number, add(kind::int64); }
    bool on_uint64(std::uint64_t number, string_view, error_code&) { return next_->large = number, add(kind::uint64); }
    bool on_bool(bool truth, error_code&) { return next_->truth = truth, add(kind::bool_); }
    bool on_null(error_code&) { return add(kind::null); }
    bool on_double(double nearly, string_view text, error_code&) {
        return next_->real = support::parse_number<double>(text).value_or(nearly), add(kind::double_);
    }

private:
    [[gnu::always_inline]] bool add(kind its_kind) {
        next_->kind = its_kind;
        next_->extent = 1;
        if (++next_ == nodes_.data() + nodes_.size()) grow();
        return true;
    }

    [[gnu::noinline]] void grow() {
        nodes_.resize(2 * nodes_.size());
        next_ = nodes_.data() + nodes_.size() / 2;
    }

    /// Until it is closed, its `size` has the place of the one that it is in.
    bool open(kind its_kind) {
        next_->size = std::exchange(open_, static_cast<std::uint32_t>(next_ - nodes_.data()));
        return add(its_kind);
    }

    bool close(std::size_t size) {
        Node& node = nodes_[open_];
        node.extent = static_cast<std::uint32_t>(next_ - &node);
        open_ = std::exchange(node.size, static_cast<std::uint32_t>(size));
        return true;
    }

    /// A string with escapes comes in parts, or in a buffer of the parser's.
    [[gnu::always_inline]] const char* lasting(std::string_view last_part, std::size_t size) {
        const auto offset =
            reinterpret_cast<std::uintptr_t>(last_part.data()) - reinterpret_cast<std::uintptr_t>(text_.data());
        return last_part.size() == size && offset < text_.size() ? last_part.data() : joined(last_part);
    }

    [[gnu::noinline]] const char* joined(std::string_view last_part) {
        return unescaped_.emplace_front(std::exchange(parts_, {}).append(last_part)).data();
    }

    std::string_view text_;
    std::vector<Node> nodes_ = std::vector<Node>(32);
    Node* next_ = nullptr;
    std::uint32_t open_ = 0;
    std::string parts_;
    std::forward_list<std::string> unescaped_;
};

struct Flat::Parser {
    std::size_t max_depth = 0;
    /// One for ASCII, which need not check UTF-8 and so is much quicker, and one for other text.
    std::array<std::optional<basic_parser<NodeBuilder>>, 2> by_kind;

    basic_parser<NodeBuilder>& for_text(std::string_view text) {
        parse_options options;
        options.max_depth = max_depth;
        options.allow_invalid_utf8 = is_ascii(text);
        auto& parser = by_kind.at(options.allow_invalid_utf8 ? 0 : 1);
        return parser ? *parser : parser.emplace(options);
    }

    static bool is_ascii(std::string_view text) {
        std::array<std::uint64_t, 4> words{};
        std::array<std::uint64_t, 4> bits{};
        for (; text.size() >= sizeof words; text.remove_prefix(sizeof words)) {
            std::memcpy(words.data(), text.data(), sizeof words);
            bits = {bits[0] | words[0], bits[1] | words[1], bits[2] | words[2], bits[3] | words[3]};
        }
        for (const unsigned char byte : text) bits[0] |= byte;
        return ((bits[0] | bits[1] | bits[2] | bits[3]) & 0x8080808080808080) == 0;
    }
};

Flat::Flat(std::size_t max_depth) : parser_(std::make_unique<Parser>()) { parser_->max_depth = max_depth; }

Flat::~Flat() = default;

const Node* Flat::parse(std::string_view text, error_code& error) {
    basic_parser<NodeBuilder>& parser = parser_->for_text(text);
    parser.reset();
    parser.handler().start(text);
    const std::size_t used = parser.write_some(false, text.data(), text.size(), error);
    if (!error && used < text.size()) error = boost::json::error::extra_data;
    return error ? nullptr : parser.handler().root();
}

value parse(std::string_view text, error_code& error, storage_ptr memory, std::size_t max_depth) {
    Flat flat(max_depth);
    const Node* const root = flat.parse(text, error);
    return root == nullptr ? value() : to_value(*root, std::move(memory));
}

} // namespace json
