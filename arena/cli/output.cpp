#include "arena/cli/output.hpp"

#include "arena/process/descriptor.hpp"
#include "protocol/text.hpp"

#include <unistd.h>

#include <cstdio>

namespace arena {

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void complain(std::string_view message) {
    std::fputs(("arena: " + protocol::printable_lines(message) + "\n").c_str(), stderr);
}

} // namespace arena
