#pragma once

#include "arena/entrant/kinds.hpp"

namespace arena {

/// Copies the programs, libraries and classes that a build left in `work / made`, and finds the bot among them. A
/// program that the author's folder `sources` had already is not one. Throws BadInput.
void keep_products(const Kind& kind, const std::filesystem::path& work, const std::filesystem::path& made,
                   const std::filesystem::path& sources, const std::filesystem::path& into);
/// Of a folder that has been filled so.
std::filesystem::path program_in(const std::filesystem::path& kept);
std::filesystem::path classes_in(const std::filesystem::path& kept);

} // namespace arena
