#include "protocol/halite.hpp"
#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>

#include <random>
#include <sstream>

using namespace protocol::halite;
using testing::contains;

namespace {

std::vector<Command> commands_of(std::string_view line) {
    std::vector<Command> commands;
    for (std::string_view text; const auto command = take_command(line, text);) commands.push_back(*command);
    return commands;
}

bool is_faulty(std::string_view line) {
    return std::ranges::any_of(commands_of(line), [](Command each) { return std::holds_alternative<Malformed>(each); });
}

const Init small_init{{4'000'000'000, 48, 425, 400}, 1, {{0, 1}, {2, 1}}, {3, 2}, {1, 20, 300, 0, 5, 0}};
const Frame small_frame{7, {{900, {{3, {1, 2}, 45}}, {{0, {5, 6}}}}, {0, {}, {}}}, {{{1, 2}, 80}}};

} // namespace

BOOST_AUTO_TEST_SUITE(halite_protocol)

BOOST_AUTO_TEST_CASE(the_opening_has_constants_without_spaces_and_rows_that_end_in_one) {
    std::string text;
    append_init(text, small_init);
    const std::string constants = text.substr(0, text.find('\n'));
    BOOST_TEST(text.substr(constants.size()) == "\n2 1\n0 0 1\n1 2 1\n3 2\n1 20 300 \n0 5 0 \n");
    BOOST_TEST(!contains(constants, " "));
    BOOST_TEST(testing::occurrences(constants, ":") == 32U);
    BOOST_TEST(constants.ends_with(R"("game_seed":4000000000,"map_height":2,"map_width":3})"));
    for (const char* pair : {R"("DEFAULT_MAP_WIDTH":48,)", R"("MAX_TURNS":425,)", R"("MIN_TURNS":400,)"})
        BOOST_TEST(contains(constants, pair), pair);
}

BOOST_AUTO_TEST_CASE(a_frame_lists_each_players_ships_and_dropoffs_and_then_the_marked_cells) {
    std::string text;
    append_frame(text, small_frame);
    BOOST_TEST(text == "7\n0 1 1 900\n3 1 2 45\n0 5 6\n1 0 0 0\n1\n1 2 80\n");
}

BOOST_AUTO_TEST_CASE(messages_are_read_back_and_one_that_is_cut_short_is_not) {
    std::string text;
    append_init(text, small_init);
    append_frame(text, small_frame);
    std::istringstream whole(text);
    BOOST_CHECK(read_init(whole) == small_init);
    BOOST_CHECK(read_frame(whole, 2) == small_frame);
    BOOST_CHECK(!read_frame(whole, 2));
    for (std::size_t length = 0; length <= text.rfind(' '); ++length) {
        std::istringstream cut(text.substr(0, length));
        BOOST_TEST(!(read_init(cut) && read_frame(cut, 2)), length);
    }
}

BOOST_AUTO_TEST_CASE(a_message_with_a_position_off_the_map_or_an_impossible_amount_is_not_read) {
    const Init init{.shipyards = {{0, 0}}, .map = {3, 2}};
    const auto frame_is_read = [&](const std::string& text) {
        std::istringstream input(text);
        return read_frame(input, init).has_value();
    };
    BOOST_TEST(frame_is_read("7  0 1 1 900  3 2 1 45  0 2 1  1  2 1 80"));
    BOOST_TEST(frame_is_read("7  0 -2147483648 -2147483648 900  -2147483648"), "a count below zero is none");
    for (const char* text : {"7  0 1 0 900  3 3 1 45  0", "7  0 0 1 900  0 2 2  0", "7  0 0 0 900  1  -1 1 80",
                             "7  0 1 0 900  3 2 1 -1  0", "7  0 0 0 9223372036854775807  0", "-7  0 0 0 900  0"})
        BOOST_TEST(!frame_is_read(text), text);

    const auto init_is_read = [](const std::string& text) {
        std::istringstream input("{}\n" + text);
        return read_init(input).has_value();
    };
    BOOST_TEST(init_is_read("1 0  0 1 0  2 1  5 6"));
    for (const char* text : {"1 0  0 2 0  2 1  5 6", "1 0  0 1 0  2 1  5 9223372036854775807"})
        BOOST_TEST(!init_is_read(text), text);
}

BOOST_AUTO_TEST_CASE(commands_are_read_by_character_with_any_white_space_or_none) {
    const std::vector<Command> expected{Spawn{}, Move{3, Direction::north}, Construct{12}};
    for (const char* line : {"g m 3 n c 12", "gm3nc12", " \tg\vm +3\fn c 0012 \r"})
        BOOST_TEST((commands_of(line) == expected), line);
    BOOST_TEST(commands_of(" \r").empty());
}

BOOST_AUTO_TEST_CASE(an_unknown_letter_or_an_unfinished_move_is_malformed) {
    for (const char* line : {"x", "G", "m 3 N", "m 3 north", "m 3", "m n", "m", "m 99999999999999999999 n", "g, g"})
        BOOST_TEST(is_faulty(line), line);
}

BOOST_AUTO_TEST_CASE(a_construct_with_no_id_drops_the_rest_of_the_line) {
    BOOST_CHECK(commands_of("g c x m 3 n") == std::vector<Command>{Spawn{}});
}

BOOST_AUTO_TEST_CASE(any_commands_survive_being_written_and_read) {
    std::mt19937_64 random(1);
    std::vector<Command> commands;
    for (int count = 0; count < 200; ++count) {
        const auto id = static_cast<ShipId>(random()) >> random() % 64;
        const std::array<Command, 3> kinds{Spawn{}, Construct{id}, Move{id, Direction{"nsewo"[random() % 5]}}};
        commands.push_back(kinds[random() % kinds.size()]);
    }
    BOOST_CHECK(commands_of(format_commands(commands)) == commands);
}

BOOST_AUTO_TEST_CASE(a_name_is_cut_to_thirty_bytes_before_it_loses_its_carriage_returns) {
    BOOST_TEST(parse_name("a\rb" + std::string(40, 'c')) == "ab" + std::string(27, 'c'));
}

BOOST_AUTO_TEST_CASE(steps_and_distances_wrap_at_the_edges) {
    const Torus map{8, 6};
    BOOST_CHECK((map.stepped({0, 0}, Direction::north) == Position{0, 5}));
    BOOST_CHECK((map.stepped({7, 2}, Direction::east) == Position{0, 2}));
    BOOST_TEST(map.distance({0, 0}, {7, 4}) == 3);
    for (int cell = 0; cell < map.cells(); ++cell)
        for (const Direction heading : headings)
            BOOST_TEST(map.distance(map.position(cell), map.stepped(map.position(cell), heading)) == 1);
}

BOOST_AUTO_TEST_SUITE_END()
