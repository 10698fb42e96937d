#include "arena/replay/recorder.hpp"

#include "arena/match/stderr_capture.hpp"
#include "arena/replay/unpack.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/output_file.hpp"
#include "support/text_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace arena {
namespace {

/// Also what a full disk left of one, which must not stand in the way of a batch that is resumed.
bool holds_replay_or_nothing(const std::string& path) {
    constexpr std::size_t largest_first_block = 132 << 10;
    const std::string packed = support::read_start_of(path, largest_first_block);
    const std::optional<std::string> text = unpack_start(packed);
    if (!text) return packed.empty();
    return text->empty() ? packed.size() < largest_first_block : text->find(R"("type":"replay")") != std::string::npos;
}

support::Descriptor create(const std::string& path) {
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error) && !holds_replay_or_nothing(path))
        throw support::BadInput("--record {}: that file is not a replay, and is not overwritten", path);
    support::make_folders(std::filesystem::path(path).parent_path());
    support::Descriptor file = support::open_file(path, O_WRONLY | O_CREAT);
    if (!file) support::refuse_to_write(path);
    if (!support::is_regular(file.get())) return file;
    if (support::is_same_regular_file(file.get(), STDOUT_FILENO) ||
        support::is_same_regular_file(file.get(), STDERR_FILENO))
        throw support::BadInput("--record {}: the arena's own output goes to that file too, and would damage it", path);
    if (support::is_locked_by_another(file.get()))
        throw support::BadInput("--record {}: another match is writing that file; give each its own", path);
    if (ftruncate(file.get(), 0) != 0) support::refuse_to_write(path);
    return file;
}

} // namespace

Recorder::Recorder(const std::string& path, const Match& match, const std::vector<std::string>& commands,
                   const Limits& limits, replay_format::Stderr standard_error)
    : Recorder(create(path), path, match, commands, limits, standard_error) {}

Recorder::Recorder(support::Descriptor file, const std::string& name, const Match& match,
                   const std::vector<std::string>& commands, const Limits& limits, replay_format::Stderr standard_error)
    : path_(name), standard_error_(standard_error), file_(std::move(file), name),
      line_(json::to_text(replay_format::header_of(match, commands, limits, standard_error)) + '\n') {
    write_line();
}

// Only now, when no display has the terminal.
Recorder::~Recorder() {
    if (full_)
        support::complain(fmt::format("warning: {} stops at turn {}: a replay holds {} MiB, and {} MiB of one turn",
                                      path_, last_turn_, replay_format::max_bytes >> 20,
                                      replay_format::max_line_bytes >> 20));
}

void Recorder::after_exchange(const Match& match) {
    if (full_) return;
    if (match.over()) own_metrics_ = match.world().metrics();
    replay_format::append_exchange(line_, match.exchange(), standard_error_);
    write_line();
    if (!full_) last_turn_ = match.exchange().turn;
}

void Recorder::finish(Result result, std::string_view engine_record) {
    if (standard_error_ == replay_format::Stderr::left_out) {
        result.metrics = own_metrics_.match;
        own_metrics_.players.resize(result.players.size());
        for (std::size_t id = 0; id < result.players.size(); ++id) {
            result.players[id].detail = without_stderr(result.players[id].detail);
            result.players[id].metrics = own_metrics_.players[id];
        }
    }
    // It holds what the bots logged.
    if (standard_error_ == replay_format::Stderr::left_out) engine_record = {};
    for (constexpr std::size_t piece = 1 << 20; !engine_record.empty();
         engine_record.remove_prefix(std::min(piece, engine_record.size()))) {
        line_ = replay_format::engine_record_line(engine_record.substr(0, piece));
        write_line();
    }
    line_ = json::to_text(json::object{{"result", to_json(result)}}) + '\n';
    write_line();
    file_.close();
}

void Recorder::write_line() {
    bytes_ += line_.size();
    full_ |= line_.size() > replay_format::max_line_bytes || bytes_ > replay_format::max_bytes;
    if (!full_) file_.append(line_);
    line_.clear();
}

} // namespace arena
