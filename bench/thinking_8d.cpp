// An 8D bot that uses so many microseconds of processor time before each answer. A second argument gives it that many
// more threads, which only sleep, as those of a JVM mostly do.

#include <pthread.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>

namespace {

long microseconds_used() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
}

void* sleep_on(void* /*unused*/) {
    pause();
    return nullptr;
}

} // namespace

int main(int count, char** arguments) {
    const long thought = count > 1 ? std::atol(arguments[1]) : 0;
    for (int threads = count > 2 ? std::atoi(arguments[2]) : 0; threads > 0; --threads)
        if (pthread_t thread{}; pthread_create(&thread, nullptr, sleep_on, nullptr) != 0) return 1;
    for (char line[8192]; std::fgets(line, sizeof line, stdin) != nullptr;) {
        if (!std::string_view(line).starts_with("HEALTH=")) continue;
        for (const long end = microseconds_used() + thought; microseconds_used() < end;) {
        }
        std::puts("WAIT");
        std::fflush(stdout);
    }
}
