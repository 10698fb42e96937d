#pragma once

#include "bots/behaviours/engine.hpp"
#include "bots/behaviours/loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

/// A game for testing the engine alone: open ground, and five counters that actions raise and lower.
namespace toy {

using namespace bots::behaviours;
using Lines = std::vector<std::string>;

inline const Vocabulary& vocabulary() {
    using Takes = ActionWord::Takes;
    static const Vocabulary words{
        .facts = {{"wood"}, {"axe"}, {"coin"}, {"job"}, {"danger"}, {"x"}},
        .things = {{"wood"}, {"axe"}, {"coin"}, {"job"}, {"danger"}, {"tree"}},
        .areas = {{"camp"}},
        .actions = {
            {"get", Takes::thing}, {"lose", Takes::thing}, {"idle"}, {"botch"}, {"gamble"}, {"jump", Takes::number}}};
    return words;
}

enum Counter : std::uint8_t { wood, axe, coin, job, danger, counters };

struct Files {
    std::string bots, setups, shortcuts, map;
};

inline Definition load(const Files& files) {
    return load_definition({{"t.bots.toml", files.bots},
                            {"t.setups.toml", files.setups},
                            {"t.shortcuts.toml", files.shortcuts},
                            {"t.nav-edges.toml", files.map}},
                           vocabulary());
}

struct Pawn final : GameUnit {
    double fact(int fact) override { return fact < counters ? has[fact] : at.x; }
    int number_of(int thing) override { return thing < counters ? has[thing] : 0; }
    int distance_to(int /*thing*/) override { return far_away; }
    Point position() override { return at; }
    int distance(Point from, Point to) override { return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)); }

    bool steer(Point to) override {
        if (stuck) return false;
        at = {at.x + std::clamp(to.x - at.x, -1, 1), at.y + std::clamp(to.y - at.y, -1, 1)};
        ++instructions;
        return true;
    }

    Step act(Call call) override {
        const std::string_view name = vocabulary().actions[call.action].name;
        if (name == "get" || name == "lose") has.at(call.choice) += name == "get" ? 1 : -1;
        if (name == "jump") at = {call.number, 0};
        const Step step = name == "idle"     ? Step::running
                          : name == "botch"  ? Step::failed
                          : name == "gamble" ? static_cast<Step>(luck() % 4)
                                             : Step::done;
        if (step == Step::running || step == Step::done) ++instructions;
        return step;
    }

    Unit unit;
    std::array<int, counters> has{};
    Point at;
    bool stuck = false;
    int instructions = 0;
    std::minstd_rand luck;
};

/// One pawn under a definition.
struct Game {
    explicit Game(const Files& files) : definition(load(files)), engine(definition, 1) {}

    std::string tick(Pawn& which) {
        engine.tick(which.unit, which);
        std::string stack;
        which.unit.describe(stack);
        return stack;
    }
    std::string tick() { return tick(pawn); }

    /// The stack after each tick, with `*N` after one that stayed for N.
    std::string run(int ticks) {
        std::vector<std::pair<std::string, int>> runs;
        while (ticks-- > 0) {
            const std::string stack = tick();
            if (runs.empty() || runs.back().first != stack) runs.emplace_back(stack, 0);
            ++runs.back().second;
        }
        std::string text;
        for (const auto& [stack, count] : runs) text += stack + (count > 1 ? fmt::format(" *{}\n", count) : "\n");
        return text;
    }

    Definition definition;
    Engine engine;
    Pawn pawn;
};

} // namespace toy
