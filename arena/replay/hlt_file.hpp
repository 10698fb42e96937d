#pragma once

#include <string>

namespace arena {

/// Packs the JSON of a Halite contest replay into a file, which is either whole or not there. It takes the place of
/// another such replay, but of no other file: then it throws BadInput.
void write_hlt_file(const std::string& path, std::string_view text);

} // namespace arena
