#include "tui/layout.hpp"

#include "worlds/random.hpp"

#include <boost/test/unit_test.hpp>

using namespace tui;

BOOST_AUTO_TEST_SUITE(layout)

BOOST_AUTO_TEST_CASE(a_click_where_a_cell_is_drawn_finds_that_cell_at_any_scale) {
    worlds::Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Point shown{random.between(1, 30), random.between(1, 30)};
        const int dot_rows = random.between(8, 70);
        const Viewport viewport{{3, 2, random.between(5, 70), (dot_rows + 1) / 2},
                                dot_rows,
                                shown,
                                {random.between(-40, 40), random.between(-40, 40)},
                                {40, 33}};
        for (int tries = 0; tries < 20; ++tries) {
            const auto cell = Coordinates::of(random.between(0, 39), random.between(0, 32));
            const std::optional<Area> dots = viewport.dots_of(cell);
            if (!dots) continue;
            for (const Point dot : {Point{dots->x, dots->y}, {dots->x + dots->width - 1, dots->y + dots->height - 1}})
                BOOST_REQUIRE_EQUAL(std::ranges::count(viewport.cells_at({3 + dot.x, 2 + dot.y / 2}), cell), 1);
        }
        BOOST_REQUIRE(viewport.cells_at({2, 2}).empty());
    }
}

BOOST_AUTO_TEST_SUITE_END()
