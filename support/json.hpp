#pragma once

#include <boost/json/value.hpp>

#include <string>

/// Boost.JSON, and what the arena adds to it.
namespace json {

using namespace boost::json;
using error_code = boost::system::error_code;

/// As Boost's, except that every number is read exactly. Boost 1.81 can be off in the last digit.
value parse(std::string_view text, error_code& error, storage_ptr memory = {}, std::size_t max_depth = 64);

/// One line, without its end. Numbers read as people write them (0.5, not 5E-1), those that are not finite become
/// null, and bytes that are not UTF-8 become U+FFFD.
std::string to_text(const json::value& value);
/// Appends a string as `to_text` writes it.
void append_string(std::string& text, std::string_view bytes);

} // namespace json
