#include "bots/behaviours/knowledge.hpp"

#include <algorithm>
#include <cmath>

namespace bots::behaviours {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

Range sum_of(Range a, Range b) { return {a.least + b.least, a.most + b.most, a.whole && b.whole}; }

/// A divisor must not span 0.
Range product_of(Range a, char sign, Range b) {
    Range result{unbounded, -unbounded, sign == '*' && a.whole && b.whole};
    for (const double left : {a.least, a.most}) {
        for (const double right : {b.least, b.most}) {
            const double corner = sign == '*' ? left * right : left / right;
            result.least = std::min(result.least, std::isnan(corner) ? 0 : corner);
            result.most = std::max(result.most, std::isnan(corner) ? 0 : corner);
        }
    }
    return result;
}

/// The part of a range that compares so with some value of the other.
Range part_that(Range range, Condition::Is is, Range other) {
    using enum Condition::Is;
    const double just_below = std::nextafter(other.most, -unbounded);
    const double just_above = std::nextafter(other.least, unbounded);
    if (is <= equal) range.most = std::min(range.most, is == below ? just_below : other.most);
    if (is == equal || is >= at_least) range.least = std::max(range.least, is == above ? just_above : other.least);
    if (is == unequal && other.least == other.most) {
        if (range.least == other.least) range.least = just_above;
        if (range.most == other.most) range.most = just_below;
    }
    return range.whole ? Range{std::ceil(range.least), std::floor(range.most), true} : range;
}

} // namespace

Knowledge::Knowledge(const Vocabulary& vocabulary, std::string_view unit_kind, const std::map<int, Range>& variables)
    : vocabulary_(&vocabulary), unit_kind_(unit_kind) {
    for (const auto& [id, range] : variables) narrowed_[{Term::Kind::variable, id}] = range;
}

Range Knowledge::range_of(const Term& term) const {
    if (const auto found = narrowed_.find({term.kind, term.id}); found != narrowed_.end()) return found->second;
    switch (term.kind) {
    case Term::Kind::number:
        return term.is_param ? Range{} : Range{term.number, term.number, term.number == std::floor(term.number)};
    case Term::Kind::fact: {
        const Word& fact = vocabulary_->facts[term.id];
        const double is_this_kind = fact.name == unit_kind_ ? 1 : 0;
        return std::ranges::count(vocabulary_->unit_kinds, fact.name) > 0 ? Range{is_this_kind, is_this_kind, true}
                                                                          : fact.range;
    }
    case Term::Kind::age: return {.least = 1, .whole = true};
    case Term::Kind::random: return {0, std::nextafter(1.0, 0.0)};
    case Term::Kind::area_distance: return {0, far_away, true};
    case Term::Kind::thing_distance: return {std::max(0.0, vocabulary_->things[term.id].range.least), far_away, true};
    case Term::Kind::thing_count: return is(vocabulary_->things[term.id].only_for) ? counts : Range{0, 0, true};
    case Term::Kind::units_doing: return counts;
    case Term::Kind::brackets: return finite_range_of(term.inside).value_or(Range{});
    case Term::Kind::variable: break;
    }
    return {};
}

/// Nothing if it always divides by 0.
std::optional<Range> Knowledge::finite_range_of(const Expression& expression) const {
    Range sum{0, 0, true};
    Range product = sum;
    for (const Term& term : expression) {
        const Range next = range_of(term);
        if (term.sign == '/' && next.least == 0 && next.most == 0) return std::nullopt;
        if (term.sign == '/' && next.least <= 0 && next.most >= 0) return Range{};
        if (term.sign == '*' || term.sign == '/') {
            product = product_of(product, term.sign, next);
        } else {
            sum = sum_of(sum, product);
            product = term.sign == '-' ? Range{-next.most, -next.least, next.whole} : next;
        }
    }
    return sum_of(sum, product);
}

Range Knowledge::range_of(const Expression& expression) const {
    return finite_range_of(expression).value_or(Range{0, 0, true});
}

bool Knowledge::narrow(const Expression& side, Condition::Is is, Range other) {
    const Range range = part_that(range_of(side), is, other);
    if (range.empty() || side.size() != 1) return !range.empty();
    const Term& term = side[0];
    // A thing is in sight or far away, and never in between.
    if (term.kind == Term::Kind::thing_distance && range.least > vocabulary_->things[term.id].range.most &&
        range.most < far_away)
        return false;
    if (term.kind != Term::Kind::number && term.kind != Term::Kind::random && term.kind != Term::Kind::brackets)
        narrowed_[{term.kind, term.id}] = range;
    return true;
}

bool Knowledge::assume(const Conditions& conditions) {
    using enum Condition::Is;
    static constexpr Condition::Is mirrored[] = {above, at_least, equal, unequal, at_most, below};
    for (const Condition& condition : conditions) {
        if (!condition.alternatives.empty()) continue;
        if (!narrow(condition.left, condition.is, range_of(condition.right)) ||
            !narrow(condition.right, mirrored[static_cast<int>(condition.is)], range_of(condition.left)))
            return false;
    }
    const auto can_hold = [&](const Conditions& alternative) { return Knowledge(*this).assume(alternative); };
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        return condition.alternatives.empty() || std::ranges::any_of(condition.alternatives, can_hold);
    });
}

} // namespace bots::behaviours
