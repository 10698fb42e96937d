#include "tests/harness/bad_input.hpp"
#include "tests/worlds/botwar/scene.hpp"

using namespace testing;
using namespace testing::botwar;
using worlds::botwar::Board;
using worlds::botwar::Tile;

namespace {

Offset anywhere(const Board& board, worlds::Random& random) {
    return {random.between(0, board.width() - 1), random.between(0, board.height() - 1)};
}

void hide_along(std::string& view, int radius, Offset end) {
    std::vector<char*> ray;
    const Offset size{std::abs(end.x), std::abs(end.y)};
    int error = size.x - size.y;
    for (Offset at; at != end; ray.push_back(&view[(at.y + radius) * (2 * radius + 1) + at.x + radius])) {
        const bool across = 2 * error > -size.y;
        const bool down = 2 * error < size.x;
        error += (down ? size.x : 0) - (across ? size.y : 0);
        at = at + Offset{across ? end.signs().x : 0, down ? end.signs().y : 0};
    }
    const auto is_wall = [](const char* cell) { return *cell == 'W'; };
    for (auto cell = std::find_if_not(std::ranges::find_if(ray, is_wall), ray.end(), is_wall); cell != ray.end();
         ++cell)
        **cell = '?';
}

/// The rule as it is written, with no margin, memory or vectors.
std::string plain_view(const Board& board, Offset from, int radius, int viewer) {
    std::string view;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const Tile tile = board[board.wrapped(from + Offset{x, y})];
            const std::string_view bots = tile.owner() == viewer ? "SM" : "sm";
            view += tile.is_bot() ? bots[tile.is_master() ? 1 : 0] : static_cast<char>(tile.code);
        }
    }
    for (int x = -radius; x <= radius; ++x)
        for (const int y : {-radius, radius}) hide_along(view, radius, {x, y});
    for (int y = 1 - radius; y < radius; ++y)
        for (const int x : {-radius, radius}) hide_along(view, radius, {x, y});
    return view;
}

Driver generated(int players, const Words& settings = {}, std::uint32_t seed = 1) {
    return {rules(), setup_of(rules(), players, settings, seed)};
}

std::string complaint(const std::string& map, int players = 1) {
    return complaint_of([&] { return Driver(rules(), setup_of(rules(), players, {}, 1, map)); });
}

/// The first move of the first beast, if it is the same under 12 seeds.
std::optional<Offset> sure_move(const std::vector<Placed>& things, const std::string& rule_set = rule_sets[0]) {
    std::vector<Offset> moves;
    for (std::uint32_t seed = 1; moves.size() < 12; ++seed) {
        Driver match = scene(things, {rule_set, "beasts_move=true"}, seed);
        const worlds::botwar::Beast before = world_of(match).beasts().at(0);
        if (before.phase == 0) continue; // It would move before the first ranking.
        wait_until(match, 4);
        moves.push_back(world_of(match).board().between(before.at, world_of(match).beasts().at(0).at));
    }
    return std::ranges::count(moves, moves[0]) == std::ssize(moves) ? std::optional(moves[0]) : std::nullopt;
}

} // namespace

BOOST_AUTO_TEST_SUITE(botwar_board)

BOOST_AUTO_TEST_CASE(views_equal_those_of_the_plain_rule_on_random_boards) {
    worlds::Random random(1);
    for (const auto& [width, height] : {std::pair{40, 40}, {41, 57}, {500, 420}}) {
        Board board(width, height);
        for (int count = width * height / 6; count > 0; --count) {
            const Tile thing = Tile::of("WWWPpBb"[random.between(0, 6)]);
            const Tile some_bot = Tile::of_bot(21 * random.between(0, 3), random.between(0, 1) == 0);
            board.put(anywhere(board, random), count % 3 == 0 ? some_bot : thing);
        }
        for (const int radius : {10, 15}) {
            worlds::botwar::Sight sight(radius);
            for (int look = 0; look < 60; ++look) {
                const Offset from = anywhere(board, random);
                // On the large board the second cell takes the first one's place in the memory.
                constexpr int side = worlds::botwar::HiddenCells::block_side;
                const int across = width / side + 1;
                const int block = from.y / side * across + from.x / side + worlds::botwar::HiddenCells::max_blocks;
                const Offset twin{block % across * side % width, block / across * side % height};
                const int viewer = 21 * random.between(0, 3);
                for (const Offset at : {from, from, twin, from})
                    BOOST_REQUIRE_EQUAL(sight.view(board, at, viewer), plain_view(board, at, radius, viewer));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_finder_agrees_with_looking_at_every_bot) {
    worlds::Random random(2);
    for (int round = 0; round < 40; ++round) {
        const bool wrapping = round % 2 == 0;
        const Board board(random.between(40, 130), random.between(40, 130));
        worlds::botwar::BotFinder finder(board, wrapping);
        for (int look = 0; look < 50; ++look) {
            std::vector<Bot> bots(random.between(1, 30));
            for (Bot& each : bots) each.at = anywhere(board, random);
            finder.file(bots);
            const Offset from = anywhere(board, random);
            const auto distance = [&](const Bot& to) {
                const Offset way = wrapping ? board.between(from, to.at) : to.at - from;
                return std::max(std::abs(way.x), std::abs(way.y));
            };
            const auto nearest = std::ranges::min_element(bots, {}, distance);
            const int reach = random.between(1, look % 2 == 0 ? 20 : 80);
            const auto found = finder.nearest(board, from, reach);
            BOOST_REQUIRE_EQUAL(found ? found->index : -1, distance(*nearest) <= reach ? nearest - bots.begin() : -1);
        }
    }
}

BOOST_AUTO_TEST_CASE(within_the_scent_snorgs_chase_and_fluppets_flee_and_beyond_it_they_wander) {
    BOOST_CHECK(sure_move({{5, 5, "0W"}, {22, 7, "b"}}) == (Offset{-1, -1}));
    BOOST_CHECK(sure_move({{5, 5, "0"}, {22, 5, "B"}}) == (Offset{1, 0}));
    BOOST_CHECK(!sure_move({{5, 5, "0"}, {23, 5, "b"}}));
    BOOST_CHECK(!sure_move({{5, 5, "0"}, {18, 18, "b"}}));
    BOOST_CHECK(sure_move({{1, 5, "0"}, {37, 5, "b"}}) == (Offset{1, 0}));
    BOOST_CHECK(!sure_move({{1, 5, "0"}, {37, 5, "b"}}, rule_sets[1]));
    BOOST_CHECK(sure_move({{5, 5, "0_Pb"}}) == Offset{});
}

BOOST_AUTO_TEST_CASE(in_the_original_the_first_of_four_equally_rich_masters_smells_furthest_and_the_last_least) {
    BOOST_CHECK(sure_move({{0, 0, "321"}, {3, 0, "0"}, {38, 0, "b"}}, rule_sets[1]) == (Offset{-1, 0}));
    BOOST_CHECK(sure_move({{0, 0, "0123____b"}}, rule_sets[1]) == (Offset{-1, 0}));
    BOOST_CHECK(!sure_move({{0, 0, "0123_____b"}}, rule_sets[1]));
}

BOOST_AUTO_TEST_CASE(beasts_bite_and_feed_the_bots_that_they_run_into) {
    for (const std::string& rule_set : rule_sets) {
        Driver bitten = scene({{5, 5, "0b"}}, {rule_set, "beasts_move=true"});
        wait_until(bitten, 8);
        BOOST_TEST(bot(bitten, 0).energy == 700);
        Driver fed = scene({{5, 5, "0B1"}}, {rule_set, "beasts_move=true"});
        wait_until(fed, 4);
        BOOST_TEST(bot(fed, 1).energy == 1200);
        BOOST_TEST(world_of(fed).beasts().empty());
    }
}

BOOST_AUTO_TEST_CASE(a_generated_board_grows_with_the_players_and_is_stocked_after_step_0) {
    for (const auto& [players, size] : {std::pair{1, 50}, {4, 85}, {6, 109}, {15, 146}, {16, 173}, {64, 200}}) {
        Driver match = generated(players);
        const Board& board = world_of(match).board();
        BOOST_TEST((board.width() == size && board.height() == size));
        match.play();
        BOOST_TEST(board.count('_') + board.count('W') + players == size * size);
        match.play();
        for (const auto& [kind, cells] : {std::pair{'P', 250}, {'p', 350}, {'B', 350}, {'b', 500}})
            BOOST_TEST(board.count(kind) == size * size / cells);
    }
    Driver full = generated(1, {"zugars=4000000"});
    wait_until(full, 2);
    BOOST_TEST(world_of(full).board().count('_') + world_of(full).board().count('p') == 0);
}

BOOST_AUTO_TEST_CASE(perimeters_and_shapes_have_their_sizes) {
    const auto walls = [](const Words& settings, std::uint32_t seed = 1) {
        return world_of(generated(1, settings, seed)).board().count('W');
    };
    BOOST_TEST(walls({"walls=0", "perimeter=none"}) == 0);
    BOOST_TEST(walls({"walls=0", "perimeter=closed"}) == 4 * 49);
    BOOST_TEST(walls({"walls=0", "height=61"}) == 4 * 13 + 4 * 20);
    std::map<int, int> sizes;
    for (std::uint32_t seed = 0; seed < 200; ++seed) ++sizes[walls({"walls=1", "perimeter=none"}, seed)];
    for (const int size : {3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 19}) BOOST_TEST(sizes.contains(size), size);
    BOOST_TEST(sizes.rbegin()->first == 19);
    BOOST_TEST(contains(complaint_of([] { return generated(2, {"walls=999999"}); }), "no room for the masters"));
}

BOOST_AUTO_TEST_CASE(a_mistake_in_a_map_is_named_with_its_line_and_column) {
    const std::string good = map_of({{0, 0, "0"}});
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {'\n' + map_of({{4, 2, "0x"}}), "line 4, column 6: unknown character 'x'"},
        {good + "  ___\n", "line 41, column 6: this row has 3 cells"},
        {good.substr(0, 39 * 41), "line 39, column 40: the map's height is 39"},
        {map_of({{0, 0, "0"}, {2, 3, "0"}}), "line 4, column 3: master 0 is on line 1 already"},
        {map_of({{0, 0, "01"}}), "line 1, column 2: master 1 has no player"},
        {map_of({}), "line 40, column 41: the map ends without master 0"},
        {"\n \n", "the map is empty"}};
    for (const auto& [map, message] : mistakes) BOOST_TEST(contains(complaint(map), message), complaint(map));
    BOOST_TEST(contains(complaint(good, 11), "10 players at most"));
    BOOST_TEST(complaint(good) == "accepted");
}

BOOST_AUTO_TEST_SUITE_END()
