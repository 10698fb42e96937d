#include "arena/standings/results_reader.hpp"

#include "arena/match/result_json.hpp"
#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/descriptor.hpp"
#include "support/json_fields.hpp"
#include "support/text.hpp"

#include <boost/json/monotonic_resource.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <future>

namespace arena {
namespace {

using support::BadInput;

constexpr std::size_t max_line_bytes = 16 << 20;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Null for a blank line, and for one that is not JSON.
json::value parse_line(std::string_view line, json::error_code& error, json::storage_ptr memory) {
    // Files that were joined may each have brought a mark.
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) return {};
    if (line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff") ||
        line.substr(0, 4) == std::string_view("{\0\"\0", 4))
        throw BadInput("it is UTF-16 (\"Unicode\"), as Windows PowerShell writes; save it as UTF-8");
    if (line.starts_with("\x28\xb5\x2f\xfd")) throw BadInput("it is packed with zstd; `arena replay` opens replays");
    json::value value = json::parse(line, error, std::move(memory));
    if (!error) json::object_of(value, "a result");
    return value;
}

/// Only the start of a result may be cut off a file, or the zeros that a loss of power leaves.
bool is_torn(std::string_view line) {
    constexpr std::string_view start = "{\"format\"";
    line = line.substr(0, line.find('\0'));
    return line.starts_with(start) || start.starts_with(line);
}

/// Some lines of a file, and what they say. It is used again and again, so that its results keep their memory.
struct Block {
    std::string text; ///< Only the file's last line may lack its end.
    std::size_t lines = 0;
    std::vector<Result> results;
    std::vector<std::size_t> places; ///< Of each result among the lines.
    /// One that is only released doubles its next piece each time.
    std::optional<json::monotonic_resource> memory;
    std::vector<json::value> objects;
    std::string problem; ///< Of the line after the others.
    std::size_t torn_bytes = 0;
    std::future<void> parsed;

    void parse(bool keep_objects, bool passes_over_zeros) try {
        lines = 0;
        places.clear();
        objects.clear();
        memory.emplace();
        torn_bytes = 0;
        std::array<unsigned char, 16384> space;
        for (std::string_view rest = text; !rest.empty();) {
            const bool has_end = rest.find('\n') != std::string_view::npos;
            const std::string_view line = support::take_until(rest, '\n');
            if (passes_over_zeros && has_end && line.find('\0') != std::string_view::npos) {
                ++lines;
                continue;
            }
            json::monotonic_resource brief_memory(space.data(), space.size());
            json::error_code error;
            json::value value = parse_line(line, error, keep_objects ? &*memory : &brief_memory);
            if (error && (has_end || !is_torn(line) || error == json::error::extra_data))
                throw BadInput("it is not JSON ({})", error.message());
            if (error) torn_bytes = line.size();
            if (value.is_object()) {
                results.resize(std::max(results.size(), places.size() + 1));
                upgrade_result(value.get_object());
                read_result(value.get_object(), results[places.size()]);
                places.push_back(lines);
                if (keep_objects) objects.push_back(std::move(value));
            }
            lines += has_end ? 1 : 0;
        }
    } catch (const BadInput& error) {
        problem = error.what();
    }
};

/// Appends to `text` until that holds a block of whole lines, or too long a line. Returns whether the file has more.
bool read_block(int descriptor, std::string& text) {
    constexpr std::size_t block_bytes = 256 << 10;
    std::array<char, 65536> chunk;
    while (const ssize_t count = read(descriptor, chunk.data(), chunk.size())) {
        throw_if_interrupted();
        if (count < 0) throw std::system_error(errno, std::generic_category());
        const std::string_view bytes(chunk.data(), count);
        text += bytes;
        if (text.size() > (bytes.find('\n') == std::string_view::npos ? max_line_bytes : block_bytes)) return true;
    }
    return false;
}

} // namespace

ResultsEnd ResultsReader::read(int descriptor, const std::string& path) const {
    const bool is_being_written = may_be_anothers && lockf(descriptor, F_TEST, 0) != 0;
    ResultsEnd end{.lines = lines_before};
    const auto hand_on = [&](Block& block) {
        if (!block.parsed.valid()) return;
        block.parsed.get();
        std::size_t item = 0;
        try {
            for (; item < block.places.size(); ++item)
                take ? take(block.results[item])
                     : take_with_object(block.results[item], block.objects[item].get_object());
        } catch (const BadInput& error) {
            block.problem = error.what();
            block.lines = block.places[item];
        }
        end.lines += block.lines;
        if (!block.problem.empty()) throw BadInput("{}: line {}: {}", path, end.lines + 1, block.problem);
        end.whole_bytes += block.text.size() - block.torn_bytes;
        end.torn_line = block.torn_bytes == 0 ? 0 : end.lines + 1;
        end.line_is_open = block.torn_bytes == 0 && !block.text.empty() && block.text.back() != '\n';
    };

    std::array<Block, 4> blocks;
    std::size_t next = 0;
    std::string rest;
    for (bool more = true; more; ++next) {
        Block& block = blocks.at(next % blocks.size());
        hand_on(block);
        block.text = rest;
        try {
            more = read_block(descriptor, block.text);
        } catch (const std::system_error& error) {
            throw BadInput("cannot read {}: {}", path, error.code().message());
        }
        if (const std::size_t zero = is_being_written ? block.text.find('\0') : std::string::npos;
            zero != std::string::npos) {
            block.text.resize(block.text.rfind('\n', zero) + 1);
            more = false;
        }
        const std::size_t whole = more ? block.text.rfind('\n') + 1 : block.text.size();
        rest.assign(block.text, whole);
        block.text.resize(whole);
        if (more && whole == 0) block.problem = "it is over the limit of 16 MiB";
        more &= whole > 0;
        block.parsed = std::async(more ? std::launch::async | std::launch::deferred : std::launch::deferred,
                                  &Block::parse, &block, !take, may_be_anothers);
    }
    for (std::size_t left = 0; left < blocks.size(); ++left) hand_on(blocks.at((next + left) % blocks.size()));
    return end;
}

ResultsEnd ResultsReader::read_at(const std::string& path) const {
    const support::Descriptor file = support::open_file(path == "-" ? "/dev/stdin" : path, O_RDONLY);
    if (!file) throw BadInput("cannot read {}: {}", path, std::generic_category().message(errno));
    return read(file.get(), path);
}

} // namespace arena
