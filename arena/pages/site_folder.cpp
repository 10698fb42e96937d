#include "arena/pages/site_folder.hpp"

#include "arena/pages/page_file.hpp"
#include "support/bad_input.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <fcntl.h>

namespace arena {
namespace {

/// The list is a file that anyone can edit, so what it names outside the site's own folders is not believed.
bool is_address_in_site(std::string_view address) {
    const std::string_view folder = support::take_until(address, '/');
    return (folder == "bots" || folder == "replays") && address.ends_with(".html") &&
           address.find('/') == std::string::npos;
}

} // namespace

SiteFolder::SiteFolder(std::filesystem::path path) : path_(std::move(path)), list_path_(path_ / ".arena-pages") {
    constexpr std::size_t max_list_mebibytes = 64;
    require_page_or_nothing(path_ / "index.html");
    support::make_folders(path_);
    lock_ = support::open_file(path_, O_RDONLY | O_DIRECTORY);
    if (!lock_) support::refuse_to_write(path_);
    if (support::is_locked_by_another(lock_.get()))
        throw support::BadInput("another process is publishing to {}", path_.string());
    list_ = support::open_file(list_path_, O_WRONLY | O_CREAT | O_APPEND);
    if (!list_) support::refuse_to_write(list_path_);
    const std::string text = support::read_text_file(list_path_, max_list_mebibytes);
    for (std::string_view line : support::split(text, '\n'))
        if (const std::string address(support::take_until(line, ' ')); is_address_in_site(address))
            stamps_[address] = line;
}

bool SiteFolder::keep(const std::string& address, const std::string& stamp) {
    const auto listed = stamps_.find(address);
    std::error_code ignored;
    if (listed == stamps_.end() || listed->second != stamp || !std::filesystem::exists(path_ / address, ignored))
        return false;
    current_.insert(address);
    return true;
}

// A page is listed before it is written and stamped after, so a kill leaves none that is forgotten or wrongly kept.
void SiteFolder::write(const std::string& address, std::string_view page, const std::string& stamp) {
    require_page_or_nothing(path_ / address);
    list(address, {});
    write_page(path_ / address, page);
    if (!stamp.empty()) list(address, stamp);
    current_.insert(address);
}

void SiteFolder::list(const std::string& address, const std::string& stamp) {
    stamps_[address] = stamp;
    support::write_all(list_.get(), fmt::format("{} {}\n", address, stamp), list_path_);
}

std::size_t SiteFolder::remove_the_rest() {
    std::size_t removed = 0;
    std::string text;
    for (const auto& [address, stamp] : stamps_) {
        std::error_code error;
        if (!current_.contains(address) && is_page(path_ / address) && std::filesystem::remove(path_ / address, error))
            ++removed;
        if (error) throw support::BadInput("cannot remove {}: {}", (path_ / address).string(), error.message());
        if (current_.contains(address)) text += fmt::format("{} {}\n", address, stamp);
    }
    support::replace_file(list_path_, text);
    return removed;
}

} // namespace arena
