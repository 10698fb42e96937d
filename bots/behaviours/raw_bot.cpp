#include "bots/behaviours/raw_bot.hpp"

#include "bots/behaviours/limits.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/toml_file.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cmath>

namespace bots::behaviours {
namespace {

using support::TomlFile;
using Fields = TomlFile::Fields;
using Keys = std::vector<std::string>;

std::string_view within_limit(const Source& source) {
    if (source.text.size() > limits::file_mebibytes << 20)
        throw support::BadInput("{} is over the limit of {} MiB", source.path, limits::file_mebibytes);
    return source.text;
}

class Reader {
public:
    Reader(const Source& source, Params& params)
        : path_(source.path), file_(within_limit(source), source.path), params_(params) {}

    void read_params(const GivenParams& given) {
        for (const auto& [heading, table] : named(file_.root(), SIZE_MAX, {})) {
            if (!holds_params(heading, *table)) continue;
            if (params_table_ != nullptr) heading.refuse("[params] is there twice, as letter case does not count");
            params_table_ = table;
            for (const auto& [name, node] : named(*table->as_table(), limits::params, "parameters")) {
                const DeclaredParam& added = params_.declared.emplace_back(param(name, *node));
                params_.values.push_back(
                    given.find(added.name, -limits::number, limits::number).value_or(added.fallback));
            }
        }
    }

    std::vector<RawBehaviour> behaviours(Keys keys) const {
        keys.insert(keys.end(), {"timeout", "requires", "while", "setup", "actions", "reactive", "produces"});
        std::vector<RawBehaviour> all;
        for (const auto& [name, node] : named(file_.root(), limits::behaviours_in_a_file, "behaviours")) {
            if (holds_params(name, *node)) name.refuse("[params] belongs in the .bots.toml file");
            if (!node->is_table())
                name.refuse(
                    node->is_array_of_tables()
                        ? fmt::format("write [{0}], not [[{0}]]", support::excerpt(name.text))
                        : fmt::format("'{}' must stand below a heading that names a behaviour, such as [explore]",
                                      support::excerpt(name.text)));
            all.push_back(behaviour(name, file_.fields(*node, "key", keys)));
        }
        return all;
    }

    void read_map(RawBot& raw) const {
        const Fields parts = file_.fields(file_.root(), "key", {"places", "edges"});
        if (const auto found = parts.find("places"); found != parts.end()) {
            if (!found->second->is_table()) file_.refuse(*found->second, "write the places below the heading [places]");
            for (const auto& [name, node] : named(*found->second->as_table(), limits::places, "places"))
                raw.places.push_back(place(name, *node));
        }
        if (const auto found = parts.find("edges"); found != parts.end()) {
            if (!found->second->is_array()) file_.refuse(*found->second, "write each edge below a heading [[edges]]");
            for (const toml::node& node : *found->second->as_array()) raw.edges.push_back(edge(node));
        }
    }

private:
    using Named = std::pair<Phrase, const toml::node*>;

    Phrase phrase(std::string_view text, const toml::node& where) const {
        // Text that is copied from a web page may have spaces that do not break.
        return {boost::algorithm::replace_all_copy(support::lower_case(text), "\u00a0", " "), path_,
                where.source().begin.line};
    }

    /// In the order in which they were written, which toml++ does not keep.
    std::vector<Named> named(const toml::table& table, std::size_t limit, std::string_view what) const {
        std::vector<Named> all;
        for (const auto& [key, node] : table)
            if (&node != params_table_) all.emplace_back(phrase(key.str(), node), &node);
        std::ranges::sort(
            all, [](const Named& a, const Named& b) { return a.second->source().begin < b.second->source().begin; });
        if (all.size() > limit) all[limit].first.refuse(fmt::format("a file may hold at most {} {}", limit, what));
        return all;
    }

    /// A behaviour may be called `params`, too. It has something to do.
    static bool holds_params(const Phrase& heading, const toml::node& node) {
        return heading.text == "params" && node.is_table() &&
               std::none_of(node.as_table()->begin(), node.as_table()->end(), [](const auto& entry) {
                   const std::string key = support::lower_case(entry.first.str());
                   return (key == "setup" || key == "actions" || key == "reactive") &&
                          (entry.second.is_string() || entry.second.is_array());
               });
    }

    DeclaredParam param(const Phrase& name, const toml::node& node) const {
        if (!is_param_name(name.text))
            name.refuse(
                fmt::format("'{}' cannot name a parameter: use at most {} of a-z, 0-9 and _, and no digit first",
                            support::excerpt(name.text), max_param_name_bytes));
        if (std::ranges::count(params_.declared, name.text, &DeclaredParam::name) > 0)
            name.refuse(fmt::format("'{}' is there twice, as letter case does not count; rename one", name.text));
        DeclaredParam read{.name = name.text, .whole = true};
        const auto take = [&](const toml::node& given) {
            const double value = given.is_number() ? given.value_or<double>(NAN) : NAN;
            if (!(std::abs(value) <= limits::number))
                file_.refuse(given,
                             fmt::format("{0} takes numbers, -{1} to {1}, without quotes", name.text, limits::number));
            read.whole = read.whole && given.is_integer();
            return value;
        };
        const Fields fields =
            node.is_table() ? file_.fields(node, "key", {"default", "min", "max", "help"}) : Fields{{"default", &node}};
        read.fallback = take(file_.required(node, fields, "default"));
        if (fields.contains("help")) read.help = file_.string(*fields.at("help"), "help");
        if (!fields.contains("min") && !fields.contains("max")) return read;
        const auto [min, max] = read.range.emplace(
            DeclaredParam::Range{take(file_.required(node, fields, "min")), take(file_.required(node, fields, "max"))});
        if (min >= max || read.fallback < min || read.fallback > max)
            name.refuse(
                fmt::format("the min of {} must be below its max, with its default from one to the other", name.text));
        return read;
    }

    /// A parameter's value is rounded.
    int whole_number(const toml::node& node, std::string_view what, int least, int most) const {
        const Phrase word = phrase(support::trim(node.value_or(std::string_view())), node);
        if (!word.text.starts_with('$')) return static_cast<int>(file_.integer(node, what, least, most));
        const double value = std::round(params_.value_of(word.text, word));
        if (value < least || value > most)
            word.refuse(fmt::format("{} must be {} to {}, and {} is {}", what, least, most, word.text, value));
        return static_cast<int>(value);
    }

    /// One text stands for a list of one.
    Phrases phrases(const Fields& fields, std::string_view key) const {
        const auto found = fields.find(key);
        if (found == fields.end()) return {};
        const toml::node& value = *found->second;
        if (!value.is_array()) return {phrase(file_.string(value, key), value)};
        if (value.as_array()->size() > limits::phrases_in_a_list)
            file_.refuse(value, fmt::format("{} may list at most {} entries", key, limits::phrases_in_a_list));
        Phrases all;
        for (const toml::node& node : *value.as_array())
            all.push_back(phrase(file_.string(node, fmt::format("each entry of {}", key)), node));
        return all;
    }

    std::optional<int> number(const Fields& fields, std::string_view key, int least, int most = limits::number) const {
        const auto found = fields.find(key);
        if (found == fields.end()) return std::nullopt;
        return whole_number(*found->second, key, least, most);
    }

    RawBehaviour behaviour(const Phrase& name, const Fields& fields) const {
        return {.name = name,
                .capacity = number(fields, "capacity", 0),
                .priority = number(fields, "priority", -limits::number),
                .weight = number(fields, "weight", 1),
                .timeout = number(fields, "timeout", 0),
                .rest = number(fields, "rest", 1),
                .required = phrases(fields, "requires"),
                .only_while = phrases(fields, "while"),
                .setup = phrases(fields, "setup"),
                .actions = phrases(fields, "actions"),
                .reactive = phrases(fields, "reactive"),
                .produces = phrases(fields, "produces")};
    }

    RawPlace place(const Phrase& name, const toml::node& node) const {
        if (!node.is_table()) name.refuse("a place is written like nest = { at = [0, 0], radius = 3 }");
        const Fields fields = file_.fields(node, "key", {"at", "radius", "tags"});
        const toml::node& at = file_.required(node, fields, "at");
        if (!at.is_array() || at.as_array()->size() != 2) file_.refuse(at, "at must be two numbers, such as [10, -5]");
        const auto offset = [&](std::size_t axis) {
            return whole_number((*at.as_array())[axis], "an offset", -limits::offset, limits::offset);
        };
        return {name,
                {offset(0), offset(1)},
                number(fields, "radius", 0, limits::offset).value_or(0),
                phrases(fields, "tags")};
    }

    RawEdge edge(const toml::node& node) const {
        const Fields fields = file_.fields(
            node, "key", {"from", "to", "both_ways", "cost", "timeout", "requires", "while", "actions", "reactive"});
        const auto ends = [&](std::string_view key) {
            const toml::node& value = file_.required(node, fields, key);
            Phrases names = phrases(fields, key);
            if (names.empty()) file_.refuse(value, fmt::format("{} must name a place", key));
            return names;
        };
        const auto both = fields.find("both_ways");
        if (both != fields.end() && !both->second->is_boolean())
            file_.refuse(*both->second, "both_ways must be true or false, without quotes");
        return {ends("from"), ends("to"), both != fields.end() && both->second->as_boolean()->get(),
                number(fields, "cost", 1), behaviour(phrase("", node), fields)};
    }

    std::string_view path_;
    TomlFile file_;
    Params& params_;
    const toml::node* params_table_ = nullptr;
};

} // namespace

void Phrase::refuse(std::string_view message) const { throw support::BadInput("{}:{}: {}", path, line, message); }

double Params::value_of(std::string_view word, const Phrase& where) const {
    const auto found = std::ranges::find(declared, word.substr(1), &DeclaredParam::name);
    if (found != declared.end()) return values[found - declared.begin()];
    if (declared.empty())
        where.refuse(fmt::format("{} needs a default: write a heading [params] in the .bots.toml file, and below it "
                                 "{} = NUMBER",
                                 support::excerpt(word), support::excerpt(word.substr(1))));
    Keys words;
    for (const DeclaredParam& param : declared) words.push_back('$' + param.name);
    where.refuse(support::unknown_name("parameter", word, words));
}

RawBot read_raw_bot(const Sources& sources, const GivenParams& given) {
    RawBot raw;
    Reader activities(sources.activities, raw.params);
    activities.read_params(given);
    raw.activities = activities.behaviours({"capacity", "priority", "rest"});
    raw.resolvers = Reader(sources.resolvers, raw.params).behaviours({"weight"});
    raw.shortcuts = Reader(sources.shortcuts, raw.params).behaviours({"weight"});
    Reader(sources.map, raw.params).read_map(raw);
    return raw;
}

} // namespace bots::behaviours
