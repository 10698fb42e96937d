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
    Scene(const Words& names, const std::map<std::string, std::string>& settings, const std::string& map = {},
          std::optional<Turn> turn_limit = {}) {
        const worlds::Rules& rules = worlds::eight_d::rules();
        worlds::Setup setup{.seed = 7, .names = names, .settings = worlds::Settings(rules.settings)};
        for (const auto& [key, value] : settings) setup.settings.parse(key, value);
        if (!map.empty()) setup.map = {"map.toml", map};
        setup.turn_limit = turn_limit;
        world_ = rules.create(setup);
        snapshot = {.title = rules.title,
                    .seed = setup.seed,
                    .turn_limit = setup.turn_limit,
                    .metric_names = rules.counted_metrics};
        for (const std::string& name : names) snapshot.players.push_back({name});
        for (const PlayerId player : world_->seating()) snapshot.seats.push_back({player});
        play({});
    }

    /// Seats beyond the answers wait.
    void play(const Words& answers) {
        std::vector<worlds::Offer> offers(snapshot.seats.size());
        std::vector<worlds::Reply> replies(snapshot.seats.size());
        worlds::ExchangeReport report(snapshot.seats.size());
        report.narrate(true);
        world_->offer(offers);
        for (std::size_t seat = 0; seat < answers.size(); ++seat) replies[seat].lines.push_back(answers[seat]);
        world_->resolve(replies, report);
        snapshot.world = world_->clone();
        for (const worlds::Event& event : report.events()) snapshot.events.push_back({event, snapshot.turn()});
        const auto standings = world_->standings();
        for (std::size_t id = 0; id < standings.size(); ++id) {
            snapshot.players[id].standing = standings[id];
            snapshot.courses.scores.resize(standings.size());
            snapshot.courses.scores[id].push_back(standings[id].exact_score());
        }
        snapshot.courses.last_turn = snapshot.turn();
        show();
    }

    void wait_until(Turn turn) {
        while (snapshot.turn() < turn && !snapshot.over()) play({});
    }

    void show() {
        auto copy = std::make_shared<const Snapshot>(snapshot);
        dashboard ? dashboard->show(copy) : void(dashboard.emplace(eight_d::make_view(), Controls{}, copy));
    }

    Screenful picture(int width = 80, int height = 24, Abilities abilities = {}) {
        Screenful result(width, height, abilities);
        dashboard->draw(Canvas(result));
        return result;
    }

    std::string after(std::initializer_list<Key> keys = {}) {
        for (const Key key : keys) dashboard->press(key);
        return picture().text();
    }

    /// Returns the screen after it.
    std::string click(Point at) {
        dashboard->point({Mouse::Action::click, at});
        return after();
    }

    Snapshot snapshot;
    std::optional<Dashboard> dashboard;

private:
    std::unique_ptr<worlds::World> world_;
};

std::string bot_at(int team, std::string_view at, int health = 100) {
    return fmt::format("[[bots]]\nteam = {}\nat = [{}]\nhealth = {}\n", team, at, health);
}

/// A0 in the middle, B1 next to it along K, and B2 far away.
struct Duel : Scene {
    Duel()
        : Scene({"ann", "bob"}, {{"fill", "0"}, {"damage_min", "47"}, {"damage_max", "47"}},
                bot_at(0, "1,1,1,1,1,1,1,1") + bot_at(1, "1,1,2,1,1,1,1,1", 60) + bot_at(1, "0,0,0,0,0,0,0,0", 90)) {}
};

/// An axis closes every 20 turns. A0 is in the centre, B1 is off it along I, and B2 along J.
struct Contest : Scene {
    explicit Contest(int health_of_b1 = 100)
        : Scene({"ann", "bob"}, {{"fill", "0"}, {"rules", "contest"}, {"damage_min", "47"}, {"damage_max", "47"}},
                bot_at(0, "1,1,1,1,1,1,1,1") + bot_at(1, "0,1,1,1,1,1,1,1", health_of_b1) +
                    bot_at(1, "1,2,1,1,1,1,1,1"),
                320) {
        after({'a'});
    }
};

std::vector<Point> places_of(const Screenful& picture, std::u32string_view text) {
    std::vector<Point> places;
    for (int y = 0; y < picture.height(); ++y) {
        std::u32string row;
        for (int x = 0; x < picture.width(); ++x) row += picture.at(x, y).glyph;
        for (std::size_t x = 0; (x = row.find(text, x)) != std::u32string::npos; ++x)
            places.push_back({static_cast<int>(x), y});
    }
    return places;
}

/// How often a bot is drawn on a block, and not as a shadow or in a list.
std::ptrdiff_t blocks_of(const Screenful& picture, std::u32string_view tag) {
    return std::ranges::count_if(places_of(picture, tag),
                                 [&](Point at) { return picture.at(at.x, at.y).style.reverse; });
}

Snapshot::Logged logged(Turn turn, const std::string& text) {
    return {turn, std::make_shared<const std::string>(text)};
}

/// Whether every row is exactly as wide as the picture, in glyphs that a terminal prints.
bool is_sound(const Screenful& picture) {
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
    BOOST_TEST(occurrences(screen, "B2") == 5, screen); // And in the roster.
    BOOST_TEST(blocks_of(picture(), U"B2") == 0);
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
            BOOST_TEST(blocks_of(scene.picture(), U"B1") == 1, scene.after());
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_hit_shows_its_direction_its_damage_and_its_victim_for_one_turn, Duel) {
    play({"ATTACK K+"});
    for (const char* sign : {"100→", "-47", "→B1", "A0 hits B1 for 47"}) BOOST_TEST(contains(after(), sign), sign);
    play({});
    BOOST_TEST(!contains(after(), "-47"));
    play({"ATTACK K+"});
    for (const char* sign : {"†B1", "† turn 3 by A0", "B1 dies", "Bots 2/3"}) BOOST_TEST(contains(after(), sign), sign);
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
    BOOST_TEST(contains(after({keys::back_tab}), "through B2"));
    play({"ATTACK K+"});
    BOOST_TEST(contains(after(), "through B2"));
    after({'a'});
    play({});
    BOOST_TEST(contains(after(), "through A0"));
}

BOOST_FIXTURE_TEST_CASE(the_camera_goes_to_a_bot_that_keeps_the_match_waiting_for_long, Duel) {
    snapshot.wait = {{2}, std::chrono::milliseconds(500)};
    show();
    BOOST_TEST(contains(after(), "through A0"));
    snapshot.wait->waited = std::chrono::seconds(2);
    show();
    BOOST_TEST(contains(after(), "through B2"));
}

BOOST_FIXTURE_TEST_CASE(the_slice_lies_on_any_four_axes, Duel) {
    BOOST_TEST(contains(after({'v', 'v'}), "I×J in K×L"));
    BOOST_TEST(blocks_of(picture(), U"B1") == 1);
    BOOST_TEST(contains(after({'3', '1'}), "K×J in M×L"));
    BOOST_TEST(contains(after({'1'}), "N×J in M×L"));
    BOOST_TEST(blocks_of(picture(), U"B1") == 0);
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
    after({'?'});
    for (const char* part : {"┌", "┘", "pause or play", "with no score"}) BOOST_TEST(contains(after(), part), part);
    after({'?'});
    for (const char* part : {"┌", "┘", "next team", "last five turns"}) BOOST_TEST(contains(after(), part), part);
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
    for (const char* part : {"3 skip", "crashed", "waiting for B1 and 1 more, 3.2 s"})
        BOOST_TEST(contains(after(), part), part);
}

BOOST_FIXTURE_TEST_CASE(a_bot_has_one_name_in_every_panel, Duel) {
    play({"ATTACK K+", "nonsense"});
    for (const char* other : {"#0", "#1", "b1", "b2"}) BOOST_TEST(!contains(picture(160, 48).text(), other), other);
}

BOOST_AUTO_TEST_CASE(shadows_in_one_cell_stand_apart_in_their_colours_and_the_rest_are_counted) {
    std::string map = bot_at(0, "1,1,1,1,1,1,1,1");
    for (int other = 0; other < 6; ++other)
        map += bot_at(other % 2, fmt::format("0,0,0,0,0,0,{},{}", other / 3, other % 3));
    Scene scene({"ann", "bob"}, {{"fill", "0"}}, map);
    BOOST_TEST_REQUIRE(contains(scene.after({keys::back_tab}), "through A0"));
    const Screenful picture = scene.picture();
    const std::vector<Point> places = places_of(picture, U"A1 B2");
    BOOST_TEST_REQUIRE(places.size() == 3U, picture.text());
    BOOST_TEST((picture.at(places[0].x, places[0].y).style.fg == player_colour(0)));
    BOOST_TEST((picture.at(places[0].x + 3, places[0].y).style.fg == player_colour(1)));
    BOOST_TEST(occurrences(picture.text(), "A3 +3") == 3, picture.text());
}

BOOST_AUTO_TEST_CASE(the_camera_goes_to_the_bots_that_are_about_to_meet) {
    Scene scene({"ann", "bob"}, {{"fill", "0"}},
                bot_at(0, "0,0,0,0,0,0,0,0") + bot_at(0, "2,2,2,2,0,0,0,0") + bot_at(1, "2,2,2,2,2,0,0,0"));
    BOOST_TEST(contains(scene.after(), "through A1"), scene.after());
}

BOOST_FIXTURE_TEST_CASE(the_overview_puts_near_bots_together_and_gives_the_exact_steps, Duel) {
    after({'v'});
    const Screenful drawn = picture(110, 30);
    const auto apart = [&](std::u32string_view label) {
        const Point own = places_of(drawn, U"[A0] 100").at(0);
        const Point other = places_of(drawn, label).at(0);
        return std::abs(own.x - other.x) + 2 * std::abs(own.y - other.y);
    };
    BOOST_TEST(2 * apart(U" B1  60") < apart(U" B2  90"), drawn.text());
    for (const char* row : {"A0  ·  1  8", "B1  1  ·  9"}) BOOST_TEST(contains(drawn.text(), row), drawn.text());
    play({"ATTACK K+"});
    BOOST_TEST(contains(after(), " B1  -47"), after());
}

BOOST_FIXTURE_TEST_CASE(a_click_follows_a_bot_or_says_what_a_cell_holds, Duel) {
    play({"PLACEflag I+"});
    BOOST_TEST(contains(click(places_of(picture(), U"flag▒").at(0)),
                        "I2 J1 K1 L1 M1 N1 O1 P1  filled by team A, label \"flag\""));
    BOOST_TEST(!contains(after({keys::escape}), "filled by"));
    const Point own = places_of(picture(), U"[A0]   B1").at(0);
    const std::string screen = click({own.x + 7, own.y});
    BOOST_TEST((contains(screen, "through B1") && contains(screen, "B1, health 60")), screen);
    BOOST_TEST(contains(click(places_of(picture(), U"00000000").at(0)), "through B2"));
}

BOOST_FIXTURE_TEST_CASE(a_mark_shows_on_its_plane_or_else_as_shadows_unless_marks_are_hidden, Duel) {
    snapshot.marks = {{{{{1, 1, 1, 1, 1, 1, 1, 0}, 8}, 0xff0000, "foe"}}, {{{{0, 0, 0, 1, 1, 1, 1, 1}, 8}, {}, "far"}}};
    show();
    BOOST_TEST((occurrences(after(), "◆foe") == 1 && !contains(after(), "◇foe") && occurrences(after(), "◇far") == 2),
               after());
    BOOST_TEST(!contains(after({'k'}), "foe"));
}

BOOST_FIXTURE_TEST_CASE(a_large_window_adds_the_chart_the_figures_and_the_log, Duel) {
    snapshot.seats[0].log = {logged(1, "first\nsecond\n")};
    snapshot.seats[0].turn = 1;
    snapshot.seats[0].answer_ms = 2.54;
    play({"ATTACK K+"});
    const std::string screen = picture(160, 48).text();
    for (const char* part :
         {"╭ Score", "160┤", "0┤", "hits given", "Log of A0", "1 first", "  second", "turn 1, 2.5 ms", "Steps apart"})
        BOOST_TEST(contains(screen, part), part << screen);
    const std::string lower = picture(160, 38).text();
    BOOST_TEST((contains(lower, "hits on teammates") && !contains(lower, "missed blows")), lower);
    after({'s'});
    for (const char* part : {"160┤", "hits given", "Slowest answer"})
        BOOST_TEST(contains(after(), part), part << after());
}

BOOST_FIXTURE_TEST_CASE(a_team_that_logs_nothing_gets_no_log_panel, Duel) {
    BOOST_TEST(!contains(picture(160, 48).text(), "Log of"));
}

BOOST_FIXTURE_TEST_CASE(a_long_log_scrolls_as_far_as_its_start_and_a_long_line_wraps, Duel) {
    std::string text = "top " + std::string(100, 'w') + " end\n";
    for (int line = 0; line < 30; ++line) text += fmt::format("line {}\n", line);
    snapshot.seats[0].log = {logged(0, text)};
    show();
    BOOST_TEST(contains(after({'x'}), "line 29"));
    for (int presses = 0; presses < 50; ++presses) after({keys::up});
    BOOST_TEST((contains(after(), "top w") && contains(after(), "w end") && !contains(after(), "line 29")), after());
    BOOST_TEST(!contains(after({keys::down}), "top w"));
}

BOOST_FIXTURE_TEST_CASE(the_zone_counts_down_to_a_closing_and_warns_when_it_is_near, Contest) {
    BOOST_TEST(contains(after(), "Safe IJKLMNOP=any"), after());
    wait_until(14);
    BOOST_TEST(contains(after(), "△ I closes to 1 in 6 turns"), after());
    BOOST_TEST(blocks_of(picture(), U"I closes") == 0);
    wait_until(15);
    BOOST_TEST(blocks_of(picture(), U"I closes") == 1);
    wait_until(20);
    for (int view = 0; view < 3; ++view) {
        const std::string screen = after({'v'});
        for (const char* text : {"I=1 JKLMNOP=any", "J closes to 1 in 20", "▲ burns △ next"})
            BOOST_TEST(contains(screen, text), screen);
    }
    const std::string large = picture(160, 45).text();
    for (const char* text : {"▲ 1 bot burning", "△ 1 bot next", "J closes to 1 in 20 turns", "J any → 1", "▲━━━━▲"})
        BOOST_TEST(contains(large, text), text << " in\n" << large);
}

BOOST_FIXTURE_TEST_CASE(cells_and_bots_that_burn_or_are_next_have_a_sign_with_no_colour_or_unicode, Contest) {
    wait_until(22);
    // A closing that is far off marks no cell, and B2, which it threatens, no whole plane.
    BOOST_TEST(contains(after(), "J0   ▲     ·     ▲"), after());
    after({keys::back_tab});
    BOOST_TEST(occurrences(after(), "△") == 7, after()); // The countdown, the legend, and B2 in five places.
    after({keys::tab});
    wait_until(35);
    // The plane of I and J, row by row.
    for (const char* text :
         {"J0   ▲     △     ▲", "J1  B1   [A0]    ▲", "▲20", "J2   ▲    B2     ▲", "△100", "B1▲", "B2△"})
        BOOST_TEST(contains(after(), text), text << " in\n" << after());
    const std::string plain = picture(80, 24, {0, false}).text();
    for (const char* text : {"J0   ~     :     ~", "~20", ":100", "~ burns : next"})
        BOOST_TEST(contains(plain, text), plain);
    BOOST_TEST(contains(click(places_of(picture(), U"▲20").front()), "burning, 1 step outside; B1"), after());
    BOOST_TEST(contains(after({keys::escape, 'v'}), "[B1]▲ 20"), after());
    after({'?'});
    after({'?'});
    for (const char* part : {"┌", "┘", "after the next closing"}) BOOST_TEST(contains(after(), part), part);
}

BOOST_FIXTURE_TEST_CASE(a_closing_is_listed_and_burns_are_not, Contest) {
    wait_until(30);
    BOOST_TEST(contains(after(), "20 the safe zone closes to I = 1"), after());
    BOOST_TEST(!contains(after(), "burns for"), after());
    BOOST_TEST(contains(click(places_of(picture(), U"the safe zone").front()), "through A0"));
}

BOOST_AUTO_TEST_CASE(a_death_is_by_burning_only_if_the_burn_took_the_last_health) {
    // In turn 20 B1 is hit for 47, and then burns for 5 if it still lives.
    for (const auto& [health, cause] : {std::pair(46, "† turn 20 by A0"), std::pair(49, "† turn 20 by burning")}) {
        Contest scene(health);
        scene.wait_until(19);
        scene.play({"ATTACK I-"});
        BOOST_TEST(contains(scene.after(), cause), scene.after());
        BOOST_TEST(contains(scene.after(), "†B1▲") == (health == 49), scene.after());
    }
}

BOOST_AUTO_TEST_CASE(the_zone_fits_the_smallest_full_screen_at_any_side) {
    for (const auto& [side, safe, closing] : {std::tuple("2", "I=1 JKLMNOP=any", "J closes to 1 in 2"),
                                              std::tuple("5", "I=1-3 JKLMNOP=any", "J closes to 1-3 in 2"),
                                              std::tuple("255", "I=1-253 JKLMNOP=any", "J=1-253 in 2")}) {
        Scene scene({"ann", "bob"}, {{"side", side}, {"rules", "contest"}}, {}, 32 * (std::stoi(side) / 2));
        scene.wait_until(2);
        BOOST_TEST((contains(scene.after(), safe) && contains(scene.after(), closing)), scene.after());
    }
}

BOOST_FIXTURE_TEST_CASE(the_original_rules_show_nothing_of_a_zone, Duel) {
    for (const Key key : {Key{'c'}, Key{'v'}, Key{'v'}, Key{'?'}}) {
        after({key});
        for (const char* sign : {"Safe", "▲", "△"}) BOOST_TEST(!contains(picture(160, 45).text(), sign), sign);
    }
    BOOST_TEST(!eight_d::make_view()->lists_metric("burns", *snapshot.world));
    BOOST_TEST(eight_d::make_view()->lists_metric("burns", *Contest().snapshot.world));
}

BOOST_AUTO_TEST_CASE(the_largest_match_keeps_every_panel) {
    Scene scene(Words(64, "bot"), {{"team_size", "16"}});
    for (const char* part : {"of 64", "Bots 1024/1024", "▶%1023", "says", "Events"})
        BOOST_TEST(contains(scene.after({part[0] == 'o' ? Key{keys::back_tab} : 'c'}), part), part << scene.after());
}

BOOST_AUTO_TEST_CASE(no_size_key_or_text_breaks_the_picture) {
    const Words hostile{"\x1b]0;x\x07", "日本語😀",           "e\u0301\u202e", "\xff\xc2\x9b", "",
                        " \r\n",        std::string(300, 'W')};
    const std::vector<Key> pressed{keys::tab, keys::back_tab, keys::left, keys::down, 'v', '?', '1', '4', 't', 'a', 'x',
                                   's',       keys::up};
    worlds::Random random(1);
    const auto any = [&](const auto& items) { return items[random.between(0, static_cast<int>(items.size()) - 1)]; };
    const auto text = [&] { return any(hostile) + any(hostile); };

    for (int round = 0; round < 24; ++round) {
        Words names(any(std::vector{1, 2, 5, 64}));
        std::ranges::generate(names, text);
        Scene scene(names,
                    {{"side", any(Words{"2", "3", "5", "11", "255"})},
                     {"team_size", "3"},
                     {"bonuses", "0.5"},
                     {"rules", round % 2 == 0 ? "original" : "contest"}},
                    {}, 40);
        for (int turn = 0; turn < 25 && !scene.snapshot.over(); ++turn) {
            Words answers;
            for (Snapshot::Seat& seat : scene.snapshot.seats) {
                answers.push_back(any(Words{"ATTACK", "MOVE", "PLACE" + text()}) + any(Words{" I+", " J-", " K+"}));
                seat = {seat.player, turn, {}, text(), text(), text(), {logged(turn, text())}};
            }
            scene.snapshot.marks = {{{{.size = 8}, {}, text()}}};
            scene.play(answers);
            scene.dashboard->point({Mouse::Action::click, {random.between(0, 60), random.between(0, 30)}});
            scene.dashboard->press(any(pressed));
            const int most = any(std::vector{3, 24, 70});
            const Screenful picture =
                scene.picture(random.between(1, 3 * most), random.between(1, most), {256, turn % 3 > 0});
            BOOST_TEST_REQUIRE(is_sound(picture), picture.text());
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
