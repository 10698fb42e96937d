// Compares the search of `arena tune` with other methods, on simulated bots. For each bot it prints a line with its
// name, the Elo that the start is below the best, and the mean Elo that each method leaves.
// With `notes`, it prints the percentage of runs in which each of four parameters seems not to matter.
// usage: tuning_methods GAMES RUNS [notes]

#include "../../tests/arena/tuning_fresh_landscapes.hpp"

#include <boost/random/normal_distribution.hpp>
#include <fmt/format.h>

using namespace arena::tune;

namespace {

/// Values that crash count as so much, or one run would decide the mean.
constexpr double worst_loss = 1000;

/// Two methods that keep a centre and a step for each parameter, as places from 0 to 1, and average the second half.
class Baseline {
public:
    struct Settings {
        double step;
        double rate;
        /// If it is above 0, the values are drawn from a normal distribution, whose width is learned at this rate. That
        /// is a separable natural evolution strategy. Otherwise it is plain SPSA.
        double step_rate = 0;
    };

    Baseline(const Parameters& parameters, const Settings& settings, int games, std::uint32_t seed)
        : parameters_(parameters), settings_(settings), rounds_(games / 2), random_(~seed),
          steps_(parameters.size(), settings.step), sums_(parameters.size()) {
        for (const Parameter& each : parameters) centre_.push_back((each.start - each.min) / (each.max - each.min));
    }

    Versions draw(std::int64_t /*round*/) {
        boost::random::normal_distribution<> normal;
        Versions versions;
        offsets_.clear();
        for (std::size_t axis = 0; axis < centre_.size(); ++axis) {
            const double sign = random_.between(0, 1) * 2 - 1;
            offsets_.push_back(settings_.step_rate > 0 ? std::array{normal(random_), normal(random_)}
                                                       : std::array{sign, -sign});
            for (const int side : {0, 1})
                versions[side].push_back(value_at(axis, centre_[axis] + steps_[axis] * offsets_[axis][side]));
        }
        return versions;
    }

    void learn(const Round& round) {
        const double lead = round.performances[0].win_share - round.performances[1].win_share;
        for (std::size_t axis = 0; axis < centre_.size(); ++axis) {
            const auto [first, second] = offsets_[axis];
            centre_[axis] =
                std::clamp(centre_[axis] + settings_.rate * lead * steps_[axis] * (first - second), 0.0, 1.0);
            steps_[axis] *= std::exp(settings_.step_rate * lead * (first * first - second * second));
            if (round.number >= rounds_ / 2) sums_[axis] += centre_[axis];
        }
    }

    Values estimate() const {
        Values values;
        const int second_half = rounds_ - rounds_ / 2;
        for (const double sum : sums_) values.push_back(value_at(values.size(), sum / second_half));
        return values;
    }

private:
    double value_at(std::size_t axis, double place) const {
        const Parameter& parameter = parameters_[axis];
        const double value = std::lerp(parameter.min, parameter.max, std::clamp(place, 0.0, 1.0));
        return parameter.whole ? std::round(value) : value;
    }

    Parameters parameters_;
    Settings settings_;
    int rounds_;
    worlds::Random random_;
    Values centre_;
    Values steps_;
    Values sums_;
    std::vector<std::array<double, 2>> offsets_;
};

/// The first does nothing. The others are worth 25 Elo as a slope, 25 as a peak at the start, and 60 as one beside it.
void print_notes(int games, int runs) {
    using testing::square;
    const testing::Landscape landscape{"notes", testing::starting_at(Values(4, 0.5)), [](const Values& x) {
                                           return 25 * x[1] + 100 * square(x[2] - 0.5) +
                                                  60 * square((x[3] - 0.7) / 0.7);
                                       }};
    std::vector<int> notes(landscape.parameters.size());
    for (int seed = 0; seed < runs; ++seed) {
        Search search(landscape.parameters, Objective::rank, seed);
        landscape.train(search, games, seed);
        for (std::size_t parameter = 0; parameter < notes.size(); ++parameter)
            notes[parameter] += search.effect(parameter).is_negligible(lead_slope_between_versions);
    }
    for (const int count : notes) fmt::print("{} ", 100 * count / runs);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3 && argc != 4) return 2;
    const int games = std::stoi(argv[1]);
    const int runs = std::stoi(argv[2]);
    if (argc == 4) {
        print_notes(games, runs);
        return 0;
    }
    std::vector<testing::Landscape> landscapes = testing::landscapes();
    std::ranges::copy(testing::fresh_landscapes(), std::back_inserter(landscapes));
    for (const testing::Landscape& landscape : landscapes) {
        const auto print_mean_loss = [&](std::size_t rounds_at_once, const auto& make_method) {
            double sum = 0;
            for (int seed = 0; seed < runs; ++seed) {
                auto method = make_method(seed);
                landscape.train(method, games, seed, rounds_at_once);
                sum += std::min(landscape.loss(method.estimate()), worst_loss);
            }
            fmt::print(" {:.1f}", sum / runs);
        };
        fmt::print("{} {:.0f}", landscape.name, std::min(landscape.loss(starts_of(landscape.parameters)), worst_loss));
        for (const std::size_t rounds_at_once : {1, 32})
            print_mean_loss(rounds_at_once,
                            [&](int seed) { return Search(landscape.parameters, Objective::rank, seed); });
        for (const Baseline::Settings& settings : {Baseline::Settings{0.05, 0.002}, {0.15, 0.02}, {0.2, 0.04, 0.01}})
            print_mean_loss(1, [&](int seed) { return Baseline(landscape.parameters, settings, games, seed); });
        fmt::print("\n");
    }
}
