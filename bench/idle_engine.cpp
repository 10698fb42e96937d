// An engine with no rules: it starts one bot itself and asks it for a line many times. Its score is the median time of
// an answer, in microseconds.

#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <string_view>
#include <vector>

int main(int argc, char** argv) {
    std::array<int, 2> requests{};
    std::array<int, 2> answers{};
    if (argc != 2 || pipe(requests.data()) != 0 || pipe(answers.data()) != 0) return 1;
    if (fork() == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        for (const int end : {requests[0], requests[1], answers[0], answers[1]}) close(end);
        execl(argv[1], argv[1], nullptr);
        _exit(1);
    }
    close(answers[1]);
    constexpr std::string_view request = "HEALTH=100\n";
    std::vector<double> times(20'000);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        std::array<char, 64> answer{};
        if (write(requests[1], request.data(), request.size()) < 0 ||
            read(answers[0], answer.data(), answer.size()) <= 0)
            return 1;
        time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    std::printf("%.1f\n", times[times.size() / 2]);
}
