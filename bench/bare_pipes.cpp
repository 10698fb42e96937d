// The pipe floor: what a match costs with no rules, no parsing and no deadlines.
// Each turn it writes one 8D request to every copy of PROGRAM, then blocks on one answer from each.

#include <cerrno>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace {

/// Thirteen neighbours, as in a world of side 5 on average.
constexpr std::string_view request = "ENVIRONS\nI-=B0\nJ+=A\nJ-=B0\nK+=B0\nK-=A\nL+=A\nM+=B0\nM-=A\nN-=B0\n"
                                     "O+=A\nO-=B0\nP+=B0\nP-=A\nSTATS\nHEALTH=100\n";

struct Bot {
    int input = -1;
    int output = -1;
};

[[noreturn]] void fail(const char* what) {
    std::perror(what);
    std::exit(1);
}

Bot start(char** command) {
    int input[2];
    int output[2];
    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0) fail("pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    errno = posix_spawn(nullptr, command[0], &actions, nullptr, command, environ);
    if (errno != 0) fail(command[0]);
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);
    return {input[1], output[0]};
}

void play(int bot_count, long turns, char** command) {
    std::vector<Bot> bots(bot_count);
    for (Bot& bot : bots) bot = start(command);
    while (turns-- > 0) {
        for (const Bot& bot : bots)
            if (write(bot.input, request.data(), request.size()) < 0) fail("write");
        for (const Bot& bot : bots)
            if (char answer[256]; read(bot.output, answer, sizeof answer) <= 0) fail("read");
    }
    for (const Bot& bot : bots) {
        close(bot.input);
        close(bot.output);
    }
    while (wait(nullptr) > 0) {
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        std::fputs("usage: bare_pipes MATCHES BOTS TURNS PROGRAM\n", stderr);
        return 2;
    }
    for (int matches = std::atoi(argv[1]); matches > 0; --matches)
        play(std::atoi(argv[2]), std::atol(argv[3]), argv + 4);
}
