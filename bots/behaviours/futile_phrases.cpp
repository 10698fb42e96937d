#include "bots/behaviours/futile_phrases.hpp"

#include "bots/behaviours/grammar.hpp"
#include "bots/behaviours/knowledge.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bots::behaviours {
namespace {

/// One for each kind of unit that can get this far.
using Units = std::vector<Knowledge>;

constexpr const char* why_never_true = "No unit has such values, given the other conditions that must hold with it. "
                                       "`arena games GAME` describes each fact.";

Units assuming(Units units, const Conditions& conditions) {
    Units left;
    for (Knowledge& unit : units)
        if (unit.assume(conditions)) left.push_back(std::move(unit));
    return left;
}

class FutilityFinder {
public:
    FutilityFinder(const Sources& sources, const Vocabulary& vocabulary)
        : vocabulary_(vocabulary), raw_(read_raw_bot(sources, {})), names_(vocabulary, raw_) {}

    std::vector<FutilePhrase> find() && {
        std::vector<const RawBehaviour*> all;
        for (const auto* file : {&raw_.activities, &raw_.resolvers, &raw_.shortcuts})
            for (const RawBehaviour& behaviour : *file) all.push_back(&behaviour);
        for (const RawEdge& edge : raw_.edges) all.push_back(&edge.way);
        for (const RawBehaviour* behaviour : all) note_variables(*behaviour);
        // What a resolver produces is only matched, and need not be able to hold.
        for (std::size_t index = 0; index < all.size(); ++index) examine(*all[index], index < raw_.activities.size());
        return std::move(found_);
    }

private:
    void note_variables(const RawBehaviour& behaviour) {
        for (const Phrases* list : {&behaviour.actions, &behaviour.reactive}) {
            for (const Phrase& phrase : *list) {
                const Action action = read_action(phrase, names_);
                if (action.verb != Action::Verb::set) continue;
                Range& known = variables_.try_emplace(action.id, Range{0, 0, true}).first->second;
                for (const std::string_view kind : vocabulary_.unit_kinds) {
                    const Range set = Knowledge(vocabulary_, kind).range_of(action.number);
                    known = {std::min(known.least, set.least), std::max(known.most, set.most),
                             known.whole && set.whole};
                }
            }
        }
    }

    void examine(const RawBehaviour& behaviour, bool is_activity) {
        Phrases to_start = behaviour.required;
        std::ranges::copy(behaviour.only_while, std::back_inserter(to_start));
        // A unit keeps its kind, but all else may have changed since the behaviour started.
        Units units;
        Units all;
        for (const std::string_view kind : vocabulary_.unit_kinds) {
            all.emplace_back(vocabulary_, kind, variables_);
            if (first_impossible(to_start, {all.back()}) == nullptr) units.push_back(all.back());
        }
        if (units.empty()) return examine_conditions(to_start, all);
        examine_conditions(behaviour.setup, units);
        if (is_activity) examine_conditions(behaviour.produces, units);
        for (const Phrases* list : {&behaviour.reactive, &behaviour.actions})
            for (const Phrase& phrase : *list) examine_action(phrase, units);
    }

    /// The first that cannot hold together with those before it.
    const Phrase* first_impossible(const Phrases& phrases, const Units& units) {
        Conditions so_far;
        for (const Phrase& phrase : phrases) {
            std::ranges::move(read_conditions(phrase, names_), std::back_inserter(so_far));
            if (assuming(units, so_far).empty()) return &phrase;
        }
        return nullptr;
    }

    void examine_conditions(const Phrases& phrases, const Units& units) {
        if (const Phrase* phrase = first_impossible(phrases, units)) add(*phrase, "can never hold", why_never_true);
    }

    void examine_action(const Phrase& phrase, const Units& all) {
        const Action action = read_action(phrase, names_);
        Units units = assuming(all, action.only_if);
        if (units.empty()) return add(phrase, "has an 'if' that can never hold", why_never_true);
        if (assuming(all, action.until).empty()) add(phrase, "has an 'until' that can never hold", why_never_true);
        if (action.verb == Action::Verb::wait && !reaches(units, action.number, {.least = 1}))
            add(phrase, "never waits", "Give it 1 tick or more.");
        if (action.verb != Action::Verb::of_the_game) return;

        const ActionWord& word = vocabulary_.actions[action.id];
        const Word thing = word.takes == ActionWord::Takes::thing ? vocabulary_.things[action.choice] : Word{};
        for (const std::string_view kind : {word.only_for, thing.only_for}) {
            std::erase_if(units, [&](const Knowledge& unit) { return !unit.is(kind); });
            if (units.empty())
                return add(phrase, "can never work",
                           fmt::format("It works only for a unit for which `{}` holds, and its conditions let none "
                                       "of those do it.",
                                       kind),
                           true);
        }
        if (word.takes == ActionWord::Takes::number && !reaches(units, action.number, word.range))
            add(phrase, word.fails_out_of_range ? "can never work" : "has a number that is always out of range",
                fmt::format("{}.", word.why_in_range), word.fails_out_of_range);
    }

    /// Whether the number, once it is rounded, can lie in the range.
    static bool reaches(const Units& units, const Expression& number, Range wanted) {
        return std::ranges::any_of(units, [&](const Knowledge& unit) {
            const Range range = unit.range_of(number);
            return std::round(range.most) >= wanted.least && std::round(range.least) <= wanted.most;
        });
    }

    void add(const Phrase& phrase, std::string_view claim, std::string reason, bool always_fails = false) {
        found_.push_back(
            {fmt::format("{}:{}: \"{}\" {}.", phrase.path, phrase.line, support::printable(phrase.text), claim),
             std::move(reason), always_fails});
    }

    const Vocabulary& vocabulary_;
    RawBot raw_;
    NameTable names_;
    std::map<int, Range> variables_;
    std::vector<FutilePhrase> found_;
};

} // namespace

std::vector<FutilePhrase> find_futile_phrases(const Sources& sources, const Vocabulary& vocabulary) {
    return FutilityFinder(sources, vocabulary).find();
}

} // namespace bots::behaviours
