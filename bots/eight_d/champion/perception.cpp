#include "bots/eight_d/champion/perception.hpp"

#include "support/text.hpp"

#include <istream>

namespace bots::champion {

bool Perception::read(std::istream& input) {
    constexpr std::size_t max_request_bytes = 2 * wire::direction_count * wire::max_label_bytes;
    refused = false;
    looked.reset();
    request_text_.clear();
    for (std::string line; std::getline(input, line) && request_text_.size() < max_request_bytes;) {
        if (!request_text_.empty() || line == "ENVIRONS") {
            request_text_.append(line) += '\n';
            if (!line.starts_with("HEALTH=")) continue;
            const std::optional<wire::Request> parsed = wire::parse_request(request_text_);
            if (parsed) request = *parsed;
            ++turn;
            return parsed.has_value();
        }
        if (line == "ERROR") {
            refused = true;
        } else if (line.starts_with("TEAM:")) {
            team = support::parse_number<std::uint16_t>(line.substr(5)).value_or(0);
        } else if (line.starts_with("ID:")) {
            id = support::parse_number<std::uint16_t>(line.substr(3)).value_or(0);
        } else if (line.size() > 3 && line[2] == '=') {
            look_text_ = line.substr(3);
            looked = wire::parse_sight(look_text_);
        } else if (line != "DIED" && line != "WIN!") {
            return false;
        }
    }
    return false;
}

std::vector<Direction> Perception::enemies() const {
    std::vector<Direction> found;
    for (const Direction direction : directions)
        if (is_enemy(direction)) found.push_back(direction);
    return found;
}

} // namespace bots::champion
