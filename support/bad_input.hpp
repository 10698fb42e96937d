#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace support {

/// A mistake of the user's, as opposed to a failure of the arena. The message names the cause.
class BadInput : public std::runtime_error {
public:
    template <typename... Args>
    explicit BadInput(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

} // namespace support
