#pragma once

#include "arena/tune/tuning.hpp"
#include "worlds/seed.hpp"

namespace arena::tune {

/// What the confirmation says of the tuned values. Only `better` and `worse` rest on an interval that leaves out 0.
enum class Verdict : std::uint8_t { unconfirmed, unchanged, undecided, better, worse };

std::string_view name_of(Verdict verdict);

/// What a tuning run has found.
struct Summary {
    struct Row {
        Parameter parameter;
        double value = 0;
        std::optional<bool> shows_effect; ///< Nothing if it was held, or the run could not tell.
        bool at_edge = false;
    };
    struct Warning {
        std::string kind;
        std::string text;
    };

    std::string bot;
    worlds::Seed seed = 0;
    Objective objective = Objective::rank;
    Rivals rivals = Rivals::other_version;
    std::int64_t games = 0;
    std::vector<Row> rows;
    std::string command; ///< The BOT argument that plays the values.

    std::int64_t confirmation_games = 0; ///< In whole rounds.
    bool confirmation_cut_short = false;
    std::array<Performance, 2> means{}; ///< Of the tuned values and the starting ones.
    std::optional<Gain> elo;
    std::optional<Gain> score;
    std::optional<Gain> relative; ///< With one player.
    bool has_fixed_cases = false;
    std::string confirmed_on; ///< As in "on fresh seeds".
    Verdict verdict = Verdict::unconfirmed;
    std::vector<Warning> warnings;
};

/// `confirmation` is null if the tuning was interrupted.
Summary summarise(const Tuning& tuning, const Confirmation* confirmation);

std::string summary_text(const Summary& summary);
std::string summary_json(const Summary& summary);

} // namespace arena::tune
