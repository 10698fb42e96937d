#pragma once

#include "arena/standings/case_table.hpp"
#include "arena/statistics/case_gain.hpp"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>

#include <cmath>

namespace testing {

/// Two solvers whose true gain is known. Their scores go through the table of cases, as real ones do.
class SimulatedLeads {
public:
    enum class Oddity : std::uint8_t { none, first_fails, both_fail, huge_case, huge_score };

    /// In the usual cases the leads have this `spread`, and the mean that makes up for the odd ones.
    SimulatedLeads(double gain, double spread, Oddity oddity, double rate = 0.02)
        : spread_(spread), oddity_(oddity), rate_(oddity == Oddity::none ? 0 : rate) {
        const double odd_lead = oddity == Oddity::first_fails  ? -100
                                : oddity == Oddity::huge_score ? -99.9
                                : oddity == Oddity::huge_case  ? gain
                                                               : 0;
        usual_lead_ = (gain - rate_ * odd_lead) / (1 - rate_);
    }

    double next() {
        const double lead = usual_lead_ + spread_ * boost::random::normal_distribution<>()(random_);
        const bool is_odd = boost::random::uniform_01<>()(random_) < rate_;
        const double size = is_odd && oddity_ == Oddity::huge_case ? 1e6 : 1e3;
        std::array<arena::Outcome::Player, 2> runs{
            {{.score = size * (100 + std::min(lead, 0.0))}, {.score = size * (100 - std::max(lead, 0.0)), .bot = 1}}};
        if (is_odd && oddity_ == Oddity::huge_score) runs[1].score = 1000 * runs[0].score;
        if (is_odd && oddity_ == Oddity::first_fails) runs[0].faulty = true;
        if (is_odd && oddity_ == Oddity::both_fail) runs.at(random_() % 2).faulty = true;
        arena::CaseTable table;
        for (const arena::Outcome::Player& run : runs) table.add({.players = {run}});
        return arena::CaseScale(table, false, false).leads(0, 1).at(0);
    }

    arena::CaseGain gain_in(int cases) {
        std::vector<double> leads(cases);
        for (double& lead : leads) lead = next();
        return arena::gain_from(leads, true);
    }

    /// It looks whenever there are a `growth` more cases.
    arena::Sprt test(const arena::Hypotheses& hypotheses, double growth) {
        for (std::vector<double> leads;;) {
            const auto wanted = static_cast<std::size_t>(static_cast<double>(leads.size()) * (1 + growth)) + 1;
            while (leads.size() < wanted) leads.push_back(next());
            if (arena::Sprt test = arena::test_leads(leads, hypotheses); test.decided()) return test;
        }
    }

private:
    boost::random::mt19937 random_;
    double spread_;
    Oddity oddity_;
    double rate_;
    double usual_lead_;
};

} // namespace testing
