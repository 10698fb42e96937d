// A referee with no rules: it asks two players for a line until the turn limit, and sends what makes idle_8d answer.

#include <cstdio>
#include <cstring>

int main() {
    for (char line[8192]; std::fgets(line, sizeof line, stdin) != nullptr;) {
        std::puts(std::strstr(line, R"("last":true)") != nullptr
                      ? R"({"end":"turn_limit","scores":[0,0]})"
                      : R"({"ask":[{"player":0,"send":"HEALTH=100\n"},{"player":1,"send":"HEALTH=100\n"}]})");
        std::fflush(stdout);
    }
}
