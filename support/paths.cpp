#include "support/paths.hpp"

#include "support/text.hpp"

#include <boost/algorithm/hex.hpp>

namespace support {

namespace fs = std::filesystem;

fs::path plain_path(const fs::path& path) {
    return ((path.is_absolute() ? path : fs::current_path() / path) / "").lexically_normal().parent_path();
}

fs::path real_path(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::current_path() / path, error);
    return plain_path(error ? path : real);
}

bool lies_within(const fs::path& path, const fs::path& folder) {
    const fs::path way = path.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

fs::path moved_path(const fs::path& path, const fs::path& from, const fs::path& to) {
    return plain_path(to / path.lexically_relative(from));
}

std::string shown_path(const fs::path& path) {
    const fs::path here = fs::current_path();
    return lies_within(path, here) ? path.lexically_relative(here) : path;
}

fs::path home_folder() {
    const char* const home = std::getenv("HOME");
    return home != nullptr && *home == '/' ? plain_path(home) : fs::path();
}

std::string with_home_expanded(const std::string& word) {
    return word.starts_with("~/") ? home_folder().string() + word.substr(1) : word;
}

std::string stored_name(const fs::path& path) {
    const std::string& name = path.native();
    return valid_utf8(name) == name ? name : "//" + boost::algorithm::hex(name);
}

fs::path path_of_stored_name(std::string_view name) try {
    return name.starts_with("//") ? boost::algorithm::unhex(std::string(name.substr(2))) : std::string(name);
} catch (const boost::algorithm::hex_decode_error&) {
    return name;
}

} // namespace support
