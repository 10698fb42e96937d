#include "arena/pages/page_file.hpp"

#include "support/bad_input.hpp"
#include "support/output_file.hpp"
#include "support/text_file.hpp"
#include "viewer/document.hpp"

namespace arena {

bool is_page(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) &&
           support::without_windows_marks(support::read_start_of(path, 2 * viewer::page_start.size()))
               .starts_with(viewer::page_start);
}

void require_page_or_nothing(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) && !std::filesystem::is_empty(path, ignored) && !is_page(path))
        throw support::BadInput("{} is not a page that the arena wrote, and is not overwritten", path);
}

void write_page(const std::string& path, std::string_view page) {
    require_page_or_nothing(path);
    support::make_folders(std::filesystem::path(path).parent_path());
    support::replace_file(path, page);
}

} // namespace arena
