#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace support {

/// Throws std::system_error for `errno`. With `what` as "cannot write x", it reads as a sentence.
[[noreturn]] void throw_errno(const std::string& what);

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int get() const { return number_; }
    int release() { return std::exchange(number_, -1); }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_ = -1;
};

/// Both ends close on exec.
struct Pipe {
    Pipe();

    Descriptor read_end;
    Descriptor write_end;
};

/// To a blocking descriptor. Throws, naming `name`.
void write_all(int descriptor, std::string_view bytes, const std::string& name);
/// Once this descriptor is readable, `write_all` fails rather than wait for a reader that has stopped.
void give_up_blocked_writes_after(int descriptor);

/// `open`, for a path that a user named. It closes on exec. If it fails, it is empty and `errno` says why.
Descriptor open_file(const std::string& path, int flags);
bool is_regular(int descriptor);
bool is_same_regular_file(int descriptor, int other);
/// If no other process has the file or folder locked, this one now has, until the descriptor is closed.
bool is_locked_by_another(int descriptor);

/// Opens /dev/null in place of any closed standard descriptor, and raises the limit on open ones as far as it goes.
void prepare_descriptors();
/// For a child, before exec: a high limit breaks programs that use `select`.
void restore_descriptor_limit();

} // namespace support
