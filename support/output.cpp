#include "support/output.hpp"

#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <system_error>

namespace support {

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void print_to_stderr(std::string_view text) {
    try {
        write_all(STDERR_FILENO, text, "standard error");
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): there is nowhere left to say it.
    }
}

void complain(std::string_view message) { print_to_stderr("arena: " + printable_lines(message) + "\n"); }

} // namespace support
