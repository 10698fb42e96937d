#include "arena/replay/packed_file.hpp"

#include <zstd.h>

#include <array>
#include <memory>

namespace arena {
namespace {

constexpr std::chrono::milliseconds longest_delay{200};
constexpr std::size_t worth_packing_bytes = 1 << 20;
/// The match waits for a slow disk rather than fill the memory.
constexpr std::size_t max_waiting_bytes = 8 << 20;
constexpr int fast_level = 1;

class Packer {
public:
    Packer(int file, std::string path) : file_(file), path_(std::move(path)) {
        if (!context_) throw std::bad_alloc();
        ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, fast_level);
        ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
    }

    /// A block unpacks whole or not at all. Each is a small share of what came before, so a cut costs little.
    void write_lines(std::string_view text) {
        constexpr std::size_t share = 8;
        while (!text.empty()) {
            const std::size_t length = std::min(text.find('\n', bytes_ / share), text.size() - 1) + 1;
            write(text.substr(0, length), ZSTD_e_flush);
            text.remove_prefix(length);
            bytes_ += length;
        }
    }
    void end() { write({}, ZSTD_e_end); }

private:
    void write(std::string_view text, ZSTD_EndDirective directive) {
        ZSTD_inBuffer input{text.data(), text.size(), 0};
        for (std::size_t left = 1; left > 0;) {
            std::array<char, 65536> chunk;
            ZSTD_outBuffer output{chunk.data(), chunk.size(), 0};
            left = ZSTD_compressStream2(context_.get(), &output, &input, directive);
            if (ZSTD_isError(left) != 0)
                throw std::runtime_error("cannot pack " + path_ + ": " + ZSTD_getErrorName(left));
            support::write_all(file_, {chunk.data(), output.pos}, path_);
        }
    }

    int file_;
    std::string path_;
    std::size_t bytes_ = 0;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

} // namespace

PackedFile::PackedFile(support::Descriptor file, std::string path) : file_(std::move(file)), path_(std::move(path)) {
    packer_ = std::thread([this] {
        try {
            pack();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = std::current_exception();
            changed_.notify_all();
        }
    });
}

void PackedFile::append(std::string_view text) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return failure_ || waiting_.size() < max_waiting_bytes; });
    if (failure_) std::rethrow_exception(failure_);
    waiting_ += text;
    if (waiting_.size() == text.size() || waiting_.size() >= worth_packing_bytes) changed_.notify_all();
}

void PackedFile::flush() {
    if (!packer_.joinable()) return;
    std::unique_lock lock(mutex_);
    flushing_ = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return failure_ || !flushing_; });
    if (failure_) std::rethrow_exception(failure_);
}

void PackedFile::close() {
    stop();
    if (failure_) std::rethrow_exception(failure_);
}

void PackedFile::stop() {
    if (!packer_.joinable()) return;
    std::unique_lock lock(mutex_);
    closing_ = true;
    lock.unlock();
    changed_.notify_all();
    packer_.join();
}

void PackedFile::pack() {
    Packer packer(file_.get(), path_);
    std::string text;
    for (bool last = false; !last; text.clear()) {
        std::unique_lock lock(mutex_);
        if (flushing_ && waiting_.empty()) {
            flushing_ = false;
            changed_.notify_all();
        }
        const auto is_urgent = [&] { return closing_ || flushing_ || waiting_.size() >= worth_packing_bytes; };
        changed_.wait(lock, [&] { return is_urgent() || !waiting_.empty(); });
        changed_.wait_for(lock, longest_delay, is_urgent);
        text.swap(waiting_);
        last = closing_;
        lock.unlock();
        changed_.notify_all();
        packer.write_lines(text);
    }
    packer.end();
}

} // namespace arena
