// A results file, through to the standings in each of their forms.

#include "arena/batch/results_reader.hpp"
#include "arena/batch/scoreboard.hpp"
#include "arena/cli/standings_output.hpp"
#include "arena/process/descriptor.hpp"
#include "harness.hpp"
#include "protocol/text.hpp"

#include <boost/json/parse.hpp>
#include <sys/mman.h>
#include <unistd.h>

void fuzz::take(std::string_view input) {
    const arena::Descriptor file(memfd_create("results", MFD_CLOEXEC));
    require(pwrite(file.get(), input.data(), input.size(), 0) == std::ssize(input), "the input is stored");
    arena::Roster roster;
    std::deque<arena::Outcome> outcomes;
    arena::read_results(file.get(), "file", [&](const auto& result) { outcomes.push_back(roster.read(result)); });
    if (outcomes.empty()) return;

    arena::Scoreboard scoreboard;
    scoreboard.add_all(std::move(outcomes));
    arena::Standings standings = scoreboard.standings(roster);
    if (standings.pair) standings.sprt = arena::test_hypotheses(standings.pair->counts, {.elo0 = 0, .elo1 = 10});
    const std::string text = arena::standings_text(standings);
    require(protocol::valid_utf8(text) == text && text.find('\x1b') == std::string::npos, "the text is printable");
    require(arena::json::parse(arena::standings_json(standings)).is_object(), "the JSON is an object");
    arena::standings_csv(standings);
}
