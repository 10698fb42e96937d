// Replays. A `Recorder` watches a match and writes its settings, its seed, every answer and the bots' standard error.
// `Recording::open` reads that back, and `play_through` plays the answers in a fresh world, with any spectators; no bot
// runs. `printing.hpp` prints a recording's events, or what one seat was sent or logged, and `compare_with_seat` tries
// a new bot against a seat's answers.

#pragma once

#include "arena/replay/format.hpp"
#include "arena/replay/unpack.hpp"

namespace arena {

/// A replay, unpacked in memory.
class Recording {
public:
    /// Throws BadInput, naming the file and the line.
    static Recording open(const std::string& path, const worlds::FindRules& find_rules);
    Recording(std::string_view packed, std::string path, const worlds::FindRules& find_rules);

    /// For one that was opened while its match went on: takes in what the file has gained since.
    void catch_up();

    const std::string& path() const { return path_; }
    /// Before its opening.
    const Match& start() const { return *start_; }
    const std::vector<std::string>& commands() const { return commands_; }
    const json::object& limits() const { return limits_; }
    bool has_stderr() const { return has_stderr_; }
    /// The opening is number 0, and turn N is number N.
    std::size_t exchange_count() const { return line_starts_.size() - 1; }
    std::string_view exchange_line(std::size_t number) const;
    /// What an outside engine wrote of the match, or nothing.
    const std::string& engine_record() const { return engine_record_; }
    /// None if the file is cut off.
    const std::optional<json::object>& result() const { return result_; }

private:
    Recording(const Pieces& next_piece, std::string path, const worlds::FindRules& find_rules);

    void read(const Pieces& next_piece, const worlds::FindRules& find_rules);
    void read_header(std::string_view line, const worlds::FindRules& find_rules);
    void find_exchanges(std::size_t start);

    std::string path_;
    std::string text_;
    std::vector<std::uint32_t> line_starts_; ///< Of each exchange, and the end of the last.
    std::shared_ptr<const worlds::Rules> rules_;
    std::optional<Match> start_;
    std::vector<std::string> commands_;
    json::object limits_;
    bool has_stderr_ = false;
    std::string engine_record_;
    std::optional<json::object> result_;
};

} // namespace arena
