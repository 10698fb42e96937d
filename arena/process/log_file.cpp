#include "arena/process/log_file.hpp"

#include <fcntl.h>

namespace arena {

LogFile::LogFile(std::string path, std::uint64_t max_bytes, std::string_view advice)
    : path_(std::move(path)), cut_notice_("\n[the log is cut here" + std::string(advice) + "]\n"),
      file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)),
      room_(max_bytes - cut_notice_.size()) {
    if (!file_) support::throw_errno("cannot write " + path_);
}

void LogFile::add_to_buffer(std::string_view bytes) {
    buffer_ += bytes.substr(0, room_);
    if (bytes.size() <= room_) {
        room_ -= bytes.size();
        return;
    }
    buffer_ += cut_notice_;
    flush();
    file_ = {};
}

void LogFile::flush() {
    if (buffer_.empty()) return;
    support::write_all(file_.get(), buffer_, path_);
    buffer_.clear();
}

} // namespace arena
