#pragma once

namespace worlds::botwar {

/// The five ways in which the game as it is described differs from the game that Scalatron runs.
struct RuleSet {
    bool walls_hurt;       ///< A bump costs energy and stuns.
    bool snorgs_bite_back; ///< A bot that walks into one is bitten too.
    bool beasts_age;       ///< They decay like mini-bots, and die only then.
    bool blasts_drain_all; ///< Every beast loses up to what it has, and no blast gives energy.
    bool offsets_wrap;     ///< In blasts, scent and `collision`.
};

constexpr RuleSet documented_rules{true, true, false, true, true};
constexpr RuleSet original_rules{false, false, true, false, false};

} // namespace worlds::botwar
