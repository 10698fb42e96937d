#include "bots/behaviours/evaluator.hpp"

#include "bots/behaviours/limits.hpp"

#include <algorithm>
#include <cmath>

namespace bots::behaviours {
namespace {

double total_of(const Expression& expression, const Evaluator& evaluator);

inline double value_of(const Term& term, const Evaluator& evaluator) {
    switch (term.kind) {
    case Term::Kind::number: return term.number;
    case Term::Kind::fact: return evaluator.game_unit.fact(term.id);
    case Term::Kind::variable: return evaluator.unit.variables[term.id];
    case Term::Kind::age: return static_cast<double>(evaluator.unit.age);
    case Term::Kind::random: return static_cast<double>(evaluator.random()) * 0x1p-32;
    case Term::Kind::area_distance: return evaluator.place_table.distance_to_area(evaluator.game_unit, term.id);
    case Term::Kind::thing_distance: return evaluator.game_unit.distance_to(term.id);
    case Term::Kind::thing_count: return evaluator.game_unit.number_of(term.id);
    case Term::Kind::units_doing: return evaluator.units_doing[term.id];
    case Term::Kind::brackets: return total_of(term.inside, evaluator);
    }
    return 0;
}

/// Nearly every side of a condition is one term, or none.
inline double quick_value(const Expression& expression, const Evaluator& evaluator) {
    return expression.empty()                                                     ? 0
           : expression.size() == 1 && expression[0].kind != Term::Kind::brackets ? value_of(expression[0], evaluator)
                                                                                  : evaluator.value(expression);
}

bool compares(double left, Condition::Is is, double right) {
    switch (is) {
    case Condition::Is::below: return left < right;
    case Condition::Is::at_most: return left <= right;
    case Condition::Is::equal: return left == right;
    case Condition::Is::unequal: return left != right;
    case Condition::Is::at_least: return left >= right;
    case Condition::Is::above: return left > right;
    }
    return false;
}

double total_of(const Expression& expression, const Evaluator& evaluator) {
    double sum = 0;
    double product = 0;
    for (const Term& term : expression) {
        const double next = value_of(term, evaluator);
        if (term.sign == '*') {
            product *= next;
        } else if (term.sign == '/') {
            product /= next;
        } else {
            sum += product;
            product = term.sign == '-' ? -next : next;
        }
    }
    return sum + product;
}

/// While none holds they all count, so that coming closer to any of them is progress.
double gap_to_any(const std::vector<Conditions>& alternatives, const Evaluator& evaluator) {
    double total = 0;
    for (const Conditions& alternative : alternatives) {
        const double gap = evaluator.gap(alternative);
        if (gap == 0) return 0;
        total += gap;
    }
    return total;
}

} // namespace

double Evaluator::value(const Expression& expression) const {
    const double total = total_of(expression, *this);
    return std::isfinite(total) ? total : 0;
}

int Evaluator::whole(const Expression& expression) const {
    return static_cast<int>(std::lround(std::clamp<double>(value(expression), -limits::number, limits::number)));
}

double Evaluator::gap(std::span<const Condition> conditions) const {
    double total = 0;
    for (const Condition& condition : conditions) {
        if (!condition.alternatives.empty()) {
            total += gap_to_any(condition.alternatives, *this);
            continue;
        }
        const double left = quick_value(condition.left, *this);
        const double right = quick_value(condition.right, *this);
        if (!compares(left, condition.is, right)) total += 1 + std::abs(left - right);
    }
    return total;
}

} // namespace bots::behaviours
