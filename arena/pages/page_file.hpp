#pragma once

#include <string>

namespace arena {

/// Whether it is a page that the arena wrote.
bool is_page(const std::string& path);
/// Throws BadInput if writing there would lose a file that is not such a page.
void require_page_or_nothing(const std::string& path);
/// Makes missing folders. Throws BadInput, also as `require_page_or_nothing` does.
void write_page(const std::string& path, std::string_view page);

} // namespace arena
