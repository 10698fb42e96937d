// Times the behaviour engine alone: behaviour_ticks UNITS TICKS
// Woodcutters on open ground run a chain of resolvers, find their way over a graph, dodge, die and are replaced.

#include "bots/behaviours/engine.hpp"
#include "bots/behaviours/loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace {

using namespace bots::behaviours;

constexpr int grid_side = 4;
constexpr int spacing = 6;
constexpr int mean_life = 500;

const Vocabulary words{.facts = {{"wood"}, {"axe"}, {"coin"}},
                       .things = {{"wood"}, {"axe"}, {"coin"}},
                       .actions = {{"get", ActionWord::Takes::thing}, {"drop", ActionWord::Takes::thing}, {"fly"}}};

Sources sources() {
    Sources files;
    files.activities.text = R"(
        guard = { capacity = 100, setup = "at p2_2", actions = "wait 50" }
        sell  = { setup = "wood >= 10", reactive = "wait if random < 0.05", while = "age > 0", actions = [
                  "go to p0_0", "drop wood", "drop axe", "drop coin"] })";
    files.resolvers.text = R"(
        chop = { produces = "wood", setup = ["axe", "at p3_3"], actions = "get wood" }
        buy  = { produces = "axe", setup = "coin >= 5", actions = ["go to p0_3", "get axe"] }
        work = { produces = "coin", setup = "at p3_0", actions = "get coin" })";
    files.shortcuts.text =
        R"(home = { produces = "at p0_0", requires = "random < 0.5", weight = 20, actions = "fly" })";
    for (int x = 0; x < grid_side; ++x)
        for (int y = 0; y < grid_side; ++y)
            files.map.text += fmt::format("places.p{}_{}.at = [{}, {}]\n", x, y, x * spacing, y * spacing);
    for (int along = 0; along < grid_side; ++along) {
        for (int to = 1; to < grid_side; ++to)
            files.map.text += fmt::format("[[edges]]\nfrom = 'p{0}_{1}'\nto = 'p{0}_{2}'\nboth_ways = true\n"
                                          "[[edges]]\nfrom = 'p{1}_{0}'\nto = 'p{2}_{0}'\nboth_ways = true\n",
                                          along, to - 1, to);
    }
    return files;
}

struct Woodcutter final : GameUnit {
    double fact(int fact) override { return has[fact]; }
    int number_of(int thing) override { return has[thing]; }
    int distance_to(int /*thing*/) override { return far_away; }
    Point position() override { return at; }
    int distance(Point from, Point to) override { return std::abs(from.x - to.x) + std::abs(from.y - to.y); }
    bool steer(Point to) override {
        at.x != to.x ? at.x += to.x > at.x ? 1 : -1 : at.y += to.y > at.y ? 1 : -1;
        return true;
    }
    Step act(Call call) override {
        if (call.action == 2)
            at = {};
        else
            has[call.choice] = call.action == 0 ? has[call.choice] + 1 : 0;
        return Step::done;
    }

    Unit unit;
    std::array<int, 3> has{};
    Point at;
};

} // namespace

int main(int count, char** arguments) {
    if (count != 3) return 2;
    const Definition definition = load_definition(sources(), words);
    Engine engine(definition, 1);
    std::vector<Woodcutter> units(std::stoul(arguments[1]));
    std::vector<double> times(std::stoul(arguments[2]));
    std::minstd_rand fate;
    std::size_t frames = 0;
    for (double& milliseconds : times) {
        const auto start = std::chrono::steady_clock::now();
        for (Woodcutter& each : units) {
            if (fate() % mean_life == 0) each = {};
            engine.tick(each.unit, each);
            frames += each.unit.stack.size();
        }
        milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    double total = 0;
    for (const double milliseconds : times) total += milliseconds;
    const auto ticks = static_cast<double>(times.size());
    const double first = times.front();
    std::sort(times.begin() + 1, times.end());
    fmt::print("{} {} {} {} {}\n", total / ticks, first, times[times.size() * 95 / 100], times.back(),
               static_cast<double>(frames) / ticks / static_cast<double>(units.size()));
}
