#include "arena/results/results_reader.hpp"

#include "arena/process/signals.hpp"
#include "arena/results/results_block.hpp"
#include "support/bad_input.hpp"
#include "support/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <future>

namespace arena {
namespace {

using support::BadInput;

/// Appends to `bytes` until they are a block of whole lines, or too long a line. Returns whether the file has more.
/// Where a file's blocks end does not depend on what follows, which a cache relies on.
bool read_block(int descriptor, boost::container::vector<char>& bytes) {
    constexpr std::size_t chunk_bytes = 64 << 10;
    constexpr std::size_t block_bytes = 512 << 10;
    constexpr std::size_t max_line_bytes = 16 << 20;
    bytes.reserve(block_bytes + 2 * chunk_bytes);
    for (;;) {
        const std::size_t before = bytes.size();
        bytes.resize(before + chunk_bytes, boost::container::default_init);
        const ssize_t count = read(descriptor, &bytes[before], chunk_bytes);
        if (count != 0) throw_if_interrupted();
        if (count < 0) throw std::system_error(errno, std::generic_category());
        bytes.resize(before + count);
        if (count == 0) return false;
        const bool ends_a_line = std::string_view(&bytes[before], count).find('\n') != std::string_view::npos;
        if (bytes.size() > (ends_a_line ? block_bytes : max_line_bytes)) return true;
    }
}

} // namespace

ResultsEnd ResultsReader::read(int descriptor, const std::string& path) const {
    const bool is_being_written = source != ResultsSource::finished && lockf(descriptor, F_TEST, 0) != 0;
    const std::optional<ResultsCache> cache = source == ResultsSource::league && take && lines_before == 0
                                                  ? ResultsCache::of_leagues_file(path)
                                                  : std::nullopt;
    struct Job {
        ResultsBlock block;
        std::future<void> prepared;
    };
    ResultsEnd end{.lines = lines_before};
    const auto hand_on = [&](Job& job) {
        if (!job.prepared.valid()) return;
        job.prepared.get();
        ResultsBlock& block = job.block;
        block.hand_on(*this);
        end.lines += block.lines;
        if (!block.problem.empty()) throw BadInput("{}: line {}: {}", path, end.lines + 1, block.problem);
        end.whole_bytes += block.bytes.size() - block.torn_bytes;
        end.torn_line = block.torn_bytes == 0 ? 0 : end.lines + 1;
        end.line_is_open = block.torn_bytes == 0 && !block.bytes.empty() && block.bytes.back() != '\n';
    };

    std::array<Job, 4> jobs;
    std::size_t next = 0;
    std::string rest;
    for (bool more = true; more; ++next) {
        Job& job = jobs.at(next % jobs.size());
        hand_on(job);
        ResultsBlock& block = job.block;
        block.bytes.assign(rest.begin(), rest.end());
        try {
            more = read_block(descriptor, block.bytes);
        } catch (const std::system_error& error) {
            throw BadInput("cannot read {}: {}", path, error.code().message());
        }
        if (const std::size_t zero = is_being_written ? block.text().find('\0') : std::string::npos;
            zero != std::string::npos) {
            block.bytes.resize(block.text().rfind('\n', zero) + 1);
            more = false;
        }
        const std::size_t whole = more ? block.text().rfind('\n') + 1 : block.bytes.size();
        rest = block.text().substr(whole);
        block.bytes.resize(whole);
        if (more && whole == 0) block.problem = "it is over the limit of 16 MiB";
        more &= whole > 0;
        job.prepared = std::async(more ? std::launch::async | std::launch::deferred : std::launch::deferred,
                                  [&, next] { block.prepare(*this, cache ? &*cache : nullptr, next); });
    }
    for (std::size_t left = 0; left < jobs.size(); ++left) hand_on(jobs.at((next + left) % jobs.size()));
    if (cache) cache->cut_at(next);
    return end;
}

ResultsEnd ResultsReader::read_at(const std::string& path) const {
    const support::Descriptor file = support::open_file(path == "-" ? "/dev/stdin" : path, O_RDONLY);
    if (!file) throw BadInput("cannot read {}: {}", path, std::generic_category().message(errno));
    return read(file.get(), path);
}

} // namespace arena
