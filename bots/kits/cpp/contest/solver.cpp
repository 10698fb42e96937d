// Reads a case, and writes a round trip that always goes on to the nearest point. Debug output goes to std::cerr.

#include <cmath>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<double> x(count);
    std::vector<double> y(count);
    for (std::size_t point = 0; point < count; ++point) std::cin >> x[point] >> y[point];
    const auto distance = [&](std::size_t a, std::size_t b) { return std::hypot(x[a] - x[b], y[a] - y[b]); };

    std::vector<std::size_t> trip(count);
    std::iota(trip.begin(), trip.end(), 0);
    for (std::size_t place = 1; place < count; ++place)
        for (std::size_t later = place + 1; later < count; ++later)
            if (distance(trip[place - 1], trip[later]) < distance(trip[place - 1], trip[place]))
                std::swap(trip[place], trip[later]);
    for (const std::size_t point : trip) std::cout << point << '\n';
}
