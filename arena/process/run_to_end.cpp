#include "arena/process/run_to_end.hpp"

#include "arena/process/bot_process.hpp"
#include "arena/process/signals.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <utility>

namespace arena {

Completion run_to_end(const Launch& launch, std::chrono::seconds limit, const std::function<bool()>& wants_stop) {
    constexpr std::size_t max_output_bytes = 1 << 20;
    std::string output;
    Launch merged = launch;
    merged.command.insert(merged.command.begin(), {"/bin/sh", "-c", "exec \"$@\" >&2", "sh"});
    Reactor reactor;
    BotProcess process(reactor, merged, "", [] {});
    process.on_stderr([&](std::string_view bytes) { output += bytes.substr(0, max_output_bytes - output.size()); });
    process.close_input();
    bool stopping = false;
    auto deadline = std::chrono::steady_clock::now() + limit;
    while (!process.exited() && std::chrono::steady_clock::now() < deadline) {
        if (!wants_stop) throw_if_interrupted();
        if (wants_stop && (stop_signal() != 0 || wants_stop()) && !std::exchange(stopping, true)) {
            kill(process.child().pid(), SIGTERM);
            deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
        }
        reactor.wait(std::chrono::milliseconds(50));
    }
    process.end();
    if (stopping) throw_if_interrupted();
    if (output.size() == max_output_bytes) output += fmt::format("\n[cut here; it ends:]\n{}", process.stderr_tail());
    return {process.child().succeeded(),
            process.exited() ? process.child().fate() : fmt::format("did not finish in {} s", limit.count()),
            std::move(output)};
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

std::string quoted_whole(std::string_view output) {
    std::string text;
    for (std::string_view line : support::split(output, '\n')) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        std::string spaced(line);
        std::ranges::replace(spaced, '\t', ' ');
        text += "\n  " + support::printable(spaced);
    }
    return text;
}

} // namespace arena
