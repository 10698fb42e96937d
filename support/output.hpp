#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace support {

/// To standard output. Throws if it cannot be written, so that a full disk never passes for success.
void print(std::string_view text);
/// Never throws.
void print_to_stderr(std::string_view text);
/// To standard error, as "arena: ...", with any control bytes spelled out.
void complain(std::string_view message);

/// While one lives, `complain` keeps its messages, because a display has the terminal. They are written at its end.
class HeldComplaints {
public:
    HeldComplaints();
    HeldComplaints(const HeldComplaints&) = delete;
    HeldComplaints& operator=(const HeldComplaints&) = delete;
    ~HeldComplaints();

    /// Those that have come since the last call.
    std::vector<std::string> news();

private:
    std::size_t seen_ = 0;
};

} // namespace support
