#pragma once

#include "bots/eight_d/champion/book.hpp"
#include "bots/eight_d/champion/network.hpp"

namespace bots::eight_d {

/// All that the champion has learned.
struct Weights {
    Network network;
    Book book;

    /// Calls `visit` with each row of weights, in the order of the file.
    template <typename Visit>
    void for_each_row(const Visit& visit) {
        std::ranges::for_each(network.side_facts, visit);
        std::ranges::for_each(network.own_facts, visit);
        std::ranges::for_each(network.pool_to_context, visit);
        std::ranges::for_each(network.context_to_advice, visit);
        std::ranges::for_each(network.verb_ratings, visit);
        visit(network.wait_rating);
        visit(book.ratings);
    }

    /// The file has each weight times this, as a whole number.
    static constexpr float file_scale = 128;
    /// Throws std::invalid_argument unless the text has one number for each weight.
    void read(std::string_view text);
};

} // namespace bots::eight_d
