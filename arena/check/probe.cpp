#include "arena/check/probe.hpp"

#include "arena/process/signals.hpp"

namespace arena::check {

void Probe::sleep(Duration at_most) {
    throw_if_interrupted();
    const Duration nap = std::clamp<Duration>(at_most, {}, std::chrono::milliseconds(50));
    reactor_.wait(nap);
    clock_.now(nap);
}

Probe::Output Probe::read(std::vector<std::string>& lines, std::size_t count, Duration deadline) {
    while (lines.size() < count) {
        const Duration left = deadline - now();
        std::string_view line;
        const Output output = process_.next_line(line);
        if (output == Output::line) {
            lines.emplace_back(line);
        } else if (output != Output::pending || left <= Duration::zero()) {
            return output;
        } else {
            process_.await_output();
            sleep(left);
        }
    }
    return Output::line;
}

bool Probe::exits_within(Duration time) {
    const Duration deadline = now() + time;
    while (!process_.exited() && now() < deadline) sleep(deadline - now());
    return process_.exited();
}

} // namespace arena::check
