#include "bots/halite/prospector/dropoffs.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

namespace {

/// A fleet of 20 beside a rich field that is far from the shipyard.
struct Expedition : Scene {
    explicit Expedition(std::size_t players = 2) : Scene(players) {
        put_field({16, 16}, 6, 400);
        for (int x = 6; x < 26; ++x) add_ship(x, 16);
    }
    std::optional<Cell> plan(std::optional<Cell> previous) const {
        const Seen seen(*this);
        return plan_dropoff(seen.state, seen.collisions, previous);
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(prospector_dropoffs, Expedition)

BOOST_AUTO_TEST_CASE(a_site_scores_the_diamond_of_radius_six) {
    BOOST_TEST(site_score(Scene(2, 10).state(), cell(0, 31)) == 850);
}

BOOST_AUTO_TEST_CASE(halite_near_enemies_counts_double_only_with_four_players) {
    for (const auto& [players, score] : {std::pair{2, 850}, std::pair{4, 850 + 410}}) {
        Scene scene(players, 10);
        scene.add_enemy(16, 16);
        BOOST_TEST(site_score(scene.state(), cell(16, 16)) == score);
    }
}

BOOST_AUTO_TEST_CASE(the_middle_of_the_richest_field_is_planned) { BOOST_TEST(plan({}).value() == cell(16, 16)); }

BOOST_AUTO_TEST_CASE(a_site_is_kept_until_another_is_clearly_better) {
    BOOST_TEST(plan(cell(15, 16)).value() == cell(15, 16));
    BOOST_TEST(plan(cell(10, 16)).value() == cell(16, 16));
}

BOOST_AUTO_TEST_CASE(none_is_planned_near_a_dropoff_of_its_own) {
    for (int x = 6; x < 26; ++x) add_ship(x, 17);
    BOOST_TEST(plan({}).has_value());
    frame.players[0].dropoffs.push_back({0, {16, 15}});
    BOOST_TEST(!plan({}));
}

BOOST_AUTO_TEST_CASE(none_is_planned_on_an_enemy_dropoff) {
    frame.players[1].dropoffs.push_back({0, {16, 16}});
    BOOST_TEST(plan(cell(16, 16)).value() != cell(16, 16));
}

BOOST_AUTO_TEST_CASE(none_is_planned_too_late_or_for_a_small_fleet) {
    frame.turn = 380;
    BOOST_TEST(!plan({}));
    frame.turn = 1;
    frame.players[0].ships.resize(5);
    BOOST_TEST(!plan({}));
}

BOOST_AUTO_TEST_CASE(the_ship_on_the_site_builds_as_soon_as_the_bank_covers_the_rest) {
    const Ship builder = add_ship(16, 18, 600);
    frame.players[0].bank = 2999;
    BOOST_TEST(project_at(state(), builder.at).builder.id == builder.id);
    BOOST_TEST(project_at(state(), builder.at).price == 3000);
    BOOST_TEST(!project_at(state(), builder.at).is_due);
    frame.players[0].bank = 3000;
    BOOST_TEST(project_at(state(), builder.at).is_due);
}

BOOST_AUTO_TEST_CASE(cargo_that_is_nearly_home_funds_a_site_but_does_not_pay_for_it) {
    frame.players[0].bank = 3000;
    BOOST_TEST(!project_at(state(), cell(16, 16)).is_funded);
    add_ship(4, 6, 1000);
    BOOST_TEST(project_at(state(), cell(16, 16)).is_funded);
    BOOST_TEST(!project_at(state(), cell(16, 16)).is_due);
}

BOOST_AUTO_TEST_SUITE_END()
