#include "arena/process/run_to_end.hpp"

#include "arena/process/bot_process.hpp"
#include "arena/process/signals.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

namespace arena {

Completion run_to_end(const Launch& launch, std::chrono::seconds limit) {
    Launch merged = launch;
    merged.command.insert(merged.command.begin(), {"/bin/sh", "-c", "exec \"$@\" >&2", "sh"});
    Reactor reactor;
    BotProcess process(reactor, merged, "", [] {});
    process.close_input();
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!process.exited() && std::chrono::steady_clock::now() < deadline) {
        throw_if_interrupted();
        reactor.wait(std::chrono::milliseconds(50));
    }
    process.end();
    return {process.child().succeeded(),
            process.exited() ? process.child().fate() : fmt::format("did not finish in {} s", limit.count()),
            std::string(process.stderr_tail())};
}

std::string quoted_tail(std::string_view output, std::size_t max_lines) {
    constexpr std::size_t max_line_bytes = 200;
    std::vector<std::string_view> lines = support::split(output, '\n');
    for (std::string_view& line : lines)
        if (line.ends_with('\r')) line.remove_suffix(1);
    std::erase_if(lines, [](std::string_view line) { return support::trim(line).empty(); });
    std::string text;
    for (std::size_t index = lines.size() - std::min(lines.size(), max_lines); index < lines.size(); ++index)
        text += "\n  " + support::excerpt(lines[index], max_line_bytes);
    return text;
}

} // namespace arena
