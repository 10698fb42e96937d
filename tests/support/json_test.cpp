#include "support/json.hpp"
#include "support/json_members.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

#include <random>

BOOST_AUTO_TEST_SUITE(json_text)

BOOST_AUTO_TEST_CASE(every_number_is_read_back_exactly) {
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const double number = trial == 0 ? 0.9948195629497427 : std::generate_canonical<double, 53>(random);
        json::error_code error;
        BOOST_REQUIRE(json::parse(json::to_text(json::array{number}), error).at(0) == number);
    }
}

BOOST_AUTO_TEST_CASE(text_after_the_value_is_an_error) {
    json::error_code error;
    BOOST_TEST(json::parse(R"({"a":"\u00e9"} )", error).at("a").as_string() == "é");
    json::parse("{} x", error);
    BOOST_TEST(error.failed());
}

BOOST_AUTO_TEST_CASE(damaged_text_has_the_value_or_the_error_that_boost_gives_it) {
    const std::string sound =
        R"({"a":[1,-2,0.5,18446744073709551615,true,null,{}],"\u0061":"x\ny","b":"é","":{"b":[]},)"
        R"("a key of more than 16 bytes":")" +
        std::string(5000, 'x') + R"(\t","b":"\"","c":""})";
    const std::string_view strays = "\"\\{}[],:1 \x01\xc3";
    std::mt19937 random(1);
    json::Flat flat;
    for (int trial = 0; trial < 1000; ++trial) {
        std::string text = sound;
        if (trial > 0) text[(text.size() - 25 + random() % 150) % text.size()] = strays[random() % strays.size()];
        json::error_code error;
        json::error_code boosts_error;
        const json::Node* const root = flat.parse(text, error);
        const json::value boosts = boost::json::parse(text, boosts_error);
        BOOST_REQUIRE_EQUAL(error.message(), boosts_error.message());
        if (error) continue;
        BOOST_REQUIRE(json::to_value(*root) == boosts);
        const json::Members members(root);
        json::object visited;
        members.for_each([&](const json::Node& member) {
            BOOST_REQUIRE(members[member.key()] == &member);
            BOOST_REQUIRE(visited.emplace(member.key(), json::to_value(member)).second);
        });
        BOOST_REQUIRE(visited == boosts);
        BOOST_REQUIRE(members["missing"] == nullptr);
    }
}

BOOST_AUTO_TEST_SUITE_END()
