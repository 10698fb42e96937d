#include "bots/eight_d/parts/perception.hpp"

#include "support/text.hpp"

#include <istream>

namespace bots::eight_d {

bool Reader::read(std::istream& input) {
    constexpr std::size_t max_request_bytes = 2 * wire::direction_count * wire::max_label_bytes;
    seen_.refused = false;
    request_text_.clear();
    for (std::string line; std::getline(input, line) && request_text_.size() < max_request_bytes;) {
        if (!request_text_.empty() || line == "ENVIRONS") {
            request_text_.append(line) += '\n';
            if (line.starts_with("HEALTH=")) return take_request();
        } else if (line == "ERROR") {
            seen_.refused = true;
        } else if (line.starts_with("TEAM:")) {
            seen_.team = support::parse_number<std::uint16_t>(line.substr(5)).value_or(0);
        } else if (line.starts_with("ID:")) {
            seen_.id = support::parse_number<std::uint16_t>(line.substr(3)).value_or(0);
        } else if (const bool is_reply_to_look = line.find('=') == 2;
                   !is_reply_to_look && line != "DIED" && line != "WIN!") {
            return false;
        }
    }
    return false;
}

bool Reader::take_request() {
    const std::optional<wire::Request> request = wire::parse_request(request_text_);
    if (!request) return false;
    ++seen_.turn;
    seen_.health = request->health;
    for (int side = 0; side < wire::direction_count; ++side) {
        const std::optional<wire::Sight>& sight = request->environs[side];
        seen_.labels[side] = {};
        if (!sight) {
            seen_.contents[side] = Content::outside;
        } else if (const auto* const block = std::get_if<wire::Block>(&*sight)) {
            seen_.contents[side] = Content::filled;
            seen_.labels[side] = block->label;
        } else if (const auto* const bot = std::get_if<wire::SeenBot>(&*sight)) {
            seen_.contents[side] = bot->team == seen_.team ? Content::teammate : Content::enemy;
            seen_.healths[side] = bot->health;
        } else {
            seen_.contents[side] = Content::air;
        }
    }
    return true;
}

} // namespace bots::eight_d
