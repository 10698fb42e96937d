#include "arena/match/metric_lines.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

std::string name_beside(const std::vector<std::string>& counted, const std::string& key) {
    return std::ranges::count(counted, key) > 0 ? "bot_" + key : key;
}

} // namespace

void MetricLines::append(std::string_view bytes) {
    constexpr std::size_t max_line_bytes = 512;
    while (!bytes.empty()) {
        const bool ends = bytes.find('\n') != std::string_view::npos;
        line_ += support::take_until(bytes, '\n').substr(0, max_line_bytes - line_.size());
        if (!ends) return;
        take_line(line_);
        line_.clear();
    }
}

void MetricLines::take_line(std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    line = support::trim(line);
    if (!line.starts_with('[') || line.find('=') == std::string_view::npos) return;
    const std::string tag = support::lower_case(support::take_until(line, ']'));
    if (line.starts_with('[')) support::take_until(line, ']'); // cgarena's turn, as in [PDATA][7] money = 10
    const std::string_view key = support::trim(support::take_until(line, '='));
    const worlds::Value value = worlds::metric_from(support::trim(line));
    Figures& figures = tag.starts_with("[p") ? player_ : match_;
    if (tag == "[pdata" || tag == "[tdata" || tag == "[data") worlds::set_metric(figures.last, key, value);
    if (const auto* amount = std::get_if<double>(&value); amount != nullptr && (tag == "[pdata+" || tag == "[tdata+"))
        worlds::add_to_metric(figures.sums, key, *amount);
}

void MetricLines::merge_into(worlds::NamedValues& match, worlds::NamedValues& player) const {
    MetricLines whole = *this;
    whole.append("\n");
    for (const auto& [figures, metrics] : {std::pair(&whole.match_, &match), {&whole.player_, &player}}) {
        for (const auto& [key, value] : figures->last) worlds::set_metric(*metrics, key, value);
        for (const auto& [key, value] : figures->sums) worlds::add_to_metric(*metrics, key, std::get<double>(value));
    }
}

void MetricLines::list_counters(std::vector<std::string>& match, std::vector<std::string>& player,
                                const std::vector<std::string>& counted) const {
    MetricLines whole = *this;
    whole.append("\n");
    for (const auto& [figures, keys] : {std::pair(&whole.match_, &match), {&whole.player_, &player}})
        for (const auto& [key, value] : figures->sums)
            if (const std::string name = keys == &player ? name_beside(counted, key) : key;
                std::ranges::count(*keys, name) == 0)
                keys->push_back(name);
}

void add_to_counted(worlds::NamedValues& counted, const std::vector<std::string>& names,
                    const worlds::NamedValues& reported) {
    worlds::NamedValues renamed;
    for (const auto& [key, value] : reported) worlds::set_metric(renamed, name_beside(names, key), value);
    for (auto& figure : renamed)
        if (std::ranges::count(counted, figure.first, &worlds::NamedValues::value_type::first) == 0)
            counted.push_back(std::move(figure));
}

} // namespace arena
