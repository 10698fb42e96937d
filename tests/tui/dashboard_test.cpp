#include "tests/harness/run.hpp"
#include "tui/eight_d/view.hpp"
#include "tui/pages/dashboard.hpp"
#include "worlds/eight_d/rules.hpp"
#include "worlds/random.hpp"

#include <fmt/ranges.h>

#include <boost/test/unit_test.hpp>

#include <cwchar>

using namespace tui;
using testing::contains;
using testing::occurrences;
using testing::Words;

namespace {

/// An 8D world on a dashboard, with neither processes nor a terminal.
class Scene {
public:
    Scene(const Words& names, const std::map<std::string, std::string>& settings, const std::string& map = {}) {
        const worlds::Rules& rules = worlds::eight_d::rules();
        worlds::Setup setup{.seed = 7, .names = names, .settings = worlds::Settings(rules.settings)};
        for (const auto& [key, value] : settings) setup.settings.parse(key, value);
        if (!map.empty()) setup.map = {"map.toml", map};
        world_ = rules.create(setup);
        snapshot = {.title = rules.title, .seed = setup.seed, .turn_limit = setup.turn_limit};
        for (const std::string& name : names) snapshot.players.push_back({name});
        for (const PlayerId player : world_->seating()) snapshot.seats.push_back({player});
        play({});
    }

    /// Seats beyond the answers wait.
    void play(const Words& answers) {
        std::vector<worlds::Offer> offers(snapshot.seats.size());
        std::vector<worlds::Reply> replies(snapshot.seats.size());
        worlds::Report report(snapshot.seats.size());
        report.narrate(true);
        world_->offer(offers);
        for (std::size_t seat = 0; seat < answers.size(); ++seat) replies[seat].lines.push_back(answers[seat]);
        world_->resolve(replies, report);
        snapshot.world = world_->clone();
        for (const worlds::Event& event : report.events())
            snapshot.events.push_back({snapshot.turn(), event.kind, event.seat, event.text});
        const auto standings = world_->standings();
        for (std::size_t id = 0; id < standings.size(); ++id) {
            snapshot.players[id].standing = standings[id];
            snapshot.players[id].history.push_back(standings[id].score);
        }
        show();
    }

    void show() {
        auto copy = std::make_shared<const Snapshot>(snapshot);
        dashboard ? dashboard->show(copy) : void(dashboard.emplace(eight_d::make_view(), Controls{}, copy));
    }

    Picture picture(int width = 80, int height = 24, Abilities abilities = {}) {
        Picture result(width, height, abilities);
        dashboard->draw(Canvas(result));
        return result;
    }

    std::string after(std::initializer_list<Key> keys = {}) {
        for (const Key key : keys) dashboard->press(key);
        return picture().text();
    }

    Snapshot snapshot;
    std::optional<Dashboard> dashboard;

private:
    std::unique_ptr<worlds::World> world_;
};

std::string bot_at(int team, std::string_view at, int health = 100) {
    return fmt::format("[[bots]]\nteam = {}\nat = [{}]\nhealth = {}\n", team, at, health);
}

/// ann#0 in the middle, bob#1 next to it along K, and bob#2 far away.
struct Duel : Scene {
    Duel()
        : Scene({"ann", "bob"}, {{"fill", "0"}, {"damage_min", "47"}, {"damage_max", "47"}},
                bot_at(0, "1,1,1,1,1,1,1,1") + bot_at(1, "1,1,2,1,1,1,1,1", 60) + bot_at(1, "0,0,0,0,0,0,0,0", 90)) {}
};

/// Whether every row is exactly as wide as the picture, in glyphs that a terminal prints.
bool is_sound(const Picture& picture) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const char32_t glyph = picture.at(x, y).glyph;
            const int columns = wcwidth(static_cast<wchar_t>(glyph));
            if (columns < 1 || (!picture.abilities().unicode && glyph > '~')) return false;
            if (columns == 1) continue;
            ++x;
            if (x == picture.width() || picture.at(x, y).glyph != Cell::continuation) return false;
        }
    }
    return true;
}

} // namespace

BOOST_AUTO_TEST_SUITE(dashboard)

BOOST_FIXTURE_TEST_CASE(the_followed_bot_is_on_all_four_planes_and_a_distant_one_casts_four_shadows, Duel) {
    const std::string screen = after();
    BOOST_TEST(occurrences(screen, "[A0]") == 4, screen);
    BOOST_TEST(occurrences(screen, "b2") == 4, screen);
    BOOST_TEST(contains(screen, "[A0]   B1"), screen);
    BOOST_TEST(contains(screen, "60 11211111"), screen);
}

BOOST_AUTO_TEST_CASE(each_of_the_sixteen_neighbours_is_on_the_planes_however_large_the_world) {
    for (const char* side : {"3", "5", "255"}) {
        for (int direction = 0; direction < 16; ++direction) {
            std::vector<int> at(8, 1);
            at[direction / 2] = direction % 2 * 2;
            Scene scene({"ann", "bob"}, {{"side", side}},
                        bot_at(0, "1,1,1,1,1,1,1,1") + bot_at(1, fmt::to_string(fmt::join(at, ","))));
            BOOST_TEST(occurrences(scene.after(), "B1") == 2, scene.after()); // On a plane, and in the roster.
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_hit_shows_its_direction_its_damage_and_its_victim_for_one_turn, Duel) {
    play({"ATTACK K+"});
    for (const char* sign : {"100→", "-47", "→B1", "ann#0 hits bob#1 for 47"})
        BOOST_TEST(contains(after(), sign), sign);
    play({});
    BOOST_TEST(!contains(after(), "-47"));
    play({"ATTACK K+"});
    for (const char* sign : {"†B1", "† turn 3 by A0", "bob#1 dies", "Bots 2/3"})
        BOOST_TEST(contains(after(), sign), sign);
}

BOOST_AUTO_TEST_CASE(two_hits_in_one_turn_show_as_their_sum) {
    Scene scene({"ann", "bob"}, {{"fill", "0"}, {"damage_min", "21"}, {"damage_max", "21"}},
                bot_at(0, "1,1,1,1,1,1,1,1") + bot_at(1, "0,1,1,1,1,1,1,1") + bot_at(1, "2,1,1,1,1,1,1,1"));
    scene.play({"WAIT", "ATTACK I+", "ATTACK I-"});
    BOOST_TEST(contains(scene.after(), "-42"), scene.after());
    scene.play({"WAIT", "ATTACK I+"});
    BOOST_TEST(contains(scene.after(), "-21"), scene.after());
}

BOOST_FIXTURE_TEST_CASE(a_label_shows_in_its_cell, Duel) {
    play({"PLACEflag I+"});
    BOOST_TEST(contains(after(), "flag▒"), after());
}

BOOST_FIXTURE_TEST_CASE(the_camera_goes_to_a_fight_unless_it_is_pinned, Duel) {
    BOOST_TEST(contains(after({keys::back_tab}), "through bob#2"));
    play({"ATTACK K+"});
    BOOST_TEST(contains(after(), "through bob#2"));
    after({'a'});
    play({});
    BOOST_TEST(contains(after(), "through ann#0"));
}

BOOST_FIXTURE_TEST_CASE(the_camera_goes_to_a_bot_that_keeps_the_match_waiting_for_long, Duel) {
    snapshot.wait = {{2}, std::chrono::milliseconds(500)};
    show();
    BOOST_TEST(contains(after(), "through ann#0"));
    snapshot.wait->waited = std::chrono::seconds(2);
    show();
    BOOST_TEST(contains(after(), "through bob#2"));
}

BOOST_FIXTURE_TEST_CASE(the_slice_lies_on_any_four_axes, Duel) {
    BOOST_TEST(contains(after({'v'}), "I×J in K×L"));
    BOOST_TEST(occurrences(after(), "B1") == 2);
    BOOST_TEST(contains(after({'3', '1'}), "K×J in M×L"));
    BOOST_TEST(contains(after({'1'}), "N×J in M×L"));
    BOOST_TEST(occurrences(after(), "B1") == 1);
}

BOOST_AUTO_TEST_CASE(a_large_world_pans_and_centres_again) {
    Scene scene({"ann"}, {{"side", "255"}}, bot_at(0, "100,100,100,100,100,100,100,100"));
    const std::string centred = scene.after();
    BOOST_TEST(!contains(centred, "J103"));
    BOOST_TEST(contains(scene.after({keys::down}), "J103"), scene.after());
    BOOST_TEST(scene.after({'c'}) == centred);
}

BOOST_FIXTURE_TEST_CASE(the_speed_runs_from_one_turn_a_second_to_flat_out, Duel) {
    BOOST_TEST(contains(after({'-', '-', '-', '-', '-'}), " 1/s"));
    for (int presses = 0; presses < 20; ++presses) after({'+'});
    BOOST_TEST(dashboard->controls().speed == Controls::flat_out);
    BOOST_TEST(contains(after({'-'}), " 1000/s"));
}

BOOST_FIXTURE_TEST_CASE(the_help_fits_the_smallest_full_screen, Duel) {
    for (const char* part : {"┌", "┘", "pause or play", "has just hit"})
        BOOST_TEST(contains(after({'v', '?'}), part), part);
    BOOST_TEST(!contains(after({keys::escape}), "┌"));
}

BOOST_FIXTURE_TEST_CASE(the_enlarged_pane_shows_what_the_small_one_cuts_short, Duel) {
    snapshot.seats[0].sent = std::string(400, 's') + " HEALTH=100";
    show();
    BOOST_TEST(!contains(after(), "HEALTH=100"));
    BOOST_TEST(contains(after({'x'}), "HEALTH=100"));
    BOOST_TEST(contains(after({'x'}), "Planes through"));
}

BOOST_FIXTURE_TEST_CASE(an_answer_time_shows_only_once_there_is_one, Duel) {
    snapshot.players[1].mean_ms = 2.5;
    show();
    BOOST_TEST(contains(after(), "2.5ms"));
    BOOST_TEST(!contains(after(), "0.00ms"));
}

BOOST_FIXTURE_TEST_CASE(faults_skips_and_a_wait_are_shown, Duel) {
    snapshot.players[0].skips = 3;
    snapshot.players[1].status = worlds::Status::crashed;
    snapshot.wait = {{1, 2}, std::chrono::milliseconds(3200)};
    show();
    for (const char* part : {"3 skip", "crashed", "waiting for bob#1 and 1 more, 3.2 s"})
        BOOST_TEST(contains(after(), part), part);
}

BOOST_AUTO_TEST_CASE(the_largest_match_keeps_every_panel) {
    Scene scene(Words(64, "bot"), {{"team_size", "16"}});
    for (const char* part : {"of 64", "Bots 1024/1024", "▶%1023", "says", "Events"})
        BOOST_TEST(contains(scene.after({part[0] == 'o' ? Key{keys::back_tab} : 'c'}), part), part << scene.after());
}

BOOST_AUTO_TEST_CASE(no_size_key_or_text_breaks_the_picture) {
    const Words hostile{"\x1b]0;x\x07", "日本語😀",           "e\u0301\u202e", "\xff\xc2\x9b", "",
                        " \r\n",        std::string(300, 'W')};
    const std::vector<Key> pressed{keys::tab, keys::back_tab, keys::left, keys::down, 'v', '?', '1', '4', 't', 'a',
                                   'x'};
    worlds::Random random(1);
    const auto any = [&](const auto& items) { return items[random.between(0, static_cast<int>(items.size()) - 1)]; };
    const auto text = [&] { return any(hostile) + any(hostile); };

    for (int round = 0; round < 24; ++round) {
        Words names(any(std::vector{1, 2, 5, 64}));
        std::ranges::generate(names, text);
        Scene scene(names, {{"side", any(Words{"2", "3", "5", "11", "255"})}, {"team_size", "3"}, {"bonuses", "0.5"}});
        for (int turn = 0; turn < 25 && !scene.snapshot.over(); ++turn) {
            Words answers;
            for (Snapshot::Seat& seat : scene.snapshot.seats) {
                answers.push_back(any(Words{"ATTACK", "MOVE", "PLACE" + text()}) + any(Words{" I+", " J-", " K+"}));
                seat = {seat.player, turn, {}, text(), text(), text(), text()};
            }
            scene.play(answers);
            scene.dashboard->press(any(pressed));
            const int most = any(std::vector{3, 24, 70});
            const Picture picture =
                scene.picture(random.between(1, 3 * most), random.between(1, most), {256, turn % 3 > 0});
            BOOST_TEST_REQUIRE(is_sound(picture), picture.text());
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
