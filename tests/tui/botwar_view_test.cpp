#include "tests/harness/run.hpp"
#include "tui/botwar/view.hpp"
#include "tui/grid/board.hpp"
#include "tui/pages/dashboard.hpp"
#include "worlds/botwar/illustrator.hpp"
#include "worlds/botwar/rules.hpp"

#include <boost/test/unit_test.hpp>

using namespace tui;
using testing::contains;
using testing::Words;

namespace {

/// One master at 20:20 on a bare square board, with a wall three cells to its left.
class Yard {
public:
    explicit Yard(int side = 40, const char* zugars = "0") {
        std::string map;
        for (int y = 0; y < side; ++y) map += std::string(side, '_') + '\n';
        map[20 * (side + 1) + 20] = '0';
        map[20 * (side + 1) + 17] = 'W';
        const worlds::Rules& rules = worlds::botwar::rules();
        worlds::Setup setup{.seed = 1, .names = {"ant"}, .settings = worlds::Settings(rules.settings)};
        for (const char* kind : {"zugars", "toxifera", "fluppets", "snorgs"}) setup.settings.parse(kind, "0");
        setup.settings.parse("zugars", zugars);
        setup.map = {"yard.txt", map};
        world_ = rules.create(setup);
        step({""});
    }

    void step(const Words& answers) {
        worlds::Offer offer;
        worlds::Reply reply;
        worlds::ExchangeReport report(1);
        report.narrate(true);
        world_->offer({&offer, 1});
        for (const std::string& answer : answers) reply.lines.push_back(answer);
        world_->resolve({&reply, 1}, report);
        snapshot_ = std::make_shared<const Snapshot>(Snapshot{
            .world = world_->clone(),
            .players = {{.name = "ant"}},
            .seats = {{.turn = world_->progress().turns_played, .requests = offer.requests, .answers = reply.lines}}});
        if (!dashboard_) dashboard_.emplace(botwar::make_view(), Controls{}, snapshot_);
        dashboard_->show(snapshot_);
    }

    std::string screen(std::string_view keys = "", int width = 160, int height = 50, Abilities abilities = {}) {
        for (const char key : keys) dashboard_->press(key);
        Screenful picture(width, height, abilities);
        dashboard_->draw(Canvas(picture));
        return picture.text();
    }

    std::vector<Point> tinted() const {
        const std::unique_ptr<worlds::Illustrator> scene = worlds::botwar::make_illustrator();
        std::vector<Point> cells;
        grid::for_each_tint({scene->draw(*world_, 0), scene->style(), *snapshot_}, false,
                            [&](std::int64_t x, std::int64_t y, Pixel) {
                                cells.push_back({static_cast<int>(x), static_cast<int>(y)});
                            });
        return cells;
    }

private:
    std::unique_ptr<worlds::World> world_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::optional<Dashboard> dashboard_;
};

constexpr Abilities plain{0, false};

} // namespace

BOOST_AUTO_TEST_SUITE(botwar_view)

BOOST_AUTO_TEST_CASE(the_pane_shows_the_followed_bots_own_exchange_until_it_is_gone) {
    Yard yard;
    yard.step({"Spawn(direction=1:0,name=scout,role=spy)"});
    yard.step({""});
    yard.step({"Log(text=at home)", "Move(direction=1:0)|Status(text=roaming)|Log(text=far away)"});
    BOOST_TEST(contains(yard.screen(), "note at home"));
    const std::string pane = yard.screen("\t");
    for (const char* text : {"ant/scout", "is   roaming", "sent React(generation=1", "says Move(direction=1:0)",
                             "has  role=spy", "note far away"})
        BOOST_TEST(contains(pane, text), text);
    BOOST_TEST(!contains(pane, "at home"));
    yard.step({"Explode(size=3)"});
    BOOST_TEST(contains(yard.screen(), "energy 900"));
    BOOST_TEST(contains(yard.screen("", 160, 50, plain), "%%%"));
}

BOOST_AUTO_TEST_CASE(a_mini_bot_is_not_credited_with_its_namesakes_request) {
    Yard yard;
    yard.step({"Spawn(direction=1:0,name=twin)"});
    yard.step({""});
    yard.step({"Spawn(direction=1:1,name=twin)", "Nop()"});
    BOOST_TEST(!contains(yard.screen("n"), "sent React"));
    yard.step({"Say(text=elder)", "Say(text=younger)"});
    BOOST_TEST(contains(yard.screen(), "says Say(text=younger)"));
    BOOST_TEST(contains(yard.screen("m\t"), "says Say(text=elder)"));
}

BOOST_AUTO_TEST_CASE(a_master_that_is_followed_between_its_moves_shows_the_last_one) {
    Yard yard;
    yard.step({"Spawn(direction=1:0,name=scout)"});
    yard.step({""});
    BOOST_TEST(contains(yard.screen("n"), "ant/scout"));
    yard.step({"Move(direction=0:1)", "Nop()"});
    yard.step({"Nop()"});
    BOOST_TEST(contains(yard.screen("m"), "says Move(direction=0:1)"));
}

BOOST_AUTO_TEST_CASE(speech_and_the_start_of_a_status_are_written_on_the_board) {
    Yard yard;
    yard.step({"Say(text=hello)|Status(text=abcdefghijklmnopqrstuvwxyz)"});
    for (const char* keys : {"", "v"}) {
        const std::string screen = yard.screen(keys, 160, 50, plain);
        BOOST_TEST(contains(screen, "\"hello\""));
        BOOST_TEST(contains(screen, "abcdefghijklmnopqrst "));
    }
}

BOOST_AUTO_TEST_CASE(cells_behind_a_wall_are_hidden_in_the_sight) {
    BOOST_TEST(contains(Yard().screen("vv", 80, 24, plain), "????????????#  A"));
}

BOOST_AUTO_TEST_CASE(a_lone_mini_bot_shows_on_a_much_shrunken_board) {
    Yard yard(400);
    yard.step({"Spawn(direction=1:0)"});
    for (int pair = 0; pair < 20; ++pair) {
        yard.step({"Move(direction=1:0)"});
        yard.step({"", "Move(direction=1:0)"});
    }
    BOOST_TEST(contains(yard.screen("", 80, 24, plain), "A  a"));
}

BOOST_AUTO_TEST_CASE(a_much_shrunken_board_leaves_out_the_plants_and_their_legend) {
    Yard yard(60, "3000");
    yard.step({""});
    BOOST_TEST((contains(yard.screen("", 160, 50, plain), "+++") && contains(yard.screen(), "Zugar")));
    const std::string small = yard.screen("", 80, 24, plain);
    BOOST_TEST((!contains(small, "++") && !contains(small, "Zugar") && contains(small, "#")), small);
}

BOOST_AUTO_TEST_CASE(a_blast_has_no_colour_of_a_player_or_a_snorg) {
    for (int step = 0; step < 20; ++step) {
        const Colour blast = grid::pixel_of(worlds::Effect::Kind::blast, 0, step / 20.0).colour;
        BOOST_TEST((blast != grid::pixel_of(worlds::botwar::look_of('b'), 0).colour));
        for (PlayerId player = 0; player < 8; ++player) BOOST_TEST((blast != player_colour(player)));
    }
}

BOOST_AUTO_TEST_CASE(a_line_of_any_length_is_clipped_to_one_board_beyond_each_edge) {
    Yard yard;
    yard.step({"DrawLine(from=-2147483648:3,to=2147483647:3)"});
    const std::vector<Point> cells = yard.tinted();
    BOOST_TEST(cells.size() == 121U);
    BOOST_TEST(std::ranges::count(cells, 23, &Point::y) == 121);
}

BOOST_AUTO_TEST_CASE(every_view_is_drawn_at_any_size_and_in_ascii_if_need_be) {
    Yard yard;
    yard.step({"Spawn()|Say(text=\x1b[2J漢)|MarkCell(position=-2147483648:2147483647)|DrawLine(to=99999:-77777)"});
    for (const char* keys : {"", "v", "v"}) {
        yard.screen(keys);
        for (const int width : {1, 2, 3, 4, 9, 55, 56, 80, 200}) {
            for (const int height : {1, 3, 4, 5, 6, 13, 24, 70}) {
                BOOST_TEST(!contains(yard.screen("", width, height), "\x1b"));
                BOOST_TEST(std::ranges::all_of(yard.screen("", width, height, plain),
                                               [](unsigned char byte) { return byte < 0x80; }));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(every_sign_is_in_the_legend_at_80_by_24) {
    Yard yard;
    for (const char* keys : {"", "v", "v"}) {
        const std::string screen = yard.screen(keys, 80, 24);
        for (const char* entry : {"A master", "a mini-bot", "+ Zugar", "- Toxifera", "$ Fluppet", "! Snorg", "# wall",
                                  "* blocked", "~ ended", "% blast"})
            BOOST_TEST(contains(screen, entry), entry << screen);
    }
}

BOOST_AUTO_TEST_SUITE_END()
