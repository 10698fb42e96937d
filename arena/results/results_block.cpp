#include "arena/results/results_block.hpp"

#include "arena/match/result_json.hpp"
#include "arena/results/result_packing.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

using support::BadInput;

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Null for a blank line, and for one that is not JSON.
const json::Node* parse_line(std::string_view line, json::Flat& flat, json::error_code& error) {
    // Files that were joined may each have brought a mark.
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) return nullptr;
    if (line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff") ||
        line.starts_with(std::string_view("{\0\"\0", 4)))
        throw BadInput("it is UTF-16 (\"Unicode\"), as Windows PowerShell writes; save it as UTF-8");
    if (line.starts_with("\x28\xb5\x2f\xfd")) throw BadInput("it is packed with zstd; `arena replay` opens replays");
    return flat.parse(line, error);
}

/// Only the start of a result may be cut off a file, or the zeros that a loss of power leaves.
bool is_torn(std::string_view line) {
    constexpr std::string_view start = "{\"format\"";
    line = line.substr(0, line.find('\0'));
    return line.starts_with(start) || start.starts_with(line);
}

} // namespace

void ResultsBlock::prepare(const ResultsReader& reader, const ResultsCache* cache, std::size_t number) {
    constexpr std::size_t bytes_worth_a_file = 32 << 10;
    lines = 0;
    torn_bytes = 0;
    sources_.clear();
    objects_.clear();
    packed_ = {};
    if (cache == nullptr) return parse(reader);
    const ResultsCache::Key key = ResultsCache::key_of(number, text());
    if (bytes.size() >= bytes_worth_a_file) packed_ = cache->find(key, space_);
    if (!packed_.empty()) return;
    parse(reader);
    // Then each line is a result, so their number is all that there is to know of the lines.
    if (bytes.size() < bytes_worth_a_file || !problem.empty() || bytes.back() != '\n' || sources_.size() != lines)
        return cache->remove(number);
    cache->store(key, std::span(results_).first(lines), space_);
}

void ResultsBlock::parse(const ResultsReader& reader) try {
    memory_.emplace();
    for (std::string_view rest = text(); !rest.empty();) {
        const std::size_t left = rest.size();
        const std::string_view line = support::take_until(rest, '\n');
        const bool has_end = line.size() < left;
        if (has_end && ((reader.source != ResultsSource::finished && line.find('\0') != std::string_view::npos) ||
                        (reader.wants_line != nullptr && !reader.wants_line(line)))) {
            ++lines;
            continue;
        }
        json::error_code error;
        const json::Node* const node = parse_line(line, flat_, error);
        if (error && (has_end || !is_torn(line) || error == json::error::extra_data))
            throw BadInput("it is not JSON ({})", error.message());
        if (error) torn_bytes = line.size();
        if (node != nullptr) {
            if (results_.size() == sources_.size()) results_.emplace_back();
            Result& result = results_[sources_.size()];
            read_result(*node, result);
            sources_.push_back({lines, line});
            if (!reader.take) objects_.push_back(result_object(*node, result, &*memory_, reader.wants_key));
        }
        lines += has_end ? 1 : 0;
    }
} catch (const BadInput& error) {
    problem = error.what();
}

void ResultsBlock::hand_on(const ResultsReader& reader) {
    std::size_t item = 0;
    try {
        for (Result result; !packed_.empty(); ++lines) {
            unpack_result(packed_, result);
            reader.take(result);
        }
        for (; item < sources_.size(); ++item) {
            const Result& result = results_[item];
            if (reader.take) {
                reader.take(result);
            } else if (json::error_code none; reader.wants_all_keys(result)) {
                json::value whole = result_object(*parse_line(sources_[item].text, flat_, none), result);
                reader.take_with_object(result, whole.get_object());
            } else {
                reader.take_with_object(result, objects_[item].get_object());
            }
        }
    } catch (const BadInput& error) {
        problem = error.what();
        if (!sources_.empty()) lines = sources_[item].place;
    }
}

} // namespace arena
