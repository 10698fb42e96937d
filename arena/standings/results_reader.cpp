#include "arena/standings/results_reader.hpp"

#include "arena/match/result_json.hpp"
#include "arena/process/signals.hpp"
#include "protocol/lines.hpp"
#include "support/bad_input.hpp"
#include "support/descriptor.hpp"
#include "support/json_fields.hpp"
#include "support/text.hpp"

#include <boost/json/monotonic_resource.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace arena {
namespace {

using support::BadInput;

constexpr std::size_t max_line_bytes = 16 << 20;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Returns what keeps the line from being JSON, if anything does.
json::error_code read_line(std::string_view line, const TakeObject& take) {
    // Files that were joined may each have brought a mark.
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    if (support::trim(line).empty()) return {};
    if (line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff") ||
        line.substr(0, 4) == std::string_view("{\0\"\0", 4))
        throw BadInput("it is UTF-16 (\"Unicode\"), as Windows PowerShell writes; save it as UTF-8");
    if (line.starts_with("\x28\xb5\x2f\xfd")) throw BadInput("it is packed with zstd; `arena replay` opens replays");
    std::array<unsigned char, 16384> space;
    json::monotonic_resource memory(space.data(), space.size());
    json::error_code error;
    const json::value value = json::parse(line, error, &memory);
    if (!error) take(json::object_of(value, "a result"));
    return error;
}

/// Only the start of a result may be cut off a file, or the zeros that a loss of power leaves.
bool is_torn(std::string_view line) {
    constexpr std::string_view start = "{\"format\"";
    line = line.substr(0, line.find('\0'));
    return line.starts_with(start) || start.starts_with(line);
}

} // namespace

ResultsEnd read_objects(int descriptor, const std::string& path, const TakeObject& take, std::size_t lines_before) {
    protocol::LineBuffer lines;
    std::size_t bytes_read = 0;
    std::size_t number = lines_before + 1;
    std::array<char, 65536> chunk;
    try {
        while (const ssize_t count = read(descriptor, chunk.data(), chunk.size())) {
            throw_if_interrupted();
            if (count < 0) throw std::system_error(errno, std::generic_category());
            bytes_read += count;
            lines.append({chunk.data(), static_cast<std::size_t>(count)});
            for (; const auto line = lines.next(); ++number)
                if (const auto error = read_line(*line, take)) throw BadInput("it is not JSON ({})", error.message());
            if (lines.rest().size() > max_line_bytes) throw BadInput("it is over the limit of 16 MiB");
        }
        const std::string_view last = lines.rest();
        const json::error_code error = read_line(last, take);
        if (!error) return {.whole_bytes = bytes_read, .lines = number - 1, .line_is_open = !last.empty()};
        if (!is_torn(last) || error == json::error::extra_data) throw BadInput("it is not JSON ({})", error.message());
        return {.whole_bytes = bytes_read - last.size(), .lines = number - 1, .torn_line = number};
    } catch (const BadInput& error) {
        throw BadInput("{}: line {}: {}", path, number, error.what());
    } catch (const std::system_error& error) {
        throw BadInput("cannot read {}: {}", path, error.code().message());
    }
}

ResultsEnd read_objects_at(const std::string& path, const TakeObject& take) {
    const support::Descriptor file = support::open_file(path == "-" ? "/dev/stdin" : path, O_RDONLY);
    if (!file) throw BadInput("cannot read {}: {}", path, std::generic_category().message(errno));
    return read_objects(file.get(), path, take);
}

TakeObject as_results(TakeResult take) {
    return [take = std::move(take), result = Result()](const json::object& object) mutable {
        read_result(object, result);
        take(result);
    };
}

} // namespace arena
