#pragma once

#include <filesystem>
#include <string>

/// Making the files and folders that a user asked for.
namespace support {

/// Throws for `errno`: a failure of the arena if the machine has run out of something, and otherwise BadInput.
[[noreturn]] void refuse_to_write(const std::string& path);
/// With those above it. An empty path is the current folder. Throws as `refuse_to_write` does.
void make_folders(const std::filesystem::path& folder);
/// Makes an empty file or folder that was not there: STEM + EXTENSION, or else STEM-2 + EXTENSION, and so on.
std::string make_new(std::filesystem::file_type type, const std::string& stem, std::string_view extension = {});
/// For a path that a user named, which may be a link or a pipe, and whose neighbours are not ours to overwrite. A
/// reader of a plain file sees all of the old bytes or all of the new. Throws as `refuse_to_write` does.
void replace_file(const std::string& path, std::string_view bytes);

/// A new private folder, which is removed with all that is in it.
class ScratchFolder {
public:
    explicit ScratchFolder(const std::filesystem::path& parent, std::string_view prefix = "arena-");
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace support
