#include "arena/replay/recording.hpp"

#include "support/bad_input.hpp"
#include "support/json_fields.hpp"
#include "support/text_file.hpp"

#include <boost/json/parse.hpp>

namespace arena {
namespace {

using support::BadInput;

constexpr std::size_t piece_bytes = 65536;
constexpr std::string_view shortest_exchange = R"({"turn":0,"seats":[[]]})";

json::object parse_object(std::string_view line) {
    json::error_code error;
    json::value value = json::parse(line, error);
    return value.is_object() ? std::move(value.get_object()) : json::object();
}

} // namespace

Recording Recording::open(const std::string& path, const worlds::FindRules& find_rules) {
    const support::InputFile file(path);
    return {[&] { return file.read(piece_bytes); }, path, find_rules};
}

Recording::Recording(std::string_view packed, std::string path, const worlds::FindRules& find_rules)
    : Recording([&] { return std::string(std::exchange(packed, {})); }, std::move(path), find_rules) {}

Recording::Recording(const Pieces& next_piece, std::string path, const worlds::FindRules& find_rules)
    : path_(std::move(path)) {
    read(next_piece, find_rules);
}

void Recording::catch_up() {
    const support::InputFile file(path_);
    std::string().swap(text_);
    line_starts_.clear();
    engine_record_.clear();
    result_.reset();
    read([&] { return file.read(piece_bytes); }, {});
}

void Recording::read(const Pieces& next_piece, const worlds::FindRules& find_rules) {
    std::string start = next_piece();
    try {
        if (start.empty()) throw BadInput("it is empty");
        if (!start.starts_with(zstd_magic))
            throw BadInput("it is not a replay, which is packed with zstd{}",
                           start.starts_with('{') ? "; `arena report` reads results files" : "");
        Unpacked unpacked = unpack([&] { return start.empty() ? next_piece() : std::exchange(start, {}); },
                                   replay_format::max_bytes, replay_format::max_line_bytes);
        text_ = std::move(unpacked.text);
        if (unpacked.whole && !text_.ends_with('\n')) text_ += '\n';
        const std::size_t header_end = text_.find('\n');
        if (header_end == std::string::npos) throw BadInput("it is cut off within its first line");
        if (!start_) read_header(std::string_view(text_).substr(0, header_end), find_rules);
        find_exchanges(header_end + 1);
    } catch (const BadInput& error) {
        throw BadInput("cannot open {}: {}", path_, error.what());
    }
}

void Recording::read_header(std::string_view line, const worlds::FindRules& find_rules) {
    json::object fields = parse_object(line);
    if (fields["type"] != "replay") throw BadInput("it is not a replay of this arena");
    replay_format::Header header = replay_format::read_header(fields, find_rules);
    rules_ = header.rules;
    start_.emplace(*rules_, std::move(header.setup));
    commands_ = std::move(header.commands);
    has_stderr_ = header.standard_error == replay_format::Stderr::kept;
    limits_ = json::object_in(fields, "limits");
}

void Recording::find_exchanges(std::size_t start) {
    line_starts_.push_back(static_cast<std::uint32_t>(start));
    for (std::size_t end = 0; (end = text_.find('\n', start)) != std::string::npos; start = end + 1) {
        const std::string_view line = std::string_view(text_).substr(start, end - start);
        const std::size_t number = line_starts_.size() + 1;
        if (result_) throw BadInput("line {} comes after the result", number + 1);
        if (line.starts_with(replay_format::engine_record_start)) {
            engine_record_ += replay_format::piece_of_engine_record(parse_object(line));
            continue;
        }
        if (line.size() < shortest_exchange.size()) throw BadInput("line {} is damaged", number);
        if (!line.starts_with(R"({"result")"))
            line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
        else if (json::object fields = parse_object(line); fields["result"].is_object())
            result_ = std::move(fields["result"].get_object());
        else
            throw BadInput("line {} is damaged", number);
    }
}

std::string_view Recording::exchange_line(std::size_t number) const {
    return std::string_view(text_).substr(line_starts_[number], line_starts_[number + 1] - line_starts_[number]);
}

} // namespace arena
