#include "support/output.hpp"

#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <cstdio>

namespace support {

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void complain(std::string_view message) { std::fputs(("arena: " + printable_lines(message) + "\n").c_str(), stderr); }

} // namespace support
