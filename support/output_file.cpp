#include "support/output_file.hpp"

#include "support/bad_input.hpp"
#include "support/descriptor.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace support {

void refuse_to_write(const std::string& path) {
    if (errno == ENOSPC || errno == EDQUOT || errno == EMFILE) throw_errno("cannot write " + path);
    throw BadInput("cannot write {}: {}", path, std::generic_category().message(errno));
}

void make_folders(const std::filesystem::path& folder) {
    std::error_code error;
    if (!folder.empty()) std::filesystem::create_directories(folder, error);
    errno = error.value();
    if (error) refuse_to_write(folder);
}

std::string make_new(std::filesystem::file_type type, const std::string& stem, std::string_view extension) {
    make_folders(std::filesystem::path(stem).parent_path());
    for (int number = 1;; ++number) {
        std::string path = fmt::format("{}{}{}", stem, number == 1 ? "" : fmt::format("-{}", number), extension);
        const bool made = type == std::filesystem::file_type::directory
                              ? mkdir(path.c_str(), 0777) == 0
                              : static_cast<bool>(open_file(path, O_WRONLY | O_CREAT | O_EXCL));
        if (made) return path;
        if (errno != EEXIST) refuse_to_write(path);
    }
}

void replace_file(const std::string& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    const auto write_to = [&](const std::string& target) {
        const Descriptor file = open_file(target, O_WRONLY | O_CREAT | O_TRUNC);
        if (!file) refuse_to_write(target);
        write_all(file.get(), bytes, target);
    };
    // A link, a pipe or a device is written through, since a new file would take its place.
    std::error_code error;
    if (const fs::file_status status = fs::symlink_status(path, error);
        fs::exists(status) && !fs::is_regular_file(status))
        return write_to(path);

    const std::string draft = make_new(fs::file_type::regular, path, ".part");
    try {
        write_to(draft);
        if (std::rename(draft.c_str(), path.c_str()) != 0) refuse_to_write(path);
    } catch (...) {
        fs::remove(draft, error);
        throw;
    }
}

ScratchFolder::ScratchFolder(const std::filesystem::path& parent, std::string_view prefix) {
    std::string pattern = std::filesystem::absolute(parent) / fmt::format("{}XXXXXX", prefix);
    if (mkdtemp(pattern.data()) == nullptr) refuse_to_write(parent);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace support
