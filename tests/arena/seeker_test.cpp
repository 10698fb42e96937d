#include "arena/games/games.hpp"
#include "arena/replay/recorder.hpp"
#include "arena/watch/seeker.hpp"
#include "tests/harness/run.hpp"
#include "tui/pages/dashboard.hpp"
#include "worlds/random.hpp"

#include <fmt/ranges.h>

#include <boost/test/unit_test.hpp>

using namespace arena;
using testing::Words;

namespace {

/// Gives any of some lines, and is late now and then.
class Dice final : public Answerer {
public:
    Dice(Words lines, std::uint32_t seed) : lines_(std::move(lines)), random_(seed) {}

    void answer(Exchange& exchange) override {
        for (std::size_t seat = 0; seat < exchange.offers.size(); ++seat) {
            const std::size_t owed = exchange.offers[seat].answers_owed;
            if (random_.between(0, 3) == 0)
                exchange.deliveries[seat].log = fmt::format("note {}\n[MARK] here\n[MARK] 1 1 red a\n", exchange.turn);
            exchange.deliveries[seat].elapsed =
                std::chrono::microseconds(exchange.turn == 77 ? 9000 : random_.between(1, 999));
            if (owed > 0 && random_.between(0, 20) == 0) {
                exchange.replies[seat].attendance = Attendance::late;
                continue;
            }
            for (std::size_t line = 0; line < owed; ++line)
                exchange.replies[seat].lines.push_back(lines_[random_() % lines_.size()]);
        }
    }

private:
    Words lines_;
    worlds::Random random_;
};

const std::map<std::string, Words> answers{
    {"8d", {"MOVE I+", "MOVE J-", "ATTACK I-", "ATTACK J+", "PLACEx K+", "LOOK L+", "nonsense"}},
    {"botwar",
     {"Move(direction=1:0)|Say(text=hi)", "Spawn(direction=0:1)", "Move(direction=-1:-1)|Log(text=a)",
      "Explode(size=3)", "Bad("}}};

Recording record(const std::string& game, std::uint32_t seed, Turn turns, std::optional<Turn> cut_after = {}) {
    const worlds::Rules& rules = find_game(game).rules;
    Match match(
        rules,
        {.seed = seed, .names = {"ann", "bob"}, .settings = worlds::Settings(rules.settings), .turn_limit = turns});
    {
        Recorder recorder("match.replay", match, {"a", "b"}, {});
        Dice dice(answers.at(game), seed);
        while (!match.over() && match.world().progress().turns_played != cut_after) {
            match.step(dice);
            recorder.after_exchange(match);
        }
        if (match.over()) recorder.finish(result_of(match));
    }
    return Recording::open("match.replay", find_rules);
}

/// All that the snapshot holds, and how it is drawn.
std::string text_of(tui::Snapshot snapshot, const std::string& game) {
    std::string text = fmt::format("{} {} {:x}\n", snapshot.turn(), snapshot.over(), snapshot.world->digest());
    for (const auto& player : snapshot.players) text += fmt::format("{} {}\n", player.skips, player.errors);
    for (const auto& scores : snapshot.courses.scores) text += fmt::format("{}\n", fmt::join(scores, ","));
    for (const auto& seat : snapshot.seats)
        text += fmt::format("{} {} {} {} {}\n", seat.turn, seat.sent, seat.answered, seat.refused, seat.requests);
    for (const auto& seat : snapshot.seats)
        for (const auto& [turn, lines] : seat.log) text += fmt::format("{} {}", turn, *lines);
    for (const auto& mark : snapshot.marks) text += fmt::format("{} {}\n", mark.turn, fmt::join(mark.at, ","));
    for (const auto& times : snapshot.courses.slowest_us) text += fmt::format("{}\n", fmt::join(times, ","));
    for (const auto& event : snapshot.events) text += fmt::format("{} {}\n", event.turn, event.text);
    tui::Screenful picture(80, 24);
    tui::Dashboard(find_game(game).make_view(), {}, std::make_shared<const tui::Snapshot>(std::move(snapshot)))
        .draw(tui::Canvas(picture));
    return text + picture.text();
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(seeker, testing::Scratch)

BOOST_AUTO_TEST_CASE(a_seek_gives_the_same_snapshot_as_playing_straight_there) {
    for (const auto& [game, lines] : answers) {
        for (const std::uint32_t seed : {1, 2, 3}) {
            const Recording recording = record(game, seed, 150, seed == 3 ? std::optional(97) : std::nullopt);
            Seeker straight(recording, {.count = 1});
            BOOST_TEST_REQUIRE(straight.checkpoint_count() == 1U);
            Words snapshots;
            for (Turn turn = 0; turn <= straight.last_turn(); ++turn) {
                straight.go_to(turn);
                snapshots.push_back(text_of(straight.snapshot(), game));
            }
            BOOST_TEST(straight.snapshot().over() == (seed != 3));
            BOOST_TEST(straight.snapshot().world->digest() == play_through(recording).digest);

            Seeker seeker(recording, {.count = 16, .bytes = seed == 2 ? 300'000U : 100'000'000U});
            worlds::Random random(seed);
            const int last = static_cast<int>(seeker.last_turn());
            for (int done = 0; done < 60; ++done) {
                const int turn = std::clamp(random.between(-10, last + 10), 0, last);
                seeker.go_to(turn);
                BOOST_TEST_REQUIRE(text_of(seeker.snapshot(), game) == snapshots[turn]);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_outline_of_a_long_match_keeps_its_slowest_turn_and_its_last_score) {
    const Recording recording = record("botwar", 1, 301);
    const Seeker seeker(recording);
    const tui::Courses& courses = seeker.outline().courses;
    BOOST_TEST((courses.turns_per_sample == 2 && courses.last_turn == 301 && courses.scores[0].size() == 152U));
    BOOST_TEST(courses.slowest_us[0][39] == 9000);
    BOOST_TEST(courses.scores[1].back() == static_cast<double>(seeker.result().players[1].score));
}

BOOST_AUTO_TEST_CASE(checkpoints_are_bounded_in_number_and_in_bytes) {
    const Recording recording = record("botwar", 1, 400);
    BOOST_TEST(Seeker(recording, {.count = 10}).checkpoint_count() == 10U);
    BOOST_TEST(Seeker(recording, {.bytes = 1}).checkpoint_count() == 1U);
}

BOOST_AUTO_TEST_CASE(a_recording_without_an_exchange_shows_its_start) {
    const Recording recording = record("8d", 1, 10, 0);
    Seeker seeker(recording);
    BOOST_TEST(seeker.last_turn() == 0);
    BOOST_TEST(seeker.snapshot().world->digest() == recording.start().world().digest());
}

BOOST_AUTO_TEST_SUITE_END()
