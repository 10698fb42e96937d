// A solver that does nothing, and with two arguments a scorer that gives it 1. With one argument, it starts itself so
// many times, which is the least that any runner can cost.

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    if (argc != 2) return std::puts(argc > 2 ? "Score = 1" : "0") < 0 ? 1 : 0;
    char* const command[] = {argv[0], nullptr};
    for (long left = std::strtol(argv[1], nullptr, 10); left > 0; --left) {
        pid_t pid = 0;
        if (posix_spawn(&pid, argv[0], nullptr, nullptr, command, environ) != 0) return 1;
        waitpid(pid, nullptr, 0);
    }
}
