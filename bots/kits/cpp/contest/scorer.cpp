// Scores a round trip: scorer CASE ANSWER. The answer names each point once, counted from 0.

#include <cmath>
#include <fstream>
#include <iostream>
#include <set>
#include <vector>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    std::ifstream input(argv[1]);
    std::size_t count = 0;
    input >> count;
    std::vector<double> x(count);
    std::vector<double> y(count);
    for (std::size_t point = 0; point < count; ++point) input >> x[point] >> y[point];

    std::ifstream answer(argv[2]);
    std::vector<std::size_t> trip;
    for (std::size_t point = 0; answer >> point;) trip.push_back(point);
    const std::set<std::size_t> visited(trip.begin(), trip.end());
    if (!answer.eof() || trip.size() != count || visited.size() != count ||
        visited.lower_bound(count) != visited.end()) {
        std::cout << "The answer must hold each number from 0 to " << count - 1 << " once.\nScore = 0\n";
        return 0;
    }
    double length = 0;
    for (std::size_t place = 0; place < count; ++place) {
        const std::size_t from = trip[place];
        const std::size_t to = trip[(place + 1) % count];
        length += std::hypot(x[from] - x[to], y[from] - y[to]);
    }
    std::cout << "Score = " << std::llround(length) << '\n';
}
