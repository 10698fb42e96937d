#include "arena/query/result_path.hpp"

#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "worlds/settings.hpp"

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

constexpr std::string_view comparison_signs = "=!<>";
constexpr std::string_view players_key = "players.";
/// Listing is slow, so after the first results only a sample is listed.
constexpr std::int64_t listed_sample = 256;

std::string dotted(std::string_view path) {
    std::string text;
    for (const char c : path) {
        const char next = c == '[' ? '.' : c;
        if (next != ']' && (next != '.' || (!text.empty() && text.back() != '.'))) text += next;
    }
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string_view unquoted(std::string_view text) {
    const bool quoted = text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
    return quoted ? text.substr(1, text.size() - 2) : text;
}

} // namespace

std::optional<double> number_of(const worlds::Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
    if (const auto* fraction = std::get_if<double>(&value)) return *fraction;
    return std::nullopt;
}

ResultPath::ResultPath(std::string_view flag, std::string_view text)
    : flag_(flag), written_(support::trim(text)), dotted_(dotted(written_)) {
    if (dotted_.empty()) throw support::BadInput("{} needs a path into the result, such as settings.width", flag);
    for (std::size_t place = 0; place < dotted_.size(); ++place)
        if (place == 0 || dotted_[place - 1] == '.') key_starts_.push_back(place);
}

bool ResultPath::may_pass(std::string_view key) const {
    for (const std::size_t start : key_starts_) {
        const std::size_t end = start + key.size();
        if (end > dotted_.size()) break;
        if ((end == dotted_.size() || dotted_[end] == '.') &&
            support::equal_ignoring_case(key, std::string_view(dotted_).substr(start, key.size())))
            return true;
    }
    return key.empty();
}

bool ResultPath::may_list(std::size_t calls) const {
    return !found_ &&
           (misses_ < listed_sample || misses_ % listed_sample + static_cast<std::int64_t>(calls) >= listed_sample);
}

bool ResultPath::is_number_of_players() const { return support::equal_ignoring_case(dotted_, "players"); }

bool ResultPath::is_per_player() const {
    return dotted_.size() > players_key.size() &&
           std::isdigit(static_cast<unsigned char>(dotted_[players_key.size()])) == 0 &&
           support::equal_ignoring_case(std::string_view(dotted_).substr(0, players_key.size()), players_key);
}

std::vector<worlds::Value> ResultPath::values_in(const json::object& result, std::optional<std::size_t> seat) {
    if (is_number_of_players()) {
        found_ = true;
        return {static_cast<std::int64_t>(result.at("players").as_array().size())};
    }
    std::vector<worlds::Value> values;
    if (seat)
        follow(result.at("players").at(*seat), std::string_view(dotted_).substr(players_key.size()), values);
    else
        follow(result, dotted_, values);
    misses_ += found_ ? 0 : 1;
    if (!found_ && (misses_ < listed_sample || misses_ % listed_sample == 0))
        for (const auto& [key, value] : result) list_paths(value, key);
    return values;
}

void ResultPath::follow(const json::object& object, std::string_view rest, std::vector<worlds::Value>& found) {
    // A metric's key may hold dots itself.
    for (const bool exact : {true, false}) {
        const std::size_t before = found.size();
        for (const auto& entry : object) {
            const std::string_view key = entry.key();
            if (key.size() > rest.size() || (key.size() < rest.size() && rest[key.size()] != '.')) continue;
            if (exact ? rest.starts_with(key) : support::equal_ignoring_case(key, rest.substr(0, key.size())))
                follow(entry.value(), rest.substr(std::min(key.size() + 1, rest.size())), found);
        }
        if (found.size() > before) return;
    }
}

void ResultPath::follow(const json::value& value, std::string_view rest, std::vector<worlds::Value>& found) {
    if (const json::object* object = value.if_object()) return follow(*object, rest, found);
    if (const json::array* list = value.if_array()) {
        std::string_view after = rest;
        const auto place = support::parse_number<std::size_t>(support::take_until(after, '.'));
        for (std::size_t item = 0; item < list->size(); ++item)
            if (item == place.value_or(item)) follow((*list)[item], place ? after : rest, found);
        return;
    }
    if (!rest.empty()) return;
    found_ = true;
    if (value.is_string()) found.emplace_back(std::string(value.get_string()));
    if (value.is_bool()) found.emplace_back(value.get_bool());
    if (value.is_int64()) found.emplace_back(value.get_int64());
    if (value.is_double() || value.is_uint64()) found.emplace_back(value.to_number<double>());
}

void ResultPath::list_paths(const json::value& value, const std::string& path) {
    constexpr std::size_t most = 300;
    if (path == "players.files" || others_.size() == most) return;
    if (const json::object* object = value.if_object())
        for (const auto& entry : *object) list_paths(entry.value(), path + '.' + std::string(entry.key()));
    else if (const json::array* list = value.if_array())
        for (const json::value& item : *list) list_paths(item, path);
    else
        others_.insert(support::excerpt(path, 100));
}

void ResultPath::require_found() const {
    if (found_ || misses_ == 0) return;
    std::vector<std::string> paths(others_.begin(), others_.end());
    if (const auto longer =
            std::ranges::find_if(paths, [&](const std::string& path) { return path.ends_with('.' + dotted_); });
        longer != paths.end())
        throw support::BadInput("{}: no match has it: unknown path '{}'; did you mean '{}'?", flag_,
                                support::excerpt(written_), *longer);
    if (flag_ == "--by") paths.insert(paths.begin(), "seat");
    throw support::BadInput("{}: no match has it: {}", flag_, support::unknown_name("path", written_, paths));
}

bool ResultPath::is_known_beforehand() const {
    const std::string path = support::lower_case(dotted_);
    const std::string_view top = std::string_view(path).substr(0, path.find('.'));
    if (top == "players") return is_number_of_players() || path.ends_with(".name") || path.ends_with(".command");
    return top != "turns" && top != "end" && top != "digest" && top != "opening" && top != "metrics";
}

ResultFilter::ResultFilter(std::string_view text)
    : path_("--where", text.substr(0, text.find_first_of(comparison_signs))) {
    const std::size_t start = std::min(text.find_first_of(comparison_signs), text.size());
    const std::size_t end = std::min(text.find_first_not_of(comparison_signs, start), text.size());
    const std::string_view sign = text.substr(start, end - start);
    const std::initializer_list<std::string_view> signs{"=", "==", "!=", "<", "<=", ">", ">="};
    if (std::ranges::count(signs, sign) == 0)
        throw support::BadInput("--where takes a path, one of = != < <= > >=, and a value, all in quotes, such as "
                                "'settings.width>=48', not '{}'",
                                support::excerpt(text));
    if_less_ = sign[0] == '<' || sign == "!=";
    if_greater_ = sign[0] == '>' || sign == "!=";
    if_equal_ = sign.ends_with('=') && sign != "!=";
    text_ = unquoted(support::trim(text.substr(end)));
    number_ = support::parse_number<double>(text_);
    if (number_ && !std::isfinite(*number_)) number_.reset();
}

bool ResultFilter::passes(const json::object& result) {
    return std::ranges::any_of(path_.values_in(result), [&](const worlds::Value& value) { return holds_for(value); });
}

bool ResultFilter::holds_for(const worlds::Value& value) const {
    const std::optional<double> number = number_of(value);
    const auto passes_with = [&](auto order) { return order < 0 ? if_less_ : order > 0 ? if_greater_ : if_equal_; };
    if (number && number_) return passes_with(*number <=> *number_);
    const std::string word = worlds::to_string(value);
    if (if_less_ == if_greater_) return support::equal_ignoring_case(word, text_) == if_equal_;
    // Words have an order, which suits dates. A word and a number have none.
    return !number && passes_with(word <=> text_);
}

} // namespace arena
