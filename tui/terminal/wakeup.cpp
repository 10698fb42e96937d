#include "tui/terminal/wakeup.hpp"

#include <sys/eventfd.h>
#include <unistd.h>

#include <system_error>

namespace tui {

Wakeup::Wakeup() : descriptor_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start the display");
}

Wakeup::~Wakeup() { close(descriptor_); }

void Wakeup::wake() const { eventfd_write(descriptor_, 1); }

bool Wakeup::was_woken() const {
    eventfd_t count = 0;
    return eventfd_read(descriptor_, &count) == 0;
}

} // namespace tui
