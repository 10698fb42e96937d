#pragma once

#include <algorithm>
#include <cstdint>

namespace arena {

/// What a program and all that it starts may hold together. Zero: any amount.
struct Caps {
    std::int64_t memory_mb = 0;
    std::int64_t processes = 0;
    std::int64_t threads = 0;
    std::int64_t scratch_mb = 0; ///< In each folder that it can write.
    std::int64_t scratch_files = 0;
};

enum class Enclosure : std::uint8_t { open, sandbox, sandbox_for_build };

constexpr std::int64_t default_sandbox_memory_mb = 1024;
constexpr std::int64_t bytes_in_mb = 1 << 20;
/// /tmp, /dev/shm, the working directory, and the folder of the program's file.
constexpr std::int64_t max_scratch_folders = 4;

constexpr Caps caps_of(Enclosure enclosure, std::int64_t memory_mb) {
    switch (enclosure) {
    case Enclosure::sandbox: return {memory_mb, 64, 256, 64, 10'000};
    case Enclosure::sandbox_for_build: return {std::max<std::int64_t>(memory_mb, 4096), 256, 1024, 1024, 100'000};
    default: return {memory_mb};
    }
}

} // namespace arena
