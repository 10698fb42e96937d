#include "arena/games/games.hpp"
#include "arena/replay/playback.hpp"
#include "arena/replay/recorder.hpp"
#include "tests/harness/run.hpp"
#include "worlds/random.hpp"

#include <boost/test/unit_test.hpp>

#include <regex>
#include <set>

using namespace arena;
using namespace testing;

namespace {

/// Settings that crowd a game, and the answers that a seat might give to its requests.
struct Repertoire {
    std::vector<std::pair<std::string, std::string>> settings;
    Words (*answers)(const std::string& requests, SeatId seat);
};

Words eight_d_answers(const std::string& /*requests*/, SeatId /*seat*/) {
    return {"MOVE I+",   "MOVE I-", "MOVE J+",          "ATTACK I+",
            "ATTACK J-", "LOOK I-", "PLACE\xff\xc3 I+", "PLACEé\t\"\\ J+"};
}

Words botwar_answers(const std::string& /*requests*/, SeatId /*seat*/) {
    return {"Move(direction=1:0)",
            "Move(direction=-1:1)|Set(mood=\xfe)",
            "Spawn(direction=0:1,name=\x80)",
            "Spawn(direction=1:1)|Say(text=é\"\\)",
            "Explode(size=4)",
            ""};
}

/// An invalid command ends a player's match, so it buys one ship and then moves that.
Words halite_answers(const std::string& requests, SeatId seat) {
    std::smatch ship;
    if (requests.starts_with("1\n")) return {"g"};
    if (!std::regex_search(requests, ship, std::regex(fmt::format("\n{} 1 0 \\d{{4}}\n(\\d+)", seat)))) return {""};
    return {"", "m " + ship.str(1) + " n", "m " + ship.str(1) + " e"};
}

const std::map<std::string_view, Repertoire> repertoires{
    {"8d", {{{"side", "2"}, {"team_size", "3"}, {"fill", "0.3"}}, eight_d_answers}},
    {"botwar", {{{"width", "40"}, {"height", "40"}}, botwar_answers}},
    {"halite", {{{"width", "8"}, {"height", "8"}}, halite_answers}},
};

/// For a game that has no row above.
const Repertoire empty_lines{{}, [](const std::string& /*requests*/, SeatId /*seat*/) { return Words{""}; }};

/// Seats that are now and then late, busy or gone, or answer with any bytes.
class UnreliableSeats final : public Answerer {
public:
    UnreliableSeats(const Repertoire& repertoire, std::uint32_t seed) : repertoire_(&repertoire), random_(seed) {}

    void answer(Exchange& exchange) override {
        for (SeatId seat = 0; seat < std::ssize(exchange.replies); ++seat) {
            const std::size_t owed = exchange.offers[seat].answers_owed;
            worlds::Reply& reply = exchange.replies[seat];
            if (reply.attendance == Attendance::gone || owed == 0) continue;
            if (one_in(40)) reply.attendance = static_cast<Attendance>(random_.between(1, 3));
            exchange.deliveries[seat].asked = reply.attendance != Attendance::busy;
            if (reply.attendance == Attendance::busy) continue;
            if (reply.attendance == Attendance::gone) exchange.faults.push_back({seat, Status::crashed, "it \"died\""});
            const std::size_t count = reply.attendance == Attendance::answered ? owed : random_() % owed;
            while (reply.lines.size() < count) reply.lines.push_back(one_in(60) ? noise() : plausible(exchange, seat));
        }
    }

private:
    bool one_in(int cases) { return random_.between(1, cases) == 1; }

    std::string noise() {
        std::string line(random_.between(0, 12), '\0');
        for (char& byte : line) byte = static_cast<char>(random_());
        std::erase(line, '\n');
        return line;
    }

    std::string plausible(const Exchange& exchange, SeatId seat) {
        const Words answers = repertoire_->answers(exchange.offers[seat].requests, seat);
        return answers[random_() % answers.size()];
    }

    const Repertoire* repertoire_;
    worlds::Random random_;
};

/// All that passes between the world and the seats, and all that happens, byte for byte.
struct Transcript final : Spectator {
    Words lines;
    std::set<Attendance> attendances;

    bool wants_events() const override { return true; }
    void after_exchange(const Match& match) override {
        const Exchange& exchange = match.exchange();
        for (std::size_t seat = 0; seat < exchange.replies.size(); ++seat) {
            const auto& [attendance, answers] = exchange.replies[seat];
            attendances.insert(attendance);
            lines.push_back(fmt::format("{} {} {}{}", static_cast<int>(attendance), exchange.deliveries[seat].asked,
                                        exchange.offers[seat].notices, exchange.offers[seat].requests));
            for (std::size_t index = 0; index < answers.size(); ++index) lines.emplace_back(answers[index]);
        }
        for (const worlds::Event& event : match.report().events()) lines.push_back(event.text);
    }
};

struct Played {
    Transcript transcript;
    Result result;
};

Played record_random_match(const worlds::Rules& rules, std::uint32_t seed, const std::string& path) {
    const Repertoire& repertoire = repertoires.contains(rules.name) ? repertoires.at(rules.name) : empty_lines;
    worlds::Setup setup{.seed = seed, .names = {"ann", "bob"}, .settings = worlds::Settings(rules.settings)};
    if (seed % 2 == 0 && rules.max_players >= 4) setup.names = setup.names + Words{"é\"", "dan"};
    for (const auto& [key, value] : repertoire.settings) setup.settings.parse(key, value);
    setup.turn_limit = 40;

    Match match(rules, setup);
    Recorder recorder(path, match, setup.names, {});
    UnreliableSeats seats(repertoire, seed);
    Played played;
    play(match, seats, std::array<Spectator*, 2>{&recorder, &played.transcript});
    played.result = result_of(match);
    recorder.finish(played.result);
    return played;
}

Played play_back(const Recording& recording) {
    Played played;
    played.result = play_through(recording, std::array<Spectator*, 1>{&played.transcript});
    return played;
}

bool starts_with(const Words& whole, const Words& start) {
    return start.size() <= whole.size() && std::equal(start.begin(), start.end(), whole.begin());
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(replays, Scratch)

BOOST_AUTO_TEST_CASE(random_matches_with_faults_play_back_byte_for_byte) {
    for (const Game& game : games()) {
        std::set<Attendance> seen;
        Turn turns = 0;
        for (std::uint32_t seed = 0; seed < 25; ++seed) {
            BOOST_TEST_INFO_SCOPE(game.rules.name << ", seed " << seed);
            const Played live = record_random_match(game.rules, seed, "match.replay");
            const Recording recording = Recording::open("match.replay", find_rules);
            const Played again = play_back(recording);
            BOOST_TEST(recording.result().has_value());
            BOOST_TEST(again.result.digest == live.result.digest);
            BOOST_TEST((again.transcript.lines == live.transcript.lines));
            turns += live.result.turns;
            seen.insert(live.transcript.attendances.begin(), live.transcript.attendances.end());
        }
        BOOST_TEST(seen.size() == 4, game.rules.name << " had every kind of attendance");
        BOOST_TEST(turns > 400, game.rules.name << " played only " << turns << " turns");
    }
}

BOOST_AUTO_TEST_CASE(a_file_cut_anywhere_after_its_header_plays_the_start_of_its_match) {
    for (const Game& game : games()) {
        const Played live = record_random_match(game.rules, 4, "match.replay");
        const std::string packed = read_file("match.replay");
        std::set<Turn> lengths;
        for (std::size_t size = 1; size < packed.size(); size += 11) {
            BOOST_TEST_INFO_SCOPE(game.rules.name << ", " << size << " bytes");
            try {
                const Played part = play_back({std::string_view(packed).substr(0, size), "cut", find_rules});
                BOOST_TEST(starts_with(live.transcript.lines, part.transcript.lines));
                lengths.insert(part.result.turns);
            } catch (const support::BadInput& refusal) {
                BOOST_TEST(lengths.empty(), refusal.what());
            }
        }
        BOOST_TEST(lengths.size() > 3, game.rules.name << " can be cut at " << lengths.size() << " turns");
    }
}

BOOST_AUTO_TEST_CASE(a_flipped_bit_is_refused_or_changes_nothing_that_is_played) {
    worlds::Random random(1);
    for (const Game& game : games()) {
        const Played live = record_random_match(game.rules, 2, "match.replay");
        int refused = 0;
        for (int trial = 0; trial < 100; ++trial) {
            std::string packed = read_file("match.replay");
            char& byte = packed[random() % packed.size()];
            byte = static_cast<char>(byte ^ 1 << random.between(0, 7));
            try {
                BOOST_TEST(
                    starts_with(live.transcript.lines, play_back({packed, "flipped", find_rules}).transcript.lines));
            } catch (const support::BadInput&) {
                ++refused;
            }
        }
        BOOST_TEST(refused > 80);
    }
}

BOOST_AUTO_TEST_SUITE_END()
