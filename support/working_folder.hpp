#pragma once

#include <filesystem>

namespace support {

/// Makes a folder the current one for as long as this lives. That holds for all threads.
class WorkingFolder {
public:
    explicit WorkingFolder(const std::filesystem::path& folder) { std::filesystem::current_path(folder); }
    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;
    ~WorkingFolder() {
        std::error_code removed;
        std::filesystem::current_path(before_, removed);
    }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
};

} // namespace support
