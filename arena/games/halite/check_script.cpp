// The scenes and triggers of Halite III.

#include "protocol/halite.hpp"

#include "arena/games/check_script.hpp"
#include "arena/games/halite/game.hpp"

#include <algorithm>
#include <sstream>

namespace arena::halite {
namespace {

using namespace check;
namespace wire = protocol::halite;

/// Plays these lines for one seat, from turn 1, and leaves all else as it is.
std::string play(const Request& request, worlds::SeatId seat, std::initializer_list<std::string_view> lines) {
    return std::string(request.seat == seat && request.turn <= std::ssize(lines) ? std::data(lines)[request.turn - 1]
                                                                                 : request.answer);
}

// The last player takes its ids first, so its first ship is 0 whatever the bot does.
std::string rival_moves(const Request& request) { return play(request, 1, {"g", "m 0 n", "", "", "m 0 e g"}); }
std::string rival_builds(const Request& request) { return play(request, 3, {"g", "m 0 n", "c 0"}); }
std::string rival_is_removed(const Request& request) { return play(request, 3, {"g", "", "?"}); }
std::string ships_sink(const Request& request) { return play(request, 0, {"g", "", "g"}); }
std::string fortune_is_spent(const Request& request) { return play(request, 0, {"g", "m 0 n", "c 0"}); }

template <auto Holds>
bool init_where(std::string_view sent) {
    std::istringstream input{std::string(sent)};
    const auto init = sent.starts_with('{') ? wire::read_init(input) : std::nullopt;
    return init && Holds(*init);
}

/// A frame does not say how many players it lists. The right count is the one that gives the same text back.
template <auto Holds>
bool frame_where(std::string_view sent) {
    for (const std::size_t players : {1, 2, 4}) {
        std::istringstream input{std::string(sent)};
        const auto frame = wire::read_frame(input, players);
        std::string text;
        if (frame) wire::append_frame(text, *frame);
        if (frame && text == sent) return Holds(*frame);
    }
    return false;
}

bool has_no_fleet(const wire::Frame::Player& player) { return player.ships.empty() && player.bank < wire::ship_cost; }

bool is_oblong(const wire::Init& init) { return init.map.width != init.map.height; }
bool has_four_players(const wire::Init& init) { return init.shipyards.size() == 4; }
bool has_changes(const wire::Frame& frame) { return !frame.changes.empty(); }
bool has_rival_ship(const wire::Frame& frame) { return frame.players.size() > 1 && !frame.players[1].ships.empty(); }
bool is_stranded(const wire::Frame& frame) { return has_no_fleet(frame.players[0]); }
bool has_rival_out(const wire::Frame& frame) { return has_no_fleet(frame.players.back()); }

bool has_dropoff(const wire::Frame& frame) {
    return std::ranges::any_of(frame.players, [](const auto& player) { return !player.dropoffs.empty(); });
}

std::vector<Trigger> triggers() {
    return {
        {"the opening",
         "The opening is a line of JSON, 'players my_id', a line for each shipyard, 'width height' and the rows of the "
         "map, each of which ends in a space. Answer it with one line: your name.",
         [](std::string_view line) { return line.starts_with('{'); }},
        {"a map that is not square", "The size comes as 'width height', and then come height rows of width cells.",
         nullptr, init_where<is_oblong>},
        {"four players", "The opening and every frame list all players, however many there are.", nullptr,
         init_where<has_four_players>},
        {"another player's ship",
         "After each player's line 'id ships dropoffs bank' comes a line 'id x y cargo' for each of its ships.",
         nullptr, frame_where<has_rival_ship>},
        {"a changed cell", "A frame ends with a count, and that many lines 'x y halite'.", nullptr,
         frame_where<has_changes>},
        {"a dropoff", "After a player's ships comes a line 'id x y' for each of its dropoffs.", nullptr,
         frame_where<has_dropoff>},
        {"having no ship and no means to buy one", "Frames still come, and each needs a line, which may be empty.",
         nullptr, frame_where<is_stranded>},
        {"a player that is out", "A player that was removed is still listed, with no ships and an empty bank.", nullptr,
         frame_where<has_rival_out>},
    };
}

std::optional<BadCommand> bad_command_in(std::string_view answer) {
    std::string_view text;
    while (const std::optional<wire::Command> command = wire::take_command(answer, text))
        if (const auto* malformed = std::get_if<wire::Malformed>(&*command)) return BadCommand{text, malformed->reason};
    // The game passes over this one in silence, with all that follows it.
    if (!text.empty()) return BadCommand{text, "c needs the id of a ship"};
    return std::nullopt;
}

} // namespace

const Script& check_script() {
    const decltype(Scene::settings) square{{"width", "32"}, {"height", "32"}};
    static const Script script{
        .scenes =
            {
                {"ordinary play", 2, 40, square, {}, rival_moves},
                {.name = "a wide map",
                 .players = 2,
                 .turns = 6,
                 .settings = {{"width", "40"}, {"height", "32"}},
                 .needs_settings = true},
                {"a rival is removed", 4, 6, square, {}, rival_is_removed},
                {"a rival builds a dropoff", 4, 6, square, {}, rival_builds},
                {"its ships sink", 2, 8, square, {}, ships_sink},
                {"stranded", 4, 6, square, {}, fortune_is_spent},
            },
        .triggers = triggers(),
        .bad_command_in = bad_command_in,
        .when_to_answer = "Write your name after the opening, and then one line for each frame, with all the commands "
                          "of that turn.",
        .example_answer = "m 3 n c 5 g",
        .must_exit = false, // The official engine kills its bots, so those written for it need not.
    };
    return script;
}

} // namespace arena::halite
