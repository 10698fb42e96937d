// How often the interval of a gain misses the truth, and how often the sequential test errs, between two solvers.

#include "tests/arena/simulated_leads.hpp"

#include <fmt/format.h>

namespace {

using testing::SimulatedLeads;
using Oddity = SimulatedLeads::Oddity;

constexpr int intervals = 2000;
constexpr int tests = 500;

void print_row(std::string_view name, Oddity oddity, double spread, double rate) {
    fmt::print("{:34} {:6}", name, spread);
    for (const int cases : {20, 50, 200, 1000}) {
        SimulatedLeads solvers(0.5, spread, oddity, rate);
        int holding = 0;
        for (int trial = 0; trial < intervals; ++trial) {
            const arena::CaseGain gain = solvers.gain_in(cases);
            holding += std::abs(gain.value.value_or(0) - 0.5) <= gain.error ? 1 : 0;
        }
        fmt::print(" {:6.1f}", 100.0 * holding / intervals);
    }
    for (const double gain : {0, 1}) {
        SimulatedLeads solvers(gain, spread, oddity, rate);
        int wrong = 0;
        std::int64_t cases = 0;
        for (int trial = 0; trial < tests; ++trial) {
            const arena::Sprt test = solvers.test({0, 1}, 0.02);
            wrong += test.stronger() == (gain == 0) ? 1 : 0;
            cases += test.pairs;
        }
        fmt::print(" {:7.1f} {:6}", 100.0 * wrong / tests, cases / tests);
    }
    fmt::print("\n");
}

} // namespace

int main() {
    fmt::print("{:41} {:27} {}\n", "", "Intervals that hold, in %", "--sprt 0,1: % wrong and cases");
    fmt::print("{:34} {:>6} {:6} {:6} {:6} {:6} {:>14} {:>14}\n", "", "Spread", 20, 50, 200, 1000, "gain 0", "gain 1");
    for (const double spread : {1, 10}) {
        print_row("No odd case", Oddity::none, spread, 0);
        print_row("1 in 50 fails for the first", Oddity::first_fails, spread, 0.02);
        print_row("1 in 50 fails for either", Oddity::both_fail, spread, 0.02);
        print_row("1 in 50 is 1000 times as large", Oddity::huge_case, spread, 0.02);
        print_row("1 in 50 scores 1000 times as much", Oddity::huge_score, spread, 0.02);
    }
    for (const int cases : {40, 33, 20, 10})
        print_row(fmt::format("1 in {} fails for the first", cases), Oddity::first_fails, 1, 1.0 / cases);
}
