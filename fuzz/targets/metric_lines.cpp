// A bot's standard error, whole and a byte at a time.

#include "arena/match/metric_lines.hpp"
#include "harness.hpp"

#include <cmath>

namespace {

std::vector<worlds::NamedValues> metrics_in(std::string_view text, std::size_t piece) {
    arena::MetricLines lines;
    for (std::size_t start = 0; start < text.size(); start += piece) lines.append(text.substr(start, piece));
    std::vector<worlds::NamedValues> both(2);
    lines.merge_into(both[0], both[1]);
    return both;
}

} // namespace

void fuzz::take(std::string_view input) {
    using worlds::Metrics;
    const std::vector<worlds::NamedValues> both = metrics_in(input, input.size());
    require(both == metrics_in(input, 1), "it does not matter where a read ends");
    for (const worlds::NamedValues& metrics : both) {
        require(metrics.size() <= Metrics::max_keys, "the keys are few");
        for (const auto& [key, value] : metrics) {
            const auto* word = std::get_if<std::string>(&value);
            const auto* number = std::get_if<double>(&value);
            require(key.size() <= Metrics::max_bytes, "a key is short");
            require(word == nullptr || word->size() <= Metrics::max_bytes, "a word is short");
            require(number == nullptr || std::isfinite(*number), "a number fits in JSON");
        }
    }
}
