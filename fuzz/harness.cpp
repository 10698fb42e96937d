#include "harness.hpp"

#include "arena/games/games.hpp"
#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/loader.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <sstream>

namespace fuzz {
namespace {

using worlds::Attendance;

class Script final : public arena::Answerer {
public:
    explicit Script(std::string_view answers) : rest_(answers) {}

    void answer(arena::Exchange& exchange) override {
        for (std::size_t seat = 0; seat < exchange.offers.size(); ++seat) {
            const worlds::Offer& offer = exchange.offers[seat];
            require(offer.notices.empty() || offer.notices.ends_with('\n'), "notices are whole lines");
            require(offer.requests.empty() || offer.requests.ends_with('\n'), "requests are whole lines");
            worlds::Reply& reply = exchange.replies[seat];
            while (reply.attendance == Attendance::answered && reply.lines.size() < offer.answers_owed) {
                const std::string_view line = support::take_until(rest_, '\n');
                if (line == "late")
                    reply.attendance = Attendance::late;
                else if (line == "gone")
                    reply.attendance = Attendance::gone;
                else
                    reply.lines.push_back(line);
            }
        }
    }

private:
    std::string_view rest_;
};

} // namespace

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

worlds::Setup setup_of(const worlds::Rules& rules, std::string_view settings, worlds::Turn turns) {
    worlds::Setup setup{
        .seed = 1, .names = {"a", "b"}, .settings = worlds::Settings(rules.settings), .turn_limit = turns};
    for (std::string_view value : support::split(settings, ',')) {
        const std::string_view key = support::take_until(value, '=');
        setup.settings.parse(key, value);
    }
    return setup;
}

void play(const worlds::Rules& rules, worlds::Setup setup, std::string_view answers) {
    arena::Match match(rules, std::move(setup));
    match.narrate(true);
    Script script(answers);
    try {
        while (!match.over()) match.step(script);
    } catch (const support::BadInput&) {
        require(false, "no answer ends a match with an error");
    }
    require(match.world().standings().size() == match.setup().names.size(), "each player has a standing");
}

void feed_bot(std::string_view stem, std::string_view input) {
    namespace behaviours = bots::behaviours;
    const behaviours::Adapter& adapter = *arena::find_game(stem.substr(0, stem.find('/'))).bots.behaviours;
    // A target has one bot, and loading it takes longer than all the rest.
    static const behaviours::Definition definition =
        behaviours::load_definition(behaviours::embedded_sources(stem), adapter.vocabulary);
    std::istringstream messages{std::string(input)};
    std::ostringstream output;
    adapter.play(definition, 1, {messages, output, output});
}

} // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        fuzz::take({data, size});
    } catch (const support::BadInput& error) {
        fuzz::require(*error.what() != '\0', "an error has a message");
    }
    return 0;
}
