#include "bots/behaviours/grammar.hpp"

#include "bots/behaviours/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace bots::behaviours {
namespace {

using Kind = Term::Kind;
using Is = Condition::Is;
using Verb = Action::Verb;

Names operator+(Names first, const Names& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Conditions all_of(std::vector<Conditions> parts) {
    Conditions all;
    for (Conditions& part : parts) std::ranges::move(part, std::back_inserter(all));
    return all;
}

Conditions any_of(std::vector<Conditions> parts) {
    return parts.size() == 1 ? std::move(parts[0]) : Conditions{{.key = -1, .alternatives = std::move(parts)}};
}

class Parser {
public:
    Parser(const Phrase& phrase, NameTable& name_table) : words_(phrase), name_table_(name_table) {}

    /// Under a `not`, `and` and `or` trade places, and each comparison becomes its opposite.
    Conditions conditions(bool negated = false) {
        std::vector<Conditions> alternatives;
        do {
            std::vector<Conditions> parts{condition(negated)};
            while (words_.accept("and")) parts.push_back(condition(negated));
            alternatives.push_back(negated ? any_of(std::move(parts)) : all_of(std::move(parts)));
        } while (words_.accept("or"));
        return negated ? all_of(std::move(alternatives)) : any_of(std::move(alternatives));
    }

    Action action() {
        Action action = bare_action();
        action.label = words_.taken(name_table_.params);
        if (words_.accept("until")) action.until = conditions();
        if (words_.accept("if")) action.only_if = conditions();
        return action;
    }

    void finish(std::string_view could_follow) const {
        if (!words_.at_end()) refuse_next(could_follow);
    }

private:
    [[noreturn]] void refuse_next(std::string_view could_follow) const {
        if (words_.peek() == "=") words_.refuse("to compare, write ==");
        words_.refuse_next(could_follow);
    }

    void close_bracket(std::string_view could_follow) {
        if (!words_.accept(")")) refuse_next(could_follow);
    }

    Term term() {
        if (words_.accept("(")) {
            Expression inside = expression();
            close_bracket("one of + - * / or ')' in this number");
            return inside.size() == 1 ? inside[0] : Term{.kind = Kind::brackets, .inside = std::move(inside)};
        }
        if (words_.accept("distance")) {
            words_.expect("to");
            const int id = words_.take_one_of(name_table_.areas + name_table_.things, "thing or area");
            const auto areas = static_cast<int>(name_table_.areas.size());
            return id < areas ? Term{.kind = Kind::area_distance, .id = id}
                              : Term{.kind = Kind::thing_distance, .id = id - areas};
        }
        if (words_.accept("number")) {
            words_.expect("of");
            return {.kind = Kind::thing_count, .id = thing()};
        }
        if (words_.accept("units")) {
            words_.expect("doing");
            return {.kind = Kind::units_doing, .id = words_.take_one_of(name_table_.activities, "activity")};
        }
        if (words_.accept("age")) return {.kind = Kind::age};
        if (words_.accept("random")) return {.kind = Kind::random};
        if (words_.accept("-")) return negative_term();
        if (words_.peek() == ")" || words_.peek() == "and" || words_.peek() == "or")
            words_.refuse_next("a fact or a number");
        return named_term(words_.take("a fact or a number"));
    }

    Term negative_term() {
        if (words_.peek() == "(") {
            Term inside = term();
            inside.sign = '-';
            return {.kind = Kind::brackets, .inside = {std::move(inside)}};
        }
        const std::string_view word = words_.take("a number");
        return {.is_param = word.starts_with('$'), .number = -number(word)};
    }

    Term named_term(std::string_view word) const {
        if (word.find_first_of("$.0123456789") == 0) return {.is_param = word[0] == '$', .number = number(word)};
        if (const auto id = find_name(name_table_.facts, word)) return {.kind = Kind::fact, .id = *id};
        if (const auto id = find_name(name_table_.variables, word)) return {.kind = Kind::variable, .id = *id};
        if (find_name(name_table_.areas, word))
            words_.refuse(fmt::format("'{0}' is an area; write 'at {0}' or 'distance to {0}'", word));
        if (find_name(name_table_.things, word))
            words_.refuse(
                fmt::format("'{0}' is a thing; write 'sees {0}', 'number of {0}' or 'distance to {0}'", word));
        words_.refuse(support::unknown_name("fact", word,
                                            name_table_.facts + name_table_.variables +
                                                Names{"age", "random", "at", "sees", "distance", "number", "units"}));
    }

    double number(std::string_view word) const {
        if (word.starts_with('$')) return name_table_.params.value_of(word, words_.phrase());
        const std::optional<double> value = support::parse_number<double>(word);
        if (!value || !(*value <= limits::number))
            words_.refuse(fmt::format("'{}' is not a number from 0 to {}", support::printable(word), limits::number));
        return *value;
    }

    int thing() { return words_.take_one_of(name_table_.things, "thing"); }
    int area() {
        if (name_table_.areas.empty()) words_.refuse("there are no areas; name places in the .nav-edges.toml file");
        return words_.take_one_of(name_table_.areas, "area");
    }

    Expression expression() {
        Expression terms{term()};
        while (words_.peek().find_first_of("+-*/") == 0) {
            const char sign = words_.take("a sign")[0];
            terms.push_back(term());
            terms.back().sign = sign;
        }
        // Needless brackets must not keep a condition from its resolvers.
        if (terms.size() == 1 && terms[0].inside.size() > 1) return std::move(terms[0].inside);
        return terms;
    }

    Conditions condition(bool negated) {
        static constexpr Is opposites[] = {Is::at_least, Is::above, Is::unequal, Is::equal, Is::below, Is::at_most};
        while (words_.accept("not")) negated = !negated;
        // Brackets that a sign follows hold a number, as in `(a + b) * 2 > c`.
        if (words_.peek() == "(" && words_.peek_past_brackets().find_first_of("+-*/<>=!") != 0) {
            words_.expect("(");
            Conditions inside = conditions(negated);
            close_bracket("a comparison such as >=, 'and', 'or' or ')'");
            return inside;
        }
        Condition condition = comparison();
        if (negated) condition.is = opposites[static_cast<int>(condition.is)];
        condition.key = name_table_.key(key_of(condition));
        return {std::move(condition)};
    }

    Condition comparison() {
        static const Names signs{"<", "<=", "==", "!=", ">=", ">"};
        if (words_.accept("at")) return {{{.kind = Kind::area_distance, .id = area()}}, Is::at_most};
        if (words_.accept("sees")) return {{{.kind = Kind::thing_count, .id = thing()}}, Is::above};
        Condition condition{expression()};
        if (words_.peek() == "=" || words_.peek().find_first_of("<>=!") != 0) return condition;
        condition.is = static_cast<Is>(words_.take_one_of(signs, "comparison"));
        condition.right = expression();
        return condition;
    }

    static std::string spelled(const Expression& terms) {
        std::string text;
        for (const Term& term : terms)
            text += fmt::format("{}{}:{}:{}({})", term.sign, static_cast<int>(term.kind), term.id, term.number,
                                spelled(term.inside));
        return text;
    }

    static std::string key_of(const Condition& condition) {
        if (condition.is < Is::equal) return "less" + spelled(condition.left);
        if (condition.is > Is::unequal) return "more" + spelled(condition.left);
        return spelled(condition.left) + (condition.is == Is::equal ? "==" : "!=") + spelled(condition.right);
    }

    bool at_end_of_action() const { return words_.at_end() || words_.peek() == "until" || words_.peek() == "if"; }

    Action bare_action() {
        if (words_.accept("go")) {
            words_.expect("to");
            return {.verb = Verb::go_to, .id = area()};
        }
        if (words_.accept("set")) {
            Action action{.verb = Verb::set, .id = words_.take_one_of(name_table_.variables, "variable")};
            words_.expect("to");
            action.number = expression();
            return action;
        }
        if (words_.accept("wait"))
            return {.verb = Verb::wait, .number = at_end_of_action() ? Expression{{.number = 1}} : expression()};
        if (words_.accept("fail")) return {.verb = Verb::fail};

        Action action{.id = words_.take_one_of(name_table_.actions + Names{"go", "set", "wait", "fail"}, "action")};
        switch (name_table_.vocabulary.actions[action.id].takes) {
        case ActionWord::Takes::nothing: break;
        case ActionWord::Takes::thing: action.choice = thing(); break;
        case ActionWord::Takes::direction:
            action.choice = words_.take_one_of(name_table_.directions, "direction");
            break;
        case ActionWord::Takes::number:
            if (at_end_of_action()) words_.refuse_next("a number");
            action.number = expression();
        }
        return action;
    }

    Words words_;
    NameTable& name_table_;
};

} // namespace

Conditions read_conditions(const Phrase& phrase, NameTable& name_table) {
    Parser parser(phrase, name_table);
    Conditions conditions = parser.conditions();
    parser.finish("a comparison such as >=, 'and', 'or' or the end");
    return conditions;
}

Action read_action(const Phrase& phrase, NameTable& name_table) {
    Parser parser(phrase, name_table);
    Action action = parser.action();
    parser.finish(action.only_if.empty() ? "'until', 'if' or the end" : "'and', 'or' or the end");
    return action;
}

} // namespace bots::behaviours
