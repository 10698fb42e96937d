#include "protocol/eight_d.hpp"

#include <boost/test/unit_test.hpp>

using namespace protocol::eight_d;

namespace {

std::string understood(std::string_view line) { return format_command(parse_command(line)); }

bool malformed(std::string_view line) { return std::holds_alternative<Malformed>(parse_command(line)); }

} // namespace

BOOST_AUTO_TEST_SUITE(eight_d_wire)

BOOST_AUTO_TEST_CASE(every_command_survives_the_wire_in_every_direction) {
    for (int index = 0; index < direction_count; ++index) {
        const Direction aim{index};
        BOOST_CHECK(parse_direction(aim.name()) == aim);
        BOOST_TEST(aim.name() == fmt::format("{}{}", axis_letter(aim.axis()), aim.sign() > 0 ? '+' : '-'));
        for (const Command& command : std::vector<Command>{Move{aim}, Attack{aim}, Look{aim}, Place{aim, "a"}, Wait{}})
            BOOST_TEST(understood(format_command(command)) == format_command(command));
    }
}

BOOST_AUTO_TEST_CASE(letter_case_spaces_and_tabs_do_not_matter) {
    BOOST_TEST(understood(" \tmOvE \t p- \t") == "MOVE P-");
    BOOST_TEST(understood(" wait ") == "WAIT");
    BOOST_TEST(understood(" \t") == "WAIT");
    BOOST_TEST(understood(" placeFlag\ti+ ") == "PLACEFlag I+");
}

BOOST_AUTO_TEST_CASE(a_label_is_all_that_lies_between_place_and_the_last_gap) {
    for (const std::string& label : {std::string(), std::string(" a=b J- \xff"), std::string(max_label_bytes, 'x')}) {
        const std::string line = "PLACE" + label + " I+";
        BOOST_TEST(std::get<Place>(parse_command(line)).label == label);
    }
    BOOST_TEST(malformed("PLACE" + std::string(max_label_bytes + 1, 'x') + " I+"));
}

BOOST_AUTO_TEST_CASE(anything_else_is_malformed) {
    for (const char* line : {"MOVE", "I+", "MOVEI+", "MOVE I", "MOVE H+", "MOVE q-", "MOVE I +", "MOVE I+ J+",
                             "WAIT I+", "MOVES I+", "PLACE", "PLACEI+", "PLACE flag", "MOVE \xe9+", "FLY I+"})
        BOOST_TEST(malformed(line), line);
}

BOOST_AUTO_TEST_CASE(a_request_survives_the_wire_and_a_broken_one_is_not_taken) {
    Request request{.health = 0};
    request.environs[0] = Air{};
    request.environs[3] = Block{"HEALTH=1"};
    request.environs[15] = SeenBot{63, 1'000'025};
    std::string text;
    append_request(text, request);
    BOOST_TEST(text == "ENVIRONS\nI+=A\nJ-=BHEALTH=1\nP-=-BOT TEAM 63 HEALTH 1000025\nSTATS\nHEALTH=0\n");
    BOOST_CHECK(parse_request(text) == request);
    for (std::size_t size = 0; size + 1 < text.size(); ++size) BOOST_TEST(!parse_request(text.substr(0, size)));
}

BOOST_AUTO_TEST_SUITE_END()
