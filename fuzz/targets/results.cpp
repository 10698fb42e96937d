// A results file, through to the standings in each of their forms.

#include "arena/games/games.hpp"
#include "arena/printing/standings_output.hpp"
#include "arena/standings/report.hpp"
#include "harness.hpp"
#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <boost/json/parse.hpp>
#include <sys/mman.h>
#include <unistd.h>

void fuzz::take(std::string_view input) {
    const support::Descriptor file(memfd_create("results", MFD_CLOEXEC));
    require(pwrite(file.get(), input.data(), input.size(), 0) == std::ssize(input), "the input is stored");
    arena::Query query{.history = true};
    if (input.size() % 3 == 1) query = {.where = {"players.rank>=1"}, .by = "players.score"};
    if (input.size() % 3 == 2) query = {.by = "seat", .worst = "hunter"};
    arena::Report report(arena::find_rules, query);
    report.read({"/proc/self/fd/" + std::to_string(file.get())}, arena::ResultsSource::finished);
    if (report.empty()) return;

    arena::Standings standings = report.finish();
    if (standings.pair) standings.sprt = arena::test_hypotheses(standings.pair->shares, {.elo0 = 0, .elo1 = 10});
    const std::string text = arena::standings_text(standings);
    require(support::valid_utf8(text) == text && text.find('\x1b') == std::string::npos, "the text is printable");
    require(boost::json::parse(arena::standings_json(standings)).is_object(), "the JSON is an object");
    arena::standings_csv(standings);
}
