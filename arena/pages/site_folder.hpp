#pragma once

#include "support/descriptor.hpp"

#include <filesystem>
#include <map>
#include <set>

namespace arena {

/// The folder of a site. A hidden file in it lists the pages that were written there, each with a stamp of what it was
/// made from. So a page that is up to date need not be made again, and only listed pages are ever removed.
/// All of it throws BadInput.
class SiteFolder {
public:
    /// Makes the folder, and keeps other processes from publishing to it.
    explicit SiteFolder(std::filesystem::path path);

    /// Keeps the page if it is there with this stamp, and returns whether it is.
    bool keep(const std::string& address, const std::string& stamp);
    void write(const std::string& address, std::string_view page, const std::string& stamp = {});
    /// Removes the listed pages that were neither kept nor written. Returns how many.
    std::size_t remove_the_rest();

private:
    void list(const std::string& address, const std::string& stamp);

    std::filesystem::path path_;
    std::string list_path_;
    support::Descriptor lock_;
    support::Descriptor list_;
    std::map<std::string, std::string> stamps_;
    std::set<std::string> current_;
};

} // namespace arena
