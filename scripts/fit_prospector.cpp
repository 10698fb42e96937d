// Prints the weights that explain the enemies' moves in some Halite matches, as the lines of a C++ list. Each argument
// is a file with what one seat was sent. Standard error says how well the weights fit.

#include "bots/halite/prospector/enemy_moves.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>

using namespace bots::prospector;

namespace {

/// False if the input is not that of a Halite bot.
bool add_moves(std::istream& input, std::vector<SeenMove>& moves) {
    const std::optional<wire::Init> init = wire::read_init(input);
    if (!init) return false;
    GameState state(*init);
    EnemyMoves enemy_moves(state);
    while (const std::optional<wire::Frame> frame = wire::read_frame(input, *init)) {
        state.update(*frame);
        enemy_moves.update(Collisions(state));
        moves.insert(moves.end(), enemy_moves.seen().begin(), enemy_moves.seen().end());
    }
    return true;
}

double typical_chance(std::span<const SeenMove> moves, const Traits& weights) {
    double sum = 0;
    for (const SeenMove& seen : moves) sum += std::log(move_chances(seen.choice, weights)[seen.made]);
    return std::exp(sum / static_cast<double>(moves.size()));
}

} // namespace

int main(int count, char** arguments) {
    std::vector<SeenMove> moves;
    for (const char* path : std::span(arguments, count).subspan(1)) {
        if (std::ifstream input(path); !add_moves(input, moves)) {
            fmt::print(stderr, "{} is not the input of a Halite bot\n", path);
            return 2;
        }
    }
    if (moves.empty()) {
        fmt::print(stderr, "no enemy ship had a move to choose, so there is nothing to fit\n");
        return 2;
    }
    const Traits weights = fit_weights(moves);
    constexpr std::size_t per_line = 12;
    for (std::size_t trait = 0; trait < weights.size(); ++trait)
        fmt::print("{}{:5.2f},{}", trait % per_line == 0 ? "    " : " ", weights[trait],
                   (trait + 1) % per_line == 0 ? "\n" : "");
    fmt::print(stderr,
               "{} moves, to which the weights give a chance of {:.3f} in the geometric mean; a guess gives 0.2\n",
               moves.size(), typical_chance(moves, weights));
}
