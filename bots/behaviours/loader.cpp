#include "bots/behaviours/loader.hpp"

#include "bots/behaviours/grammar.hpp"
#include "bots/behaviours/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace bots::behaviours {
namespace {

constexpr int default_weight = 10;
constexpr int generated_weight = 100;
constexpr int default_timeout = 100;
constexpr int default_rest = 20;

/// Those of all its comparisons.
std::vector<int> keys_of(const Condition& condition) {
    if (condition.alternatives.empty()) return {condition.key};
    std::vector<int> keys;
    for (const Conditions& alternative : condition.alternatives)
        for (const Condition& part : alternative) std::ranges::copy(keys_of(part), std::back_inserter(keys));
    return keys;
}

class Loader {
public:
    Loader(const Sources& sources, const Vocabulary& vocabulary, const GivenParams& given)
        : raw_(read_raw_bot(sources, given)), name_table_(vocabulary, raw_) {
        definition_.name = name_in(sources.activities.path);
        if (raw_.activities.empty())
            Phrase{"", sources.activities.path, 1}.refuse(
                "there is no activity; write a heading such as [explore], and below it actions = [...]");
    }

    Definition load() && {
        definition_.areas = name_table_.areas.size();
        definition_.variables = name_table_.variables.size();
        for (const RawPlace& place : raw_.places) add_place(place);
        for (const std::string& area : name_table_.areas) generate_resolver(area);
        for (const RawBehaviour& activity : raw_.activities) definition_.activities.push_back(named(activity));
        for (const RawBehaviour& resolver : raw_.resolvers) add_resolver(resolver);
        for (const RawBehaviour& shortcut : raw_.shortcuts) add_shortcut(shortcut);
        for (const RawEdge& edge : raw_.edges) add_edges(edge);
        index_resolvers();
        for (const auto* file : {&raw_.activities, &raw_.resolvers, &raw_.shortcuts})
            for (const RawBehaviour& behaviour : *file) check_setup(behaviour);
        return std::move(definition_);
    }

private:
    Conditions conditions(const Phrases& phrases) {
        Conditions all;
        for (const Phrase& phrase : phrases)
            std::ranges::move(read_conditions(phrase, name_table_), std::back_inserter(all));
        return all;
    }

    Conditions inside(const std::string& area) { return read_conditions({"at " + area}, name_table_); }

    Behaviour behaviour(const RawBehaviour& raw) {
        Behaviour read{.name = raw.name.text,
                       .capacity = raw.capacity.value_or(std::numeric_limits<int>::max()),
                       .priority = raw.priority.value_or(0),
                       .weight = raw.weight.value_or(default_weight),
                       .timeout = raw.timeout.value_or(raw.produces.empty() ? 0 : default_timeout),
                       .rest = raw.rest.value_or(default_rest),
                       .required = conditions(raw.required),
                       .only_while = conditions(raw.only_while),
                       .setup = conditions(raw.setup),
                       .produces = conditions(raw.produces)};
        for (const Phrase& phrase : raw.actions) read.actions.push_back(read_action(phrase, name_table_));
        for (const Phrase& phrase : raw.reactive) {
            const Action& action = read.reactive.emplace_back(read_action(phrase, name_table_));
            if (action.verb == Action::Verb::go_to || !action.until.empty())
                phrase.refuse("a reactive action lasts one tick; move 'go to' and 'until' to actions, or use 'if'");
        }
        return read;
    }

    Behaviour named(const RawBehaviour& raw) {
        if (raw.setup.empty() && raw.actions.empty() && raw.reactive.empty())
            raw.name.refuse(fmt::format("[{}] does nothing; give it actions, reactive or setup", raw.name.text));
        return behaviour(raw);
    }

    void add_place(const RawPlace& raw) {
        Place place{raw.at, raw.radius, {*find_name(name_table_.areas, raw.name.text)}};
        for (const Phrase& tag : raw.tags) place.areas.push_back(*find_name(name_table_.areas, tag.text));
        definition_.places.push_back(std::move(place));
    }

    void generate_resolver(const std::string& area) {
        definition_.resolvers.push_back({.name = "go to " + area,
                                         .weight = generated_weight,
                                         .timeout = default_timeout,
                                         .produces = inside(area),
                                         .area = find_name(name_table_.areas, area),
                                         .navigates = true});
    }

    void add_resolver(const RawBehaviour& raw) {
        if (raw.produces.empty())
            raw.name.refuse(fmt::format("[{}] would never be used; say what it produces", raw.name.text));
        definition_.resolvers.push_back(named(raw));
    }

    void add_shortcut(const RawBehaviour& raw) {
        Behaviour shortcut = named(raw);
        for (std::size_t area = 0; area < definition_.areas && shortcut.produces.size() == 1; ++area)
            if (shortcut.produces[0].key == definition_.resolvers[area].produces[0].key &&
                shortcut.produces[0].right.empty())
                shortcut.area = definition_.resolvers[area].area;
        if (!shortcut.area)
            (raw.produces.empty() ? raw.name : raw.produces[0])
                .refuse("a shortcut leads to one area; write produces = \"at AREA\"");
        definition_.shortcuts.push_back(std::move(shortcut));
    }

    int place(const Phrase& name) const {
        if (name_table_.places.empty()) name.refuse("there are no places to join; write them below [places]");
        const std::optional<int> found = find_name(name_table_.places, name.text);
        if (!found) name.refuse(support::unknown_name("place", name.text, name_table_.places));
        return *found;
    }

    void add_edges(const RawEdge& raw) {
        Behaviour way = behaviour(raw.way);
        way.timeout = raw.way.timeout.value_or(default_timeout);
        const auto add = [&](const Phrase& from, const Phrase& to) {
            phrases_on_edges_ += way.required.size() + way.only_while.size() + way.actions.size() + way.reactive.size();
            if (definition_.edges.size() == limits::edges || phrases_on_edges_ > limits::phrases_on_edges)
                from.refuse(fmt::format("a bot may have at most {} edges, with {} conditions and actions among them",
                                        limits::edges, limits::phrases_on_edges));
            Edge edge{place(from), place(to), raw.cost, way};
            edge.way.name = fmt::format("{} to {}", from.text, to.text);
            edge.way.produces = inside(to.text);
            edge.way.actions.push_back({.verb = Action::Verb::steer_to, .id = edge.to});
            definition_.edges.push_back(std::move(edge));
        };
        for (const Phrase& from : raw.from) {
            for (const Phrase& to : raw.to) {
                add(from, to);
                if (raw.both_ways) add(to, from);
            }
        }
    }

    void index_resolvers() {
        definition_.resolvers_by_key.resize(name_table_.keys.size());
        for (int index = 0; index < std::ssize(definition_.resolvers); ++index)
            for (const Condition& product : definition_.resolvers[index].produces)
                for (const int key : keys_of(product)) definition_.resolvers_by_key[key].push_back(index);
        for (std::vector<int>& candidates : definition_.resolvers_by_key)
            std::ranges::stable_sort(candidates, {}, [&](int index) { return definition_.resolvers[index].weight; });
    }

    void check_setup(const RawBehaviour& raw) {
        const auto is_produced = [&](int key) { return !definition_.resolvers_by_key[key].empty(); };
        for (const Phrase& phrase : raw.setup)
            for (const Condition& condition : read_conditions(phrase, name_table_))
                if (std::ranges::none_of(keys_of(condition), is_produced))
                    phrase.refuse(fmt::format("nothing produces \"{}\"; add a resolver that does to the .setups.toml "
                                              "file, or move it from setup to requires",
                                              support::printable(phrase.text)));
    }

    RawBot raw_;
    NameTable name_table_;
    Definition definition_;
    std::size_t phrases_on_edges_ = 0;
};

} // namespace

Definition load_definition(const Sources& sources, const Vocabulary& vocabulary, const GivenParams& given) {
    return Loader(sources, vocabulary, given).load();
}

std::vector<DeclaredParam> declared_params(const Sources& sources) { return read_raw_bot(sources, {}).params.declared; }

} // namespace bots::behaviours
