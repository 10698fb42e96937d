#include "tui/bell.hpp"

#include <sys/eventfd.h>
#include <unistd.h>

#include <system_error>

namespace tui {

Bell::Bell() : descriptor_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start the display");
}

Bell::~Bell() { close(descriptor_); }

void Bell::ring() const { eventfd_write(descriptor_, 1); }

bool Bell::heard() const {
    eventfd_t rings = 0;
    return eventfd_read(descriptor_, &rings) == 0;
}

} // namespace tui
