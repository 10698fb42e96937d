#include "tests/harness/run.hpp"
#include "tui/grid/looks.hpp"
#include "tui/halite/view.hpp"
#include "tui/pages/dashboard.hpp"
#include "worlds/halite/world.hpp"

#include <boost/test/unit_test.hpp>

using namespace tui;
using testing::contains;
using testing::Words;

namespace {

constexpr Abilities plain{0, false};

/// Two players on a square sea in which every cell holds 200, with shipyards at 0,0 and half-way along the top row.
class Sea {
public:
    explicit Sea(int side = 32, const std::string& own_name = "anthill")
        : world_({"ant", "bee"}, {.max_turns = 400}, start(side)) {
        step(own_name);
    }

    void step(const std::string& ant, const std::string& bee = "") {
        std::array<worlds::Offer, 2> offers;
        std::array<worlds::Reply, 2> replies;
        worlds::ExchangeReport report(2);
        world_.offer(offers);
        replies[0].lines.push_back(ant);
        replies[1].lines.push_back(bee);
        world_.resolve(replies, report);
        Snapshot snapshot{.world = world_.clone(), .players = {{.name = "ant"}, {.name = "bee"}}};
        for (const PlayerId id : {0, 1})
            snapshot.seats.push_back(
                {.player = id, .turn = snapshot.turn(), .requests = offers[id].requests, .answers = replies[id].lines});
        const auto shared = std::make_shared<const Snapshot>(snapshot);
        if (!dashboard_) dashboard_.emplace(halite::make_view(), Controls{}, shared);
        dashboard_->show(shared);
    }

    void sail(const Words& answers) {
        for (const std::string& answer : answers) step(answer);
    }

    Screenful picture(std::string_view keys = "", Abilities abilities = plain, int width = 80, int height = 24) {
        for (const char key : keys) dashboard_->press(key);
        Screenful drawn(width, height, abilities);
        dashboard_->draw(Canvas(drawn));
        return drawn;
    }
    void click(Point at) { dashboard_->point({Mouse::Action::click, at}); }
    std::string screen(std::string_view keys = "") { return picture(keys).text(); }

private:
    static worlds::halite::Start start(int side) {
        std::vector<protocol::halite::Halite> cells(static_cast<std::size_t>(side) * side, 200);
        cells[0] = cells[side / 2] = 0;
        return {{side, side}, cells, {{0, 0}, {side / 2, 0}}};
    }

    worlds::halite::World world_;
    std::optional<Dashboard> dashboard_;
};

} // namespace

BOOST_AUTO_TEST_SUITE(halite_view)

BOOST_AUTO_TEST_CASE(a_richer_cell_never_looks_poorer) {
    for (int amount = 1; amount < 2000; ++amount)
        BOOST_REQUIRE(grid::heat(amount, 1000).rank >= grid::heat(amount - 1, 1000).rank);
    BOOST_TEST(grid::heat(1000, 1000).rank > grid::heat(100, 1000).rank);
}

BOOST_AUTO_TEST_CASE(every_size_of_the_contest_fits_80_by_24_with_a_lone_ship_to_be_seen) {
    for (const int side : {32, 40, 48, 56, 64}) {
        Sea sea(side);
        sea.sail({"g", "m 0 w"});
        const std::string screen = sea.screen();
        BOOST_TEST(contains(screen, "A:::::::::::::::B::::::::::::::a"), screen);
        BOOST_TEST(testing::occurrences(screen, std::string(32, ':')) == 15U, screen);
    }
}

BOOST_AUTO_TEST_CASE(a_ship_does_not_hide_the_base_under_it) {
    Sea sea;
    sea.sail({"g"});
    BOOST_TEST(contains(sea.screen("v"), ": Aa: "), sea.screen());
}

BOOST_AUTO_TEST_CASE(a_dropoff_stays_and_a_wreck_fades) {
    Sea sea;
    sea.sail({"g", "m 0 e", "c 0"});
    BOOST_TEST(contains(sea.screen(), "A=:"));

    Sea stormy;
    stormy.sail({"g", "m 0 e g", "m 1 e"});
    BOOST_TEST(contains(stormy.screen(), "Ax:"));
    BOOST_TEST(contains(stormy.screen("v"), "AAxx: "));
    stormy.sail(Words(10));
    BOOST_TEST(contains(stormy.screen(), "AA: : "));
}

BOOST_AUTO_TEST_CASE(the_pane_shows_the_followed_ship_in_words_or_raw_until_it_sinks) {
    Sea sea;
    sea.sail({"g", "m 0 e g", "m 1 s", "m 1 o m 0 e"});
    const auto check_pane = [&](std::string_view keys, const Words& texts) {
        const std::string pane = sea.screen(keys);
        for (const std::string& text : texts) BOOST_TEST(contains(pane, text), text << " in\n" << pane);
    };
    check_pane("", {"bank 3000, 2 ships", "gave 1 move ", "has  1 mining, 1 under way"});
    check_pane("\t", {"ant ship 0", "cargo 35, on 200 halite", "is   under way", "told to move east",
                      "at   2,0, 2 steps from home"});
    check_pane("p", {"is   under way", "sent 0 1 0 50", "says m 0 e "});
    BOOST_TEST(contains(sea.screen("\t"), "is   mining"));
    BOOST_TEST(!contains(sea.screen("\t"), "ant ship"));
    sea.screen("tn");
    sea.sail({"m 1 n", "g"});
    BOOST_TEST(contains(sea.screen("v"), "Around ant -"));
}

BOOST_AUTO_TEST_CASE(the_close_up_reaches_across_the_edge_and_gives_figures) {
    Sea sea;
    sea.sail({"g", "m 0 w", ""});
    BOOST_TEST(contains(sea.screen("nv"), ": a AA: "));
    BOOST_TEST(contains(sea.screen(), "31,0"));
    BOOST_TEST(contains(sea.screen("v"), " 200 150AAAA 200"));
}

BOOST_AUTO_TEST_CASE(every_view_is_drawn_at_any_size_and_in_ascii_if_need_be) {
    for (const int side : {4, 64, 300}) {
        Sea sea(side, "\x1b[2J漢");
        sea.sail({"g", "m 0 s g", "m 1 s", "g"});
        for (const char* keys : {"n", "v", "v"}) {
            sea.screen(keys);
            for (const int width : {1, 2, 4, 9, 56, 200}) {
                for (const int height : {1, 4, 6, 24, 70}) {
                    BOOST_TEST(!contains(sea.picture("", {}, width, height).text(), "\x1b"));
                    BOOST_TEST(std::ranges::all_of(sea.picture("", plain, width, height).text(),
                                                   [](unsigned char byte) { return byte < 0x80; }));
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_click_follows_the_ship_among_the_cells_that_it_hits) {
    Sea sea;
    sea.sail({"g", "m 0 e", "m 0 o", "m 0 s"});
    const std::string before = sea.screen();
    const auto at = static_cast<int>(before.find("Aa:"));
    sea.click({at % 81 + 1, at / 81});
    const std::string screen = sea.screen();
    BOOST_TEST(contains(screen, "1,1  200 halite; ant ship 0, cargo 35"), screen);
    BOOST_TEST(contains(screen, "told to move south"), screen);
}

BOOST_AUTO_TEST_SUITE_END()
