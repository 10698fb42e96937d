#include "arena/entrant/archive_listing.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <charconv>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

constexpr std::size_t max_members = 10'000;
constexpr std::size_t max_member_name_bytes = 512;

/// bsdtar writes what is not UTF-8 in octal. Its other escapes are of control characters.
std::string unescaped(std::string_view shown) {
    std::string name;
    for (std::size_t at = 0; at < shown.size(); ++at) {
        unsigned char byte = shown[at];
        if (byte == '\\' && shown.substr(at + 1).starts_with('\\')) {
            ++at;
            byte = '/'; // As some programs for Windows write it.
        } else if (byte == '\\') {
            const std::string_view digits = shown.substr(at + 1, 3);
            byte = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 8);
            if (byte < 128) throw BadInput("the name {} has a control character", support::excerpt(shown));
            at += 3;
        }
        name += static_cast<char>(byte);
    }
    return name;
}

fs::path checked_name(std::string_view shown) {
    const fs::path name = unescaped(shown);
    if (name.native().size() > max_member_name_bytes)
        throw BadInput("the name {} is over the limit of {} bytes", support::excerpt(shown), max_member_name_bytes);
    if (name.is_absolute() || std::ranges::count(name, fs::path("..")) > 0)
        throw BadInput("the name {} leads out of its folder", support::excerpt(shown));
    const fs::path plain = name.lexically_normal();
    return plain.has_filename() ? plain : plain.parent_path();
}

} // namespace

// A line is as from `ls -l`. Its end comes only once bsdtar has passed the member's data, so the size is judged first.
std::vector<ArchiveMember> read_listing(const std::function<std::optional<std::string>(char)>& until,
                                        std::size_t max_unpacked_bytes) {
    const auto word_after = [&](int skipped) {
        std::optional<std::string> word;
        for (int count = 0; count <= skipped; ++count)
            while ((word = until(' ')) && word->empty()) {
            }
        return word.value_or("");
    };
    std::vector<ArchiveMember> members;
    std::set<fs::path> paths; // A name also makes the folders above it.
    std::size_t bytes_left = max_unpacked_bytes;
    for (std::string mode; !(mode = word_after(0)).empty();) {
        const std::optional<std::size_t> bytes = support::parse_number<std::size_t>(word_after(3));
        if (bytes > bytes_left) throw BadInput("it holds over the limit of {} MiB", max_unpacked_bytes >> 20);
        word_after(2); // The date.
        const std::string name = until('\n').value_or("");
        if (!bytes || (mode[0] != '-' && mode[0] != 'd'))
            throw BadInput("it may hold only plain files and folders, and has {}: {}",
                           mode[0] == 'l' || mode[0] == 'h' ? "a link" : "something else", support::excerpt(name));
        bytes_left -= *bytes;
        members.push_back({checked_name(name), *bytes, mode[0] == 'd', mode.find('x') != std::string::npos});
        for (fs::path path = members.back().name; !path.empty() && paths.insert(path).second;)
            path = path.parent_path();
        if (std::max(members.size(), paths.size()) > max_members)
            throw BadInput("it holds over the limit of {} files and folders", max_members);
    }
    return members;
}

} // namespace arena
