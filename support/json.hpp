#pragma once

#include <boost/json/value.hpp>

#include <string>

/// Boost.JSON, and what the arena adds to it.
namespace json {

using namespace boost::json;

/// One line, without its end. Numbers read as people write them (0.5, not 5E-1), those that are not finite become
/// null, and bytes that are not UTF-8 become U+FFFD.
std::string to_text(const json::value& value);

} // namespace json
