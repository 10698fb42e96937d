// Teaches @champion by play against itself, its earlier selves and plain teams. `scripts/train-champion` runs it.

#include "training/champion/bout.hpp"
#include "training/champion/sparring.hpp"

#include <cmath>
#include <fstream>
#include <iostream>
#include <memory>

namespace training {
namespace {

constexpr std::array lessons{
    Lesson{10, 2000, 2e-3F, 0.002F, 1.5F, 0.2F, 0.03F},     Lesson{20, 4000, 2e-3F, 0.0007F, 1.0F, 0.3F, 0.02F},
    Lesson{30, 8000, 1.5e-3F, 0.0003F, 0.8F, 0.5F, 0.015F}, Lesson{50, 12000, 1.2e-3F, 0.00015F, 0.6F, 0.5F, 0.012F},
    Lesson{60, 20000, 8e-4F, 0.0001F, 0.5F, 0.5F, 0.012F},  Lesson{50, 30000, 5e-4F, 0.0001F, 0.5F, 0.5F, 0.012F, true},
};

constexpr int selves_kept = 16;

/// All that one lesson leaves to the next. It holds no pointer, so that its bytes can be saved.
struct School {
    Learner learner;
    Sparring sparring;
    std::array<Network, selves_kept> earlier_selves;
    Dice dice{1};
    std::size_t lessons_done = 0;

    void open() {
        learner.model.randomise(dice);
        sparring.fill(dice);
        earlier_selves.fill(learner.model.network);
    }

    void teach(const Lesson& lesson) {
        constexpr std::int64_t steps_per_self = 4'000'000;
        std::array<float, 3> points{};
        std::array<float, 3> matches{};
        for (std::int64_t steps = 0; steps < lesson.million_steps * std::int64_t{1'000'000};) {
            Sparring::Partner& partner = sparring.draw(dice);
            const bool is_partner = dice.percent(35);
            const Rival rival = is_partner         ? Rival(partner.style)
                                : dice.percent(45) ? Rival(random_style(dice))
                                : dice.percent(25) ? Rival(&earlier_selves[dice.below(selves_kept)])
                                                   : Itself{};
            const float won = play_bout(learner, rival, lesson, dice);
            if (is_partner) sparring.record(partner, 1 - won, dice);
            points[rival.index()] += won;
            ++matches[rival.index()];
            const int batch = learner.steps_learnt();
            if (batch < lesson.batch) continue;
            learner.update(lesson.rate);
            steps += batch;
            if (steps % steps_per_self < batch) earlier_selves[dice.below(selves_kept)] = learner.model.network;
        }
        std::cerr << "Lesson " << ++lessons_done << ": " << matches[0] + matches[1] + matches[2] << " matches, with "
                  << std::lround(100 * points[1] / matches[1]) << "% against its earlier selves and "
                  << std::lround(100 * points[2] / matches[2]) << "% against plain teams\n";
    }
};

void write_weights(Network& network, std::ostream& file) {
    network.for_each_row([&](const auto& row) {
        for (const float& weight : row)
            file << std::lround(weight * Network::file_scale) << (&weight == &row.back() ? '\n' : ' ');
    });
}

} // namespace
} // namespace training

/// After each lesson it writes FOLDER/weights.txt, and its state as FOLDER/school-N. With N, it goes on from there.
int main(int argc, char** argv) try {
    using namespace training;
    if (argc != 2 && argc != 3) throw std::invalid_argument("usage: train_champion FOLDER [N]");
    const std::string folder = argv[1];
    const auto school = std::make_unique<School>();
    char* const bytes = reinterpret_cast<char*>(school.get());
    if (argc == 2)
        school->open();
    else if (const std::string path = folder + "/school-" + argv[2]; !std::ifstream(path).read(bytes, sizeof(School)))
        throw std::runtime_error("cannot read " + path);
    while (school->lessons_done < lessons.size()) {
        school->teach(lessons[school->lessons_done]);
        const std::string number = std::to_string(school->lessons_done);
        std::ofstream weights(folder + "/weights.txt");
        write_weights(school->learner.average.network, weights);
        if (!weights.flush() || !std::ofstream(folder + "/school-" + number).write(bytes, sizeof(School)).flush())
            throw std::runtime_error("cannot write to " + folder);
    }
} catch (const std::exception& error) {
    std::cerr << "train_champion: " << error.what() << '\n';
    return 2;
}
