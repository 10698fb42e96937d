// A Botwar bot that thinks for no time: all its bots walk in circles, and split until the swarm is full.
// The argument is the number of mini-bots to keep (default 100).

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

namespace {

constexpr std::array compass{"1:0", "1:1", "0:1", "-1:1", "-1:0", "-1:-1", "0:-1", "1:-1"};
constexpr long steps_per_heading = 16;
constexpr long max_dowry = 100'000;

long number_after(std::string_view key, std::string_view react) {
    return std::strtol(&react[react.find(key) + key.size()], nullptr, 10);
}

void put(const char* text) { fputs_unlocked(text, stdout); }

void command(std::string_view react, long swarm_size) {
    const long turns = number_after("generation=", react) + number_after("time=", react) / steps_per_heading;
    for (const char* part : {"Move(direction=", compass[turns % compass.size()], ")"}) put(part);
    const long dowry = std::min(number_after("energy=", react) / 2, max_dowry);
    if (dowry < 100 || number_after("slaves=", react) >= swarm_size) return;
    std::printf("|Spawn(direction=%s,energy=%ld)", compass[(turns + compass.size() / 2) % compass.size()], dowry);
}

} // namespace

int main(int count, char** arguments) {
    const long swarm_size = count > 1 ? std::strtol(arguments[1], nullptr, 10) : 100;
    static std::array<char, 1 << 20> buffer;
    std::string_view unread(buffer.data(), 0);
    // One flush for each read, so that a step's answers travel together.
    for (;; std::fflush(stdout)) {
        std::memmove(buffer.data(), unread.data(), unread.size());
        const ssize_t fresh = read(STDIN_FILENO, &buffer[unread.size()], buffer.size() - unread.size());
        if (fresh <= 0) return 0;
        unread = {buffer.data(), unread.size() + fresh};
        for (std::size_t end = 0; (end = unread.find('\n')) != std::string_view::npos; unread.remove_prefix(end + 1)) {
            if (unread.starts_with("React")) command(unread.substr(0, end), swarm_size);
            put("\n");
        }
    }
}
