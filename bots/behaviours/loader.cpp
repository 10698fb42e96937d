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

class Loader {
public:
    Loader(const Sources& sources, const Vocabulary& vocabulary)
        : draft_(read_draft(sources)), lexicon_(vocabulary, draft_) {
        plan_.name = name_in(sources.activities.path);
        if (draft_.activities.empty())
            Phrase{"", sources.activities.path, 1}.refuse(
                "there is no activity; write a heading such as [explore], and below it actions = [...]");
    }

    Plan load() && {
        plan_.areas = lexicon_.areas.size();
        plan_.variables = lexicon_.variables.size();
        for (const DraftPlace& place : draft_.places) add_place(place);
        for (const std::string& area : lexicon_.areas) generate_resolver(area);
        for (const DraftBehaviour& activity : draft_.activities) plan_.activities.push_back(named(activity));
        for (const DraftBehaviour& resolver : draft_.resolvers) add_resolver(resolver);
        for (const DraftBehaviour& shortcut : draft_.shortcuts) add_shortcut(shortcut);
        for (const DraftEdge& edge : draft_.edges) add_edges(edge);
        index_resolvers();
        for (const auto* file : {&draft_.activities, &draft_.resolvers, &draft_.shortcuts})
            for (const DraftBehaviour& behaviour : *file) check_setup(behaviour);
        return std::move(plan_);
    }

private:
    Conditions conditions(const Phrases& phrases) {
        Conditions all;
        for (const Phrase& phrase : phrases)
            std::ranges::move(read_conditions(phrase, lexicon_), std::back_inserter(all));
        return all;
    }

    Conditions inside(const std::string& area) { return read_conditions({"at " + area}, lexicon_); }

    Behaviour behaviour(const DraftBehaviour& draft) {
        Behaviour read{.name = draft.name.text,
                       .capacity = draft.capacity.value_or(std::numeric_limits<int>::max()),
                       .priority = draft.priority.value_or(0),
                       .weight = draft.weight.value_or(default_weight),
                       .timeout = draft.timeout.value_or(draft.produces.empty() ? 0 : default_timeout),
                       .rest = draft.rest.value_or(default_rest),
                       .required = conditions(draft.required),
                       .only_while = conditions(draft.only_while),
                       .setup = conditions(draft.setup),
                       .produces = conditions(draft.produces)};
        for (const Phrase& phrase : draft.actions) read.actions.push_back(read_action(phrase, lexicon_));
        for (const Phrase& phrase : draft.reactive) {
            const Action& action = read.reactive.emplace_back(read_action(phrase, lexicon_));
            if (action.verb == Action::Verb::go_to || !action.until.empty())
                phrase.refuse("a reactive action lasts one tick; move 'go to' and 'until' to actions, or use 'if'");
        }
        return read;
    }

    Behaviour named(const DraftBehaviour& draft) {
        if (draft.setup.empty() && draft.actions.empty() && draft.reactive.empty())
            draft.name.refuse(fmt::format("[{}] does nothing; give it actions, reactive or setup", draft.name.text));
        return behaviour(draft);
    }

    void add_place(const DraftPlace& draft) {
        Place place{draft.at, draft.radius, {*find_name(lexicon_.areas, draft.name.text)}};
        for (const Phrase& tag : draft.tags) place.areas.push_back(*find_name(lexicon_.areas, tag.text));
        plan_.places.push_back(std::move(place));
    }

    void generate_resolver(const std::string& area) {
        plan_.resolvers.push_back({.name = "go to " + area,
                                   .weight = generated_weight,
                                   .timeout = default_timeout,
                                   .produces = inside(area),
                                   .area = find_name(lexicon_.areas, area),
                                   .navigates = true});
    }

    void add_resolver(const DraftBehaviour& draft) {
        if (draft.produces.empty())
            draft.name.refuse(fmt::format("[{}] would never be used; say what it produces", draft.name.text));
        plan_.resolvers.push_back(named(draft));
    }

    void add_shortcut(const DraftBehaviour& draft) {
        Behaviour shortcut = named(draft);
        for (std::size_t area = 0; area < plan_.areas && shortcut.produces.size() == 1; ++area)
            if (shortcut.produces[0].key == plan_.resolvers[area].produces[0].key && shortcut.produces[0].right.empty())
                shortcut.area = plan_.resolvers[area].area;
        if (!shortcut.area)
            (draft.produces.empty() ? draft.name : draft.produces[0])
                .refuse("a shortcut leads to one area; write produces = \"at AREA\"");
        plan_.shortcuts.push_back(std::move(shortcut));
    }

    int place(const Phrase& name) const {
        if (lexicon_.places.empty()) name.refuse("there are no places to join; write them below [places]");
        const std::optional<int> found = find_name(lexicon_.places, name.text);
        if (!found) name.refuse(support::unknown_name("place", name.text, lexicon_.places));
        return *found;
    }

    void add_edges(const DraftEdge& draft) {
        Behaviour way = behaviour(draft.way);
        way.timeout = draft.way.timeout.value_or(default_timeout);
        const auto add = [&](const Phrase& from, const Phrase& to) {
            phrases_on_edges_ += way.required.size() + way.only_while.size() + way.actions.size() + way.reactive.size();
            if (plan_.edges.size() == limits::edges || phrases_on_edges_ > limits::phrases_on_edges)
                from.refuse(fmt::format("a bot may have at most {} edges, with {} conditions and actions among them",
                                        limits::edges, limits::phrases_on_edges));
            Edge edge{place(from), place(to), draft.cost, way};
            edge.way.name = fmt::format("{} to {}", from.text, to.text);
            edge.way.produces = inside(to.text);
            edge.way.actions.push_back({.verb = Action::Verb::steer_to, .id = edge.to});
            plan_.edges.push_back(std::move(edge));
        };
        for (const Phrase& from : draft.from) {
            for (const Phrase& to : draft.to) {
                add(from, to);
                if (draft.both_ways) add(to, from);
            }
        }
    }

    void index_resolvers() {
        plan_.resolvers_by_key.resize(lexicon_.keys.size());
        for (int index = 0; index < std::ssize(plan_.resolvers); ++index)
            for (const Condition& product : plan_.resolvers[index].produces)
                plan_.resolvers_by_key[product.key].push_back(index);
        for (std::vector<int>& candidates : plan_.resolvers_by_key)
            std::ranges::stable_sort(candidates, {}, [&](int index) { return plan_.resolvers[index].weight; });
    }

    void check_setup(const DraftBehaviour& draft) {
        for (const Phrase& phrase : draft.setup)
            for (const Condition& condition : read_conditions(phrase, lexicon_))
                if (plan_.resolvers_by_key[condition.key].empty())
                    phrase.refuse(fmt::format("nothing produces \"{}\"; add a resolver that does to the .setups.toml "
                                              "file, or move it from setup to requires",
                                              support::printable(phrase.text)));
    }

    Draft draft_;
    Lexicon lexicon_;
    Plan plan_;
    std::size_t phrases_on_edges_ = 0;
};

} // namespace

Plan load_plan(const Sources& sources, const Vocabulary& vocabulary) { return Loader(sources, vocabulary).load(); }

} // namespace bots::behaviours
