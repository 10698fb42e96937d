#include "arena/watch/live_recording.hpp"

#include "support/bad_input.hpp"
#include "support/output_file.hpp"
#include "support/text_file.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace arena {

LiveRecording::LiveRecording(const Match& match, const std::vector<std::string>& commands, const Runner& runner)
    : match_(&match) {
    using enum replay_format::Stderr;
    unless_failed([&] {
        recorder_.emplace(support::open_file(file_.emplace().path(), O_WRONLY), "the display's temporary recording",
                          match, commands, runner.limits(), runner.records_stderr() ? kept : left_out);
    });
}

void LiveRecording::unless_failed(const std::function<void()>& write) {
    try {
        if (failure_.empty()) write();
    } catch (const std::runtime_error& error) {
        failure_ = error.what();
        recorder_.reset();
        file_.reset();
    }
}

void LiveRecording::add_exchange() {
    is_behind_ = true;
    unless_failed([this] { recorder_->after_exchange(*match_); });
}

void LiveRecording::finish(const Result& result, std::string_view engine_record) {
    unless_failed([&] { recorder_->finish(result, engine_record); });
}

void LiveRecording::flush() {
    unless_failed([this] { recorder_->flush(); });
    if (!failure_.empty()) throw support::BadInput("the match could not be recorded in $TMPDIR: {}", failure_);
}

Seeker& LiveRecording::seeker() {
    flush();
    if (!seeker_) {
        const auto rules = [this](std::string_view /*game*/) -> const worlds::Rules& { return match_->rules(); };
        seeker_.emplace(recording_.emplace(Recording::open(file_->path(), rules)));
    } else if (is_behind_) {
        recording_->catch_up();
        seeker_->catch_up();
    }
    is_behind_ = false;
    return *seeker_;
}

std::string LiveRecording::save() {
    namespace fs = std::filesystem;
    flush();
    std::string game = match_->rules().name;
    std::ranges::replace_if(game, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    std::string path =
        support::make_new(fs::file_type::regular, fmt::format("{}-seed-{}", game, match_->setup().seed), ".replay");
    try {
        const support::InputFile from(file_->path());
        const support::Descriptor to = support::open_file(path, O_WRONLY);
        for (std::string piece; !(piece = from.read(1 << 20)).empty();) support::write_all(to.get(), piece, path);
    } catch (...) {
        std::error_code ignored;
        fs::remove(path, ignored);
        throw;
    }
    return path;
}

} // namespace arena
