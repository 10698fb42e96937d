#include "bots/eight_d/champion/weights.hpp"

#include <charconv>
#include <stdexcept>

namespace bots::eight_d {

void Weights::read(std::string_view text) {
    const char* next = text.data();
    const char* const end = next + text.size();
    for_each_row([&](auto& row) {
        for (float& weight : row) {
            int number = 0;
            const auto [after, error] = std::from_chars(next, end, number);
            if (error != std::errc() || after == end) throw std::invalid_argument("the champion has too few weights");
            weight = static_cast<float>(number) / file_scale;
            next = after + 1;
        }
    });
    if (next != end) throw std::invalid_argument("the champion has too many weights");
}

} // namespace bots::eight_d
