#pragma once

#include "bots/behaviours/definition.hpp"
#include "bots/behaviours/vocabulary.hpp"

#include <map>

namespace bots::behaviours {

/// What is sure about one kind of unit before any match: a range for each term. It errs only by allowing too much, so
/// what it calls impossible is impossible.
class Knowledge {
public:
    /// `unit_kind` is one of the vocabulary's. `variables` has a range for each that is not unbounded.
    Knowledge(const Vocabulary& vocabulary, std::string_view unit_kind, const std::map<int, Range>& variables = {});

    Range range_of(const Expression& expression) const;
    /// Narrows the ranges to those in which the conditions hold. Returns false if there are none.
    bool assume(const Conditions& conditions);
    /// Whether this kind of unit is meant by a word's `only_for`.
    bool is(std::string_view only_for) const { return only_for.empty() || only_for == unit_kind_; }

private:
    Range range_of(const Term& term) const;
    std::optional<Range> finite_range_of(const Expression& expression) const;
    bool narrow(const Expression& side, Condition::Is is, Range other);

    const Vocabulary* vocabulary_;
    std::string_view unit_kind_;
    std::map<std::pair<Term::Kind, int>, Range> narrowed_;
};

} // namespace bots::behaviours
