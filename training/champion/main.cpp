// Teaches @champion by play against itself, its earlier selves and teams that evolve against it.
// `scripts/train-champion` runs it.

#include "bots/eight_d/champion/weights.hpp"
#include "training/champion/bout.hpp"

#include <cmath>
#include <fstream>
#include <iostream>
#include <memory>

namespace training {
namespace {

constexpr std::array lessons{
    Lesson{6, 2000, 2e-3F, 0.002F, 1.5F, 0.03F, 0, 10},
    Lesson{12, 4000, 2e-3F, 0.0007F, 1.0F, 0.02F, 0, 10},
    Lesson{25, 8000, 1.5e-3F, 0.0003F, 0.8F, 0.015F, 0.02F, 30},
    Lesson{50, 12000, 1.2e-3F, 0.00015F, 0.6F, 0.012F, 0.013F, 30},
    Lesson{70, 20000, 9e-4F, 0.0001F, 0.5F, 0.012F, 0.011F, 30},
    Lesson{70, 25000, 7e-4F, 0.00007F, 0.5F, 0.012F, 0.01F, 30, true},
    Lesson{70, 30000, 4.5e-4F, 0.00004F, 0.4F, 0.012F, 0.009F, 30, true},
    Lesson{50, 30000, 2.5e-4F, 0.00002F, 0.4F, 0.012F, 0.009F, 30, true},
    Lesson{30, 40000, 1.2e-4F, 0.00001F, 0.4F, 0.012F, 0.009F, 30, true},
};

constexpr int selves_kept = 16;

/// All that one lesson leaves to the next. It holds no pointer, so that its bytes can be saved.
struct School {
    Student student;
    Sparring sparring;
    std::array<Network, selves_kept> earlier_selves;
    Dice dice{1};
    std::size_t lessons_done = 0;

    void open() {
        student.learner.model.randomise(dice);
        sparring.fill(dice);
        earlier_selves.fill(student.learner.model.network);
    }

    /// Returns the student's points.
    float play(const Rival& rival, const Lesson& lesson) {
        const Network& network =
            rival.kind == Rival::earlier ? earlier_selves[dice.below(selves_kept)] : student.learner.model.network;
        return play_bout(student, rival, network, lesson, dice);
    }

    void teach(const Lesson& lesson) {
        using enum Rival::Kind;
        constexpr std::int64_t steps_per_self = 4'000'000;
        Learner& learner = student.learner;
        float points = 0;
        float matches = 0;
        for (std::int64_t steps = 0; steps < lesson.million_steps * std::int64_t{1'000'000};) {
            if (dice.percent(50)) {
                Sparring::Partner& partner = sparring.draw(dice);
                const float won = play(partner.rival, lesson);
                sparring.record(partner, 1 - won, dice);
                points += won;
                ++matches;
            } else {
                constexpr std::array others{styled, styled, drilled, drilled, drilled, earlier, itself, itself};
                play(random_rival(others[dice.below(others.size())], dice), lesson);
            }
            const int batch = learner.steps_learnt();
            if (batch < lesson.batch) continue;
            learner.update(lesson.rate);
            if (lesson.temperature > 0) {
                student.book = student.book_learner.book(lesson.temperature);
                student.curious_book = student.book_learner.book(3 * lesson.temperature);
            }
            steps += batch;
            if (steps % steps_per_self < batch) earlier_selves[dice.below(selves_kept)] = learner.model.network;
        }
        std::cerr << "Lesson " << ++lessons_done << ": " << std::lround(100 * points / matches) << "% of the points in "
                  << matches << " matches against the teams that evolve\n";
    }
};

void write_weights(const Student& student, std::ostream& file) {
    const auto weights = std::make_unique<Weights>(student.learner.average.network, student.book);
    // It need no longer try what seems worse, so it plays with its ratings doubled.
    for (Network::SideVector& ratings : weights->network.verb_ratings) add(ratings, Network::SideVector(ratings));
    add(weights->network.wait_rating, Network::Context(weights->network.wait_rating));
    weights->for_each_row([&](const auto& row) {
        for (const float& weight : row)
            file << std::lround(weight * Weights::file_scale) << (&weight == &row.back() ? '\n' : ' ');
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
        write_weights(school->student, weights);
        if (!weights.flush() || !std::ofstream(folder + "/school-" + number).write(bytes, sizeof(School)).flush())
            throw std::runtime_error("cannot write to " + folder);
    }
} catch (const std::exception& error) {
    std::cerr << "train_champion: " << error.what() << '\n';
    return 2;
}
