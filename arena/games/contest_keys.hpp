#pragma once

#include "support/toml_file.hpp"
#include "worlds/referee/rules.hpp"

namespace arena {

/// The keys of the protocol `solver`. It lists the folder of the cases. Throws BadInput.
worlds::referee::Contest read_contest(const support::TomlFile& file, const support::TomlFile::Fields& fields,
                                      const worlds::referee::GameFile& game);

} // namespace arena
