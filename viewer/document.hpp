#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace viewer {

/// Every page begins so. It tells the pages that may be overwritten from other files.
constexpr std::string_view page_start = "<!DOCTYPE html>\n<!-- A page of arena -->\n";

/// One file of HTML that loads nothing. It holds the scripts and styles of web/common/ and of web/FOLDER/, and runs
/// that folder's main.js, which reads `data` and the `parts`. All of those are JSON, and the parts are `packed`.
/// A page that `is_live` may ask its own server for more.
std::string document(std::string_view folder, std::string_view title, std::string_view data,
                     std::span<const std::string> parts = {}, bool is_live = false);

/// Compressed, and in base64.
std::string packed(std::string_view text);

/// A hash of all that is in web/.
std::uint64_t hash_of_scripts();

} // namespace viewer
