#include "support/json.hpp"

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

BOOST_AUTO_TEST_SUITE_END()
