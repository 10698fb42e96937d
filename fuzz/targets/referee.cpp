// The messages of a referee, a line each, played through the world.

#include "arena/games/game_file.hpp"
#include "harness.hpp"
#include "support/text.hpp"

namespace {

/// The first player answers with empty lines, the second is always late, and the third is gone.
class Transcript final : public arena::Answerer {
public:
    explicit Transcript(std::string_view messages) : rest_(messages) {}

    void answer(arena::Exchange& exchange) override {
        using worlds::Attendance;
        for (const worlds::Offer& offer : exchange.offers)
            fuzz::require((offer.notices.empty() || offer.notices.ends_with('\n')) &&
                              (offer.requests.empty() || offer.requests.ends_with('\n')),
                          "bots are sent whole lines");
        worlds::Reply& first = exchange.replies[0];
        while (first.attendance == Attendance::answered && first.lines.size() < exchange.offers[0].answers_owed)
            first.lines.push_back("");
        if (exchange.offers[1].answers_owed > 0) exchange.replies[1].attendance = Attendance::late;
        if (exchange.offers[2].answers_owed > 0) exchange.replies[2].attendance = Attendance::gone;
        exchange.referee_message = support::take_until(rest_, '\n');
    }

private:
    std::string_view rest_;
};

} // namespace

void fuzz::take(std::string_view input) {
    static const worlds::Rules rules = arena::parse_game_file("referee = 'none'\nplayers = 3", "file.game.toml");
    worlds::Setup setup = setup_of(rules, "", 8);
    setup.names.emplace_back("c");
    arena::Match match(rules, std::move(setup));
    match.narrate(true);
    Transcript transcript(input);
    while (!match.over()) match.step(transcript);
    require(match.world().standings().size() == 3, "each player has a standing");
    for (const worlds::Standing& standing : match.world().standings())
        require(standing.rank >= 1 && standing.rank <= 3, "a rank is a place among the players");
}
