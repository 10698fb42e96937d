// A made-up game with a world and an illustrator, and no drawing code.
#include "arena/games/games.hpp"
#include "support/output_file.hpp"
#include "tests/e2e/browser.hpp"
#include "tui/pages/dashboard.hpp"
#include "viewer/replay_page.hpp"
#include "worlds/picture.hpp"

using namespace testing;

namespace {

/// On a board of 6 by 3 with a hedge along the top, each player's hare hops one cell a turn towards a carrot.
struct Race final : worlds::World {
    std::unique_ptr<worlds::World> clone() const override { return std::make_unique<Race>(*this); }
    std::vector<worlds::PlayerId> seating() const override { return {0, 1}; }
    worlds::Progress progress() const override { return {worlds::Phase::turn, hops}; }
    void offer(std::span<worlds::Offer> /*offers*/) override {}
    void resolve(std::span<const worlds::Reply> /*replies*/, worlds::ExchangeReport& report) override {
        ++hops;
        report.tell(
            [] { return worlds::Event{"kick", worlds::Weight::major, {0, 10, "ann"}, "kicks", {1, 11, "bob"}}; });
    }
    std::vector<worlds::Standing> standings() const override { return {{1, 0, 0.75}, {2, 0, 0.25}}; }
    std::uint64_t digest() const override { return 0; }

    int hops = 0;
};

struct RaceIllustrator final : worlds::Illustrator {
    worlds::Picture draw(const worlds::World& world, worlds::Turn /*since*/) override {
        const int hops = dynamic_cast<const Race&>(world).hops;
        worlds::Picture picture{6, 3, [](int x, int y) { return y == 0 ? 1 : x == 5 ? 2 : 0; }};
        for (const worlds::SeatId seat : {0, 1})
            picture.pieces.push_back({10 + seat, 0, seat, hops, 1 + seat, "hare", {100 - hops - seat}});
        return picture;
    }

    worlds::Style style() const override {
        return {.cells = {{}, {"hedge", worlds::Shape::block, "wall"}, {"carrot", worlds::Shape::plus, "#ff8800"}},
                .pieces = {{.name = "hare", .shape = worlds::Shape::unit, .numbers = {"breath"}}}};
    }
};

struct Played : Scratch {
    Played() {
        report.narrate(true);
        race.resolve({}, report);
    }

    worlds::Rules rules{.name = "race"};
    arena::Game game{.rules = rules, .make_illustrator = []() -> std::unique_ptr<worlds::Illustrator> {
                         return std::make_unique<RaceIllustrator>();
                     }};
    Race race;
    worlds::ExchangeReport report{2};
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(new_game, Played)

BOOST_AUTO_TEST_CASE(the_terminal_draws_follows_and_inspects_it) {
    tui::Dashboard dashboard(game.make_view(), {},
                             std::make_shared<const tui::Snapshot>(
                                 tui::Snapshot{.world = race.clone(),
                                               .players = {{"ann", race.standings()[0]}, {"bob", race.standings()[1]}},
                                               .seats = {{0}, {1}},
                                               .events = {{report.events()[0], 1}}}));
    const auto after = [&](std::string_view keys) {
        for (const char key : keys) dashboard.press(key);
        tui::Screenful picture(80, 24, {0, false});
        dashboard.draw(tui::Canvas(picture));
        return picture.text();
    };
    for (const char* part : {"Board 6x3", "a hare", "# hedge", "+ carrot", "ann kicks bob", "0.75"})
        BOOST_TEST(contains(after(""), part), part << after(""));
    const std::string near = after("\tv");
    for (const char* part : {"Around ann hare", "breath 99", "############", "  a<      + ", "  b       + "})
        BOOST_TEST(contains(near, part), part << near);
    const auto place = static_cast<int>(near.find("b       +"));
    dashboard.point({tui::Mouse::Action::click, {place % 81, place / 81}});
    for (const char* part : {"1,2  bob hare, breath 98", "Around bob hare"})
        BOOST_TEST(contains(after(""), part), part << after(""));
}

BOOST_AUTO_TEST_CASE(a_page_draws_it, *boost::unit_test::precondition(chromium_is_there)) {
    viewer::ReplayPage page({.game = "Race", .names = {"ann", "bob"}, .seating = race.seating()}, game.illustrator());
    const std::vector<viewer::Moment::Player> players{{race.standings()[0]}, {race.standings()[1]}};
    page.add({.players = players}, Race());
    page.add({.turn = 1, .players = players, .events = report.events()}, race);
    support::replace_file("race.html", page.finish({}));

    Browser browser;
    browser.open("race.html");
    browser.press({"End"});
    browser.await_turn(1);
    browser.hover(5, 1);
    browser.expect_within("#tip", "carrot");
    browser.hover(1, 2);
    browser.expect_within("#tip", "bob hare\nbreath 98");
    browser.expect_within("#events", "ann kicks bob");
    browser.finish();
}

BOOST_AUTO_TEST_SUITE_END()
