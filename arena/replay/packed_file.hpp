#pragma once

#include "support/descriptor.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace arena {

/// Writes a zstd stream from a thread of its own. What it is given is in the file a moment later, also if nothing
/// follows, so a process that is killed loses little.
class PackedFile {
public:
    PackedFile(support::Descriptor file, std::string path);
    PackedFile(const PackedFile&) = delete;
    PackedFile& operator=(const PackedFile&) = delete;
    ~PackedFile() { stop(); }

    // These throw if an earlier write has failed.
    void append(std::string_view text);
    /// Returns once all that was appended is in the file.
    void flush();
    /// Ends the stream.
    void close();

private:
    void pack();
    void stop();

    support::Descriptor file_;
    std::string path_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string waiting_;
    bool flushing_ = false;
    bool closing_ = false;
    std::exception_ptr failure_;
    std::thread packer_;
};

} // namespace arena
