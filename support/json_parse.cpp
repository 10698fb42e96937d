#include "support/json.hpp"

#include "support/text.hpp"

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/value_stack.hpp>

#include <array>

namespace json {
namespace {

/// Boost's own handler is private, so this one repeats it for the sake of `on_double`.
struct ValueBuilder {
    static constexpr std::size_t max_object_size = object::max_size();
    static constexpr std::size_t max_array_size = array::max_size();
    static constexpr std::size_t max_key_size = string::max_size();
    static constexpr std::size_t max_string_size = string::max_size();

    explicit ValueBuilder(storage_ptr memory) { stack.reset(std::move(memory)); }

    bool on_document_begin(error_code&) { return true; }
    bool on_document_end(error_code&) { return true; }
    bool on_object_begin(error_code&) { return true; }
    bool on_array_begin(error_code&) { return true; }
    bool on_number_part(string_view, error_code&) { return true; }
    bool on_comment_part(string_view, error_code&) { return true; }
    bool on_comment(string_view, error_code&) { return true; }
    bool on_object_end(std::size_t size, error_code&) { return stack.push_object(size), true; }
    bool on_array_end(std::size_t size, error_code&) { return stack.push_array(size), true; }
    bool on_key_part(string_view text, std::size_t, error_code&) { return stack.push_chars(text), true; }
    bool on_key(string_view text, std::size_t, error_code&) { return stack.push_key(text), true; }
    bool on_string_part(string_view text, std::size_t, error_code&) { return stack.push_chars(text), true; }
    bool on_string(string_view text, std::size_t, error_code&) { return stack.push_string(text), true; }
    bool on_int64(std::int64_t number, string_view, error_code&) { return stack.push_int64(number), true; }
    bool on_uint64(std::uint64_t number, string_view, error_code&) { return stack.push_uint64(number), true; }
    bool on_bool(bool truth, error_code&) { return stack.push_bool(truth), true; }
    bool on_null(error_code&) { return stack.push_null(), true; }
    bool on_double(double nearly, string_view text, error_code&) {
        return stack.push_double(support::parse_number<double>(text).value_or(nearly)), true;
    }

    std::array<unsigned char, 4096> space;
    value_stack stack{{}, space.data(), space.size()};
};

} // namespace

value parse(std::string_view text, error_code& error, storage_ptr memory, std::size_t max_depth) {
    parse_options options;
    options.max_depth = max_depth;
    basic_parser<ValueBuilder> parser(options, std::move(memory));
    const std::size_t used = parser.write_some(false, text.data(), text.size(), error);
    if (!error && used < text.size()) error = boost::json::error::extra_data;
    return error ? value() : parser.handler().stack.release();
}

} // namespace json
