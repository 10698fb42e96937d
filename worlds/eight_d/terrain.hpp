#pragma once

#include "worlds/eight_d/position.hpp"
#include "worlds/exchange_report.hpp"
#include "worlds/hash.hpp"
#include "worlds/seed.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <memory>
#include <optional>
#include <string>

namespace worlds::eight_d {

enum class Matter : std::uint8_t { air, rock, health_bonus, damage_bonus, labelled };

struct Cell {
    Matter matter = Matter::air;
    std::string_view label;       ///< Valid until the cell changes.
    std::optional<PlayerId> team; ///< Who placed it.
};

/// What fills the world. A cell's first content is a hash of the seed and its position; only changes are stored.
class Terrain {
public:
    static constexpr std::string_view rock_label = "0";
    static constexpr std::string_view health_label = "+HEALTH";
    static constexpr std::string_view damage_label = "+DAMAGE";

    Terrain(Seed seed, double fill, double bonuses);

    Cell at(Position position) const;
    /// If not, it is plain rock where it `began_filled`, and air elsewhere.
    bool may_be_special(Position position) const {
        return is_bonus_if_filled(position) || changes_.contains(position.packed);
    }
    bool began_filled(Position position) const { return unit_interval(bits_of(position)) < fill_; }
    /// Anything but `labelled`.
    void set(Position position, Matter matter);
    void place(Position position, std::string_view label, std::optional<PlayerId> team);

private:
    struct Change {
        Matter matter = Matter::air;
        std::optional<PlayerId> team;
        std::shared_ptr<const std::string> label; // Shared, so that a copy of the world does not copy it.
    };

    static double unit_interval(std::uint64_t bits) { return static_cast<double>(bits >> 11) * 0x1p-53; }
    std::uint64_t bits_of(Position position) const {
        return one_way_ ? (*one_way_)(position.packed) : scramble(salt_ + scramble(position.packed));
    }
    bool is_bonus_if_filled(Position position) const { return unit_interval(scramble(bits_of(position))) < bonuses_; }
    Matter first_content(Position position) const;

    std::uint64_t salt_;
    std::optional<SeedFunction> one_way_; ///< In place of the salt, for a wide seed.
    double fill_;
    double bonuses_;
    boost::unordered_flat_map<std::uint64_t, Change> changes_;
};

} // namespace worlds::eight_d
