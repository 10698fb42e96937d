#pragma once

#include "arena/match/limits.hpp"
#include "worlds/rules.hpp"

namespace arena {

using worlds::NamedValues;

/// What was in force in a match. A result that another program wrote may have nothing but the game.
struct Conditions {
    struct File {
        std::string path;
        std::string hash;
        bool operator==(const File&) const = default;
    };

    std::string game;
    std::optional<int> rules_version;
    NamedValues settings;
    std::optional<worlds::Turn> turn_limit;
    std::optional<File> map;
    std::optional<File> game_file; ///< Its hash covers the referee too.
    std::optional<Limits> limits;
    /// The settings that the user chose, and "turn_limit" if the user chose that. The game chose the others, perhaps by
    /// the seed. The first release did not record this.
    std::optional<std::vector<std::string>> given;

    bool operator==(const Conditions&) const = default;
};

/// A setting that a game gained after results of it had been written. Those were played with `earlier_value`.
struct AddedSetting {
    std::string_view game;
    std::string_view name;
    std::string_view earlier_value;
    bool operator==(const AddedSetting&) const = default;
};
inline constexpr std::array added_settings{AddedSetting{"8d", "rules", "original"}};

/// `setup` has been completed by its game. The limits are left out.
Conditions conditions_of(const worlds::Rules& rules, const worlds::Setup& setup);

/// One condition, as people and the result object name it: "settings.side" and "3".
struct Condition {
    std::string name;
    std::string value;
    /// Whether the game may have chosen it. Nothing if that was not recorded.
    std::optional<bool> chosen_by_game = false;
    /// It has the value that a result leaves out. A batch's id leaves it out too, as releases did that lacked it.
    bool implied = false;
};

/// All that can decide a match, for comparing. How the caps were kept and where files were are left out.
std::vector<Condition> listed(const Conditions& conditions);
/// As in "settings.side was 3, and is now 5", or empty. One that only one side has is passed over.
std::string first_difference(const std::vector<Condition>& earlier, const std::vector<Condition>& now);

} // namespace arena
