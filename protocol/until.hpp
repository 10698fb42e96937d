// An answer that has no fixed number of lines, but runs until a certain one, as those of UCI and GTP engines do.

#pragma once

#include "protocol/lines.hpp"

namespace protocol {

/// Of one such answer. A UCI engine writes some hundreds of `info` lines in a long search.
constexpr std::size_t max_lines_until = 100'000;

/// Whether the line begins with `until`, or is empty if that is.
bool ends_answer(std::string_view line, std::string_view until);
/// What tells this answer from another, as one entry; none if the answer has not ended. A last line that says more
/// than `until` stands alone, since an engine's `info` lines hold times that differ in every run.
Lines compared_part(const Lines& answer, std::string_view until);

} // namespace protocol
