#include "tests/harness/play.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

namespace testing {

boost::json::value arena_json(const Words& arguments) {
    Words with_flag = arguments;
    with_flag.insert(with_flag.begin() + (arguments[0] == "league" ? 2 : 1), "--json");
    const Finished finished = run_arena(with_flag);
    BOOST_TEST_REQUIRE(finished.code == 0, "exit " << finished.code << ": " << finished.err);
    return boost::json::parse(finished.out);
}

std::string text_at(const boost::json::value& value, std::string_view pointer) {
    return std::string(value.at_pointer(pointer).as_string());
}

double number_at(const boost::json::value& value, std::string_view pointer) {
    return value.at_pointer(pointer).to_number<double>();
}

Words game_names() {
    const boost::json::value listing = arena_json({"games"});
    Words names;
    for (const boost::json::value& game : listing.at("games").as_array()) names.push_back(text_at(game, "/name"));
    BOOST_TEST_REQUIRE(!names.empty());
    return names;
}

Words bundled_bots_of(const std::string& game) {
    const boost::json::value description = arena_json({"games", game});
    Words bots;
    for (const boost::json::value& bot : description.at("bots").as_array()) bots.push_back('@' + text_at(bot, "/name"));
    BOOST_TEST_REQUIRE(!bots.empty());
    return bots;
}

std::string refusal_of(const Words& arguments) {
    const Finished finished = run_arena(arguments);
    BOOST_TEST(finished.code == 2, "exit " << finished.code << " of " << fmt::to_string(fmt::join(arguments, " ")));
    BOOST_TEST(finished.out == "");
    return finished.err;
}

std::string mock_bot(std::string_view flags) {
    return fmt::format("perl '{}/tests/harness/mock_bot.pl' {}", ARENA_SOURCE_DIR, flags);
}

bool is_gone(pid_t pid) {
    const std::string stat = read_file(fmt::format("/proc/{}/stat", pid));
    return stat.empty() || stat[stat.rfind(')') + 2] == 'Z';
}

} // namespace testing
