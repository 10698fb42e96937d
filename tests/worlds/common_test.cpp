#include "tests/harness/bad_input.hpp"
#include "worlds/exchange_report.hpp"
#include "worlds/random.hpp"
#include "worlds/settings.hpp"

#include <fmt/ranges.h>

#include <boost/test/unit_test.hpp>

using testing::complaint_of;

namespace {

struct SomeSettings {
    using Type = worlds::SettingSpec::Type;
    std::vector<worlds::SettingSpec> specs{{"size", Type::integer, "auto", 2, 9, {"auto"}},
                                           {"share", Type::real, 0.5, 0, 1},
                                           {"moving", Type::boolean, true},
                                           {"edge", Type::word, "open", 0, 0, {"none", "open", "closed"}}};
    worlds::Settings settings{specs};

    std::string set(std::string_view key, std::string_view value) {
        return complaint_of([&] { settings.parse(key, value); });
    }
    std::string load(std::string_view text) {
        return complaint_of([&] { settings.parse_toml(text, "my.toml"); });
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(game_settings, SomeSettings)

BOOST_AUTO_TEST_CASE(keys_and_values_are_read_in_any_case_and_with_spaces_around_them) {
    settings.parse(" SIZE ", " 9 ");
    settings.parse("share", ".25");
    settings.parse("Moving", "FALSE");
    settings.parse("edge", "Closed");
    BOOST_TEST(settings.integer("size") == 9);
    BOOST_TEST(settings.real("share") == 0.25);
    BOOST_TEST(!settings.boolean("moving"));
    BOOST_TEST(settings.word("edge") == "closed");
}

BOOST_AUTO_TEST_CASE(a_bad_key_or_value_is_refused_with_the_valid_ones) {
    BOOST_TEST(set("sise", "3") == "unknown setting 'sise'; did you mean 'size'? Valid: size, share, moving, edge");
    BOOST_TEST(set("moving", "1") == "moving must be true or false, not '1'");
    BOOST_TEST(set("edge", "round") == "edge must be none, open or closed, not 'round'");
    for (const std::string value : {"1", "10", "2.5", "", "3x", "99999999999999999999"})
        BOOST_TEST(set("size", value) == "size must be a whole number, 2 to 9 or auto, not '" + value + "'");
    for (const std::string value : {"nan", "inf", "-0.1", "0,5", "50%"})
        BOOST_TEST(set("share", value) == "share must be a number, 0 to 1, not '" + value + "'");
}

BOOST_AUTO_TEST_CASE(a_word_for_a_number_is_settled_by_the_game) {
    BOOST_TEST(settings.settle("size", 4) == 4);
    BOOST_TEST(settings.settle("size", 5) == 4);
}

BOOST_AUTO_TEST_CASE(a_file_gives_settings_of_every_type) {
    BOOST_TEST(load("\xef\xbb\xbfSize = 3\r\n\r\nshare = 1 # all\r\nmoving = false\r\nedge = 'none'") == "accepted");
    BOOST_TEST(settings.integer("size") == 3);
    BOOST_TEST(settings.real("share") == 1.0);
    BOOST_TEST(!settings.boolean("moving"));
    BOOST_TEST(settings.word("edge") == "none");
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_refused_with_its_line) {
    BOOST_TEST(load("\nshare = 2") == "my.toml:2: share must be a number, 0 to 1, not '2'");
    BOOST_TEST(load("share = [1]") == "my.toml:1: share must be a number, 0 to 1, not '[...]'");
    BOOST_TEST(load("SIZE = 3\nsize = 4") == "my.toml:2: size is given twice");
    BOOST_TEST(load("\n\nsize: 3").starts_with("my.toml:3:5: "));
}

BOOST_AUTO_TEST_CASE(a_file_that_nests_without_end_is_refused) {
    const std::string too_many = "my.toml: a file may hold at most 10000 dots";
    const auto repeated = [](const std::string& text, int times) {
        return fmt::to_string(fmt::join(std::vector(times, text), ""));
    };
    BOOST_TEST(load(repeated("a.", 10'000) + "a = 1").starts_with("my.toml:1: unknown setting 'a'"));
    BOOST_TEST(load(repeated("a.", 10'001) + "a = 1") == too_many);
    BOOST_TEST(load("a = " + repeated("[\n{" + repeated("a.", 1000) + "a = ", 120) + "1" + repeated("}]", 120)) ==
               too_many);
    BOOST_TEST(load("a = " + std::string(100'000, '[')).starts_with("my.toml:1:"));
}

BOOST_AUTO_TEST_CASE(text_that_breaks_the_parsers_assumptions_is_refused) {
    for (const char* text : {"[# a", "[[# a", "[=]", "a = 1é", "В = 2"})
        BOOST_TEST(load(text).starts_with("my.toml:1:"), text);
}

BOOST_AUTO_TEST_CASE(a_file_with_lists_of_ever_new_names_is_refused) {
    std::string same;
    std::string different;
    for (int list = 0; list < 2000; ++list) {
        same += fmt::format("[[a]] # {}\n", list);
        different += fmt::format(" [[']]{}']]\n", list);
    }
    BOOST_TEST(load(same).starts_with("my.toml:1: unknown setting 'a'"));
    BOOST_TEST(load(different) == "my.toml: a file may hold at most 1000 different [[names]]");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_shuffle_gives_every_order_about_equally_often) {
    worlds::Random random(1);
    std::map<std::vector<int>, int> counts;
    for (int round = 0; round < 6000; ++round) {
        std::vector order{0, 1, 2};
        random.shuffle(order);
        ++counts[order];
    }
    BOOST_TEST(counts.size() == 6U);
    for (const auto& [order, count] : counts) BOOST_TEST(std::abs(count - 1000) < 120);
}

BOOST_AUTO_TEST_CASE(a_flood_of_refusals_is_counted_whole_but_explained_only_at_its_start) {
    worlds::ExchangeReport report(1);
    report.narrate(true);
    for (int count = 0; count < 500; ++count) report.refuse(0, fmt::format("\x1b{}", count), "no");
    BOOST_TEST(report.refusals(0).count == 500);
    BOOST_TEST(report.refusals(0).first == "\\x1b0: no");
    BOOST_TEST(report.events().size() == 20U);
    report.clear();
    report.refuse(0, "again", "no");
    BOOST_TEST(report.refusals(0).first == "");
}
