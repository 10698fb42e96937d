#include "support/output.hpp"

#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

namespace support {
namespace {

std::mutex held_mutex;
std::optional<std::vector<std::string>> held;

} // namespace

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void print_to_stderr(std::string_view text) {
    try {
        write_all(STDERR_FILENO, text, "standard error");
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): there is nowhere left to say it.
    }
}

void complain(std::string_view message) {
    if (const std::scoped_lock lock(held_mutex); held) return held->push_back(std::string(message));
    print_to_stderr("arena: " + printable_lines(message) + "\n");
}

HeldComplaints::HeldComplaints() {
    const std::scoped_lock lock(held_mutex);
    held.emplace();
}

HeldComplaints::~HeldComplaints() {
    std::unique_lock lock(held_mutex);
    const std::vector<std::string> messages = *std::exchange(held, std::nullopt);
    lock.unlock();
    for (const std::string& message : messages) complain(message);
}

std::vector<std::string> HeldComplaints::news() {
    const std::scoped_lock lock(held_mutex);
    return {held->begin() + static_cast<std::ptrdiff_t>(std::exchange(seen_, held->size())), held->end()};
}

} // namespace support
