#include "worlds/eight_d/terrain.hpp"

namespace worlds::eight_d {
namespace {

Cell natural(Matter matter) {
    switch (matter) {
    case Matter::rock: return {matter, Terrain::rock_label};
    case Matter::health_bonus: return {matter, Terrain::health_label};
    case Matter::damage_bonus: return {matter, Terrain::damage_label};
    default: return {};
    }
}

} // namespace

Terrain::Terrain(Seed seed, double fill, double bonuses)
    : salt_(Hash().add(seed).value()), fill_(fill), bonuses_(bonuses) {
    if (is_wide(seed)) one_way_.emplace(seed, SeedUse::terrain);
}

Matter Terrain::first_content(Position position) const {
    if (!began_filled(position)) return Matter::air;
    if (!is_bonus_if_filled(position)) return Matter::rock;
    return bits_of(position) % 2 == 0 ? Matter::health_bonus : Matter::damage_bonus;
}

Cell Terrain::at(Position position) const {
    const auto found = changes_.find(position.packed);
    if (found == changes_.end()) return natural(first_content(position));
    const Change& change = found->second;
    return change.label ? Cell{change.matter, *change.label, change.team} : natural(change.matter);
}

void Terrain::set(Position position, Matter matter) {
    if (matter == first_content(position))
        changes_.erase(position.packed);
    else
        changes_[position.packed] = {matter};
}

void Terrain::place(Position position, std::string_view label, std::optional<PlayerId> team) {
    changes_[position.packed] = {Matter::labelled, team, std::make_shared<const std::string>(label)};
}

} // namespace worlds::eight_d
