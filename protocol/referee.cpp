#include "protocol/referee.hpp"

#include "support/json.hpp"
#include "support/text.hpp"

#include <boost/json/monotonic_resource.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace protocol::referee {
namespace {

constexpr std::size_t max_nesting = 32;
constexpr std::size_t max_remark_bytes = 1000;

/// A value, and the way to it. The way is spelled out only for a complaint.
class Field {
public:
    explicit Field(const json::value& value) : value_(&value) {}

    [[noreturn]] void refuse(std::string_view problem) const { throw BadMessage("{} {}", path(), problem); }

    /// Nothing if it is missing or null.
    std::optional<Field> find(std::string_view key) const {
        const json::value* const value = object().if_contains(key);
        return value == nullptr || value->is_null() ? std::nullopt : std::optional(Field(*value, this, key));
    }
    Field at(std::string_view key) const {
        const std::optional<Field> field = find(key);
        if (!field) refuse(fmt::format("lacks the key \"{}\"", key));
        return *field;
    }
    template <typename Take>
    void for_each_item(std::size_t most, Take take) const {
        if (!value_->is_array()) refuse("must be a list");
        const json::array& items = value_->get_array();
        if (items.size() > most) refuse(fmt::format("has {} items, and may have {}", items.size(), most));
        for (std::size_t index = 0; index < items.size(); ++index) take(Field(items[index], this, index));
    }
    template <typename Take>
    void for_each_member(Take take) const {
        for (const auto& member : object()) take(member.key(), Field(member.value(), this, member.key()));
    }

    const json::value& value() const { return *value_; }
    std::string_view text() const {
        if (!value_->is_string()) refuse("must be a string");
        return value_->get_string();
    }
    bool is_true(std::string_view key) const {
        const std::optional<Field> field = find(key);
        return field && field->value() == true;
    }
    double number() const {
        if (!value_->is_number() || !(std::abs(value_->to_number<double>()) <= max_score))
            refuse(fmt::format("must be a number within {:g} of 0, not {}", max_score, shown()));
        return value_->to_number<double>();
    }
    int integer(std::int64_t min, std::int64_t max) const {
        json::error_code error;
        const auto whole = value_->to_number<std::int64_t>(error);
        if (error || whole < min || whole > max)
            refuse(fmt::format("must be a whole number, {} to {}, not {}", min, max, shown()));
        return static_cast<int>(whole);
    }

private:
    using Step = std::variant<std::string_view, std::size_t>;

    Field(const json::value& value, const Field* parent, Step step) : value_(&value), parent_(parent), step_(step) {}

    const json::object& object() const {
        if (!value_->is_object()) refuse("must be a JSON object");
        return value_->get_object();
    }
    std::string shown() const { return support::excerpt(json::to_text(*value_)); }
    std::string path() const {
        if (parent_ == nullptr) return "the message";
        const std::string above = parent_->parent_ == nullptr ? "" : parent_->path();
        if (const auto* index = std::get_if<std::size_t>(&step_)) return fmt::format("{}[{}]", above, *index);
        return fmt::format("{}{}{}", above, above.empty() ? "" : ".",
                           support::excerpt(std::get<std::string_view>(step_)));
    }

    const json::value* value_;
    const Field* parent_ = nullptr;
    Step step_;
};

std::string short_text_in(const Field& object, std::string_view key, std::string_view fallback = {}) {
    const std::optional<Field> field = object.find(key);
    return std::string((field ? field->text() : fallback).substr(0, max_remark_bytes));
}

std::vector<Ask> read_asks(const Field& list, int players, bool ended) {
    std::vector<Ask> asks;
    list.for_each_item(players, [&](const Field& item) {
        Ask ask{item.at("player").integer(0, players - 1)};
        if (std::ranges::count(asks, ask.player, &Ask::player) > 0) item.refuse("asks a player a second time");
        const auto send = item.find("send");
        if (send) ask.send = send->text();
        if (!ask.send.empty() && !ask.send.ends_with('\n')) send->refuse("must be whole lines, so end it with \\n");
        if (const auto lines = item.find("lines")) ask.lines = lines->integer(0, max_lines_owed);
        if (const auto until = item.find("until")) {
            if (item.find("lines")) item.refuse(R"(has both "lines" and "until"; give one of them)");
            if (ended)
                item.refuse(
                    R"(waits for an answer, though the message has "end"; give it "lines": 0 in place of "until")");
            ask.until = until->text();
            if (ask.until->find_first_of("\r\n") != std::string::npos)
                until->refuse(R"(must be the start of one line, with no line break; "" means an empty line)");
        }
        if (ended && ask.lines > 0)
            item.refuse("waits for an answer, though the message has \"end\"; give it \"lines\": 0");
        asks.push_back(std::move(ask));
    });
    return asks;
}

std::vector<Remark> read_remarks(const Field& message, std::string_view key, int players) {
    std::vector<Remark> remarks;
    const bool events = key == "events";
    if (const std::optional<Field> list = message.find(key))
        list->for_each_item(max_list_entries, [&](const Field& item) {
            const std::optional<Field> player = events ? item.find("player") : item.at("player");
            remarks.push_back(
                {player ? std::optional(player->integer(0, players - 1)) : std::nullopt,
                 short_text_in(item, "kind", "event"),
                 events ? short_text_in(item, "text") : short_text_in(item, "reason", "no reason is given")});
            const std::optional<Field> status = item.find("status");
            remarks.back().crashed = status && status->value() == "crashed";
        });
    return remarks;
}

template <typename Number, typename Read>
std::vector<Number> read_each_players(const Field& message, std::string_view key, int players, Read read) {
    std::vector<Number> numbers;
    const std::optional<Field> list = message.find(key);
    if (!list) return numbers;
    list->for_each_item(max_list_entries, [&](const Field& item) { numbers.push_back(read(item)); });
    if (std::ssize(numbers) != players)
        list->refuse(fmt::format("has {} numbers for {} players", numbers.size(), players));
    return numbers;
}

std::uint32_t read_colour(const Field& field) {
    static const std::map<std::string, std::uint32_t> named{
        {"black", 0x000000},  {"blue", 0x5f87ff}, {"brown", 0x875f00},   {"cyan", 0x00d7d7},   {"gray", 0x808080},
        {"green", 0x00af5f},  {"grey", 0x808080}, {"magenta", 0xd75fd7}, {"orange", 0xff8700}, {"pink", 0xffafd7},
        {"purple", 0x875fd7}, {"red", 0xd70000},  {"white", 0xeeeeee},   {"yellow", 0xffd700}};
    const std::string name = support::lower_case(field.text());
    if (named.contains(name)) return named.at(name);
    if (name.size() == 7 && name[0] == '#' && name.find_first_not_of("0123456789abcdef", 1) == std::string::npos)
        return static_cast<std::uint32_t>(std::stoul(name.substr(1), nullptr, 16));
    std::vector<std::string> names;
    for (const auto& [known, rgb] : named) names.push_back(known);
    field.refuse(fmt::format("is an {}, or #rrggbb", support::unknown_name("colour", name, names)));
}

Sketch read_picture(const Field& field, int players) {
    Sketch picture{.plain = field.is_true("plain")};
    field.at("rows").for_each_item(max_picture_side, [&](const Field& row) {
        picture.rows.push_back(support::decode_utf8(row.text().substr(0, 4 * max_picture_side + 1)));
        if (picture.rows.back().size() > max_picture_side)
            row.refuse(fmt::format("has more than {} cells", max_picture_side));
    });
    if (const std::optional<Field> text = field.find("text"))
        text->for_each_item(max_picture_texts, [&](const Field& line) {
            picture.text.emplace_back(line.text().substr(0, max_remark_bytes));
        });
    const std::optional<Field> legend = field.find("legend");
    if (!legend) return picture;
    Legend& symbols = picture.legend.emplace();
    legend->for_each_member([&](std::string_view key, const Field& entry) {
        const std::u32string sign = support::decode_utf8(key);
        if (sign.size() != 1) entry.refuse("must have one character as its key");
        if (symbols.size() == max_legend_entries)
            legend->refuse(fmt::format("has more than {} entries", max_legend_entries));
        Symbol& symbol = symbols[sign[0]];
        symbol.name = short_text_in(entry, "name");
        // One legend may serve any number of players.
        if (const auto player = entry.find("player"); player && player->integer(0, 63) < players)
            symbol.player = player->integer(0, 63);
        for (const char* spelling : {"colour", "color"})
            if (const auto colour = entry.find(spelling)) symbol.rgb = read_colour(*colour);
    });
    return picture;
}

} // namespace

Message parse_message(std::string_view line, int players) {
    std::array<unsigned char, 4096> space;
    json::monotonic_resource memory(space.data(), space.size());
    json::error_code error;
    const json::value value = json::parse(line, error, &memory, max_nesting);
    if (error) throw BadMessage("it is not JSON ({}). Debug output belongs on standard error", error.message());
    const Field root(value);

    Message message;
    if (root.find("end")) message.end = short_text_in(root, "end");
    message.again = root.is_true("again");
    if (const std::optional<Field> asks = root.find("ask"))
        message.asks = read_asks(*asks, players, message.end.has_value());
    else if (!message.end)
        root.refuse(R"(has neither "ask" nor "end")");
    message.scores =
        read_each_players<double>(root, "scores", players, [](const Field& item) { return item.number(); });
    message.ranks =
        read_each_players<int>(root, "ranks", players, [](const Field& item) { return item.integer(0, INT32_MAX); });
    if (message.end && message.scores.empty() && message.ranks.empty())
        root.refuse(R"(has "end", but neither "scores" nor "ranks")");
    message.refusals = read_remarks(root, "refuse", players);
    message.dismissals = read_remarks(root, "dismiss", players);
    message.events = read_remarks(root, "events", players);
    if (const std::optional<Field> picture = root.find("picture")) message.picture = read_picture(*picture, players);
    if (const std::optional<Field> metrics = root.find("metrics"))
        metrics->for_each_member([&](std::string_view key, const Field& metric) {
            if (metric.value().is_number())
                message.metrics.emplace_back(key, metric.number());
            else if (metric.value().is_bool())
                message.metrics.emplace_back(key, json::to_text(metric.value()));
            else
                message.metrics.emplace_back(key, std::string(metric.text()));
        });
    return message;
}

} // namespace protocol::referee
