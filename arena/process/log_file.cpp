#include "arena/process/log_file.hpp"

#include <fcntl.h>

namespace arena {
namespace {

constexpr std::string_view cut_notice = "\n[the log is cut here]\n";

} // namespace

LogFile::LogFile(std::string path, std::uint64_t max_bytes)
    : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)),
      room_(max_bytes - cut_notice.size()) {
    if (!file_) support::throw_errno("cannot write " + path_);
}

void LogFile::add_to_buffer(std::string_view bytes) {
    buffer_ += bytes.substr(0, room_);
    if (bytes.size() <= room_) {
        room_ -= bytes.size();
        return;
    }
    buffer_ += cut_notice;
    flush();
    file_ = {};
}

void LogFile::flush() {
    if (buffer_.empty()) return;
    support::write_all(file_.get(), buffer_, path_);
    buffer_.clear();
}

} // namespace arena
