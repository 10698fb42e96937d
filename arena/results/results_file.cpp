#include "arena/results/results_file.hpp"

#include "arena/match/result_json.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/output_file.hpp"

#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arena {
namespace {

void keep_only_news(std::shared_ptr<const FileHashes>& files, std::shared_ptr<const FileHashes>& written) {
    const std::shared_ptr<const FileHashes> before = written;
    if (files) written = files;
    if (!files || !before) return;
    FileHashes news;
    if (files != before) std::ranges::set_difference(*files, *before, std::inserter(news, news.end()));
    files = news.empty() ? nullptr : std::make_shared<const FileHashes>(std::move(news));
}

} // namespace

ResultsFile::ResultsFile(std::string path) : path_(std::move(path)) {
    struct stat status{};
    regular_ = stat(path_.c_str(), &status) != 0 || S_ISREG(status.st_mode);
    file_ = support::open_file(path_, (regular_ ? O_RDWR : O_WRONLY) | O_CREAT | O_APPEND);
    if (!file_) support::refuse_to_write(path_);
    if (!regular_) return;
    if (support::is_same_regular_file(file_.get(), STDERR_FILENO))
        throw support::BadInput("--out {}: standard error goes to that file too, and would damage the results", path_);
    // A record lock, unlike flock, is not handed down to the cleanup process, which outlives a killed arena for a
    // moment.
    if (lockf(file_.get(), F_TLOCK, 0) != 0 && (errno == EAGAIN || errno == EACCES))
        throw support::BadInput("another batch is writing {}; give each its own file", path_);
    fstat(file_.get(), &status);
    end_.whole_bytes = status.st_size;
}

void ResultsFile::read(const TakeResult& take) {
    if (regular_) end_ = ResultsReader{take}.read(file_.get(), path_);
}

int ResultsFile::lend() {
    if (regular_ && !lent_) lent_ = support::open_file(path_, O_RDONLY);
    return lent_.get();
}

void ResultsFile::mend() {
    if (end_.torn_line != 0)
        support::complain(fmt::format("warning: {}: line {} is torn, and is cut off", path_, end_.torn_line));
    if (end_.torn_line != 0 && ftruncate(file_.get(), static_cast<off_t>(end_.whole_bytes)) != 0)
        support::throw_errno("cannot cut the torn line off " + path_);
    if (end_.line_is_open) write("\n");
}

bool ResultsFile::is_standard_output() const { return support::is_same_regular_file(file_.get(), STDOUT_FILENO); }

bool ResultsFile::is_terminal() const { return isatty(file_.get()) != 0; }

void ResultsFile::append(Result result) {
    for (Result::Player& player : result.players)
        if (!result.void_cause) keep_only_news(player.files, written_files_[player.name]);
    keep_only_news(result.referee_files, written_referee_files_);
    write(json::to_text(to_json(result)) + '\n');
}

void ResultsFile::write(const std::string& text) {
    try {
        support::write_all(file_.get(), text, path_);
    } catch (const std::system_error&) {
        // If this fails too, what is left is a torn line, which the next batch cuts off.
        std::ignore = ftruncate(file_.get(), static_cast<off_t>(end_.whole_bytes));
        throw;
    }
    end_.whole_bytes += text.size();
}

void ResultsFile::sync() const {
    if (regular_ && fdatasync(file_.get()) != 0) support::throw_errno("cannot write " + path_);
}

} // namespace arena
