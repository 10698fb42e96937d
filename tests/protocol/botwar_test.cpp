#include "protocol/botwar.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

using namespace protocol::botwar;

namespace {

std::string written(const Command& command) {
    std::string answer;
    append_command(answer, command);
    return answer;
}

} // namespace

BOOST_AUTO_TEST_SUITE(botwar_protocol)

BOOST_AUTO_TEST_CASE(commands_have_defaults_and_ignore_what_they_do_not_use) {
    const std::map<std::string, std::string> meanings{
        {"Move()", "Move(direction=0:0)"},
        {"Move(direction=x,,=3,speed=9,direction=+5:-7=8)", "Move(direction=5:-7)"},
        {"Spawn(time=3,a=b)", "Spawn(direction=1:1,energy=100,a=b)"},
        {"Set(a,=b,c= d)", "Set(a=,c= d)"},
        {"Explode()", "Explode(size=5)"},
        {"Status()", "Status(text=?!?)"},
        {"Say(text=:))", "Say(text=:))"},
        {"Log()", "Log(text=)"},
        {"MarkCell(color=red)", "MarkCell(position=0:0,color=#8888ff)"},
        {"DrawLine()", "DrawLine(from=0:0,to=0:0,color=#cccccc)"}};
    for (const auto& [piece, meaning] : meanings) BOOST_TEST(written(parse_command(piece)) == meaning);
}

BOOST_AUTO_TEST_CASE(a_bad_shape_number_pair_or_opcode_is_malformed) {
    for (const char* piece : {"Move", "Move(", "Move() ", " Move()", "move()", "Say(text=(a))", "()", "Explode(size=)",
                              "Explode(size=1.5)", "Spawn(energy=2147483648)", "Move(direction=1)",
                              "Move(direction=1:2:3)", "Move(direction=1: 2)", "DrawLine(to=a:b)"})
        BOOST_TEST(std::holds_alternative<Malformed>(parse_command(piece)), piece);
}

BOOST_AUTO_TEST_CASE(the_short_cut_for_a_plain_move_changes_no_meaning) {
    std::mt19937 random(1);
    int moves = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string rest = "-1:-0)";
        for (auto changes = random() % 3; changes > 0; --changes)
            rest.replace(random() % rest.size(), random() % 2, random() % 2, "09/:-+),( "[random() % 10]);
        const std::string piece = "Move(direction=" + rest;
        const Command command = parse_command(piece);
        BOOST_REQUIRE_EQUAL(written(command), written(parse_command("Move(,direction=" + rest)));
        moves += int(std::holds_alternative<Move>(command));
    }
    BOOST_TEST((moves > 1000 && moves < 4000));
}

BOOST_AUTO_TEST_CASE(random_commands_and_messages_survive_a_round_trip) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937_64 random(seed);
        const auto number = [&] { return static_cast<std::int64_t>(random()) >> random() % 64; };
        const auto pair = [&] { return Offset{static_cast<int>(number()), static_cast<int>(number())}; };
        std::string bytes(random() % 20, ' ');
        for (char& byte : bytes) byte = static_cast<char>(random());
        const std::string text = wire_text(bytes);
        const auto colour = static_cast<Rgb>(random() >> 40);
        for (const Command& command :
             std::vector<Command>{Move{pair()}, Spawn{pair(), pair().x, text, {{"k", text}}},
                                  Set{{{"k", text}, {"l", ""}}}, Explode{pair().x}, Status{text}, Log{text}, Say{text},
                                  MarkCell{pair(), colour}, DrawLine{pair(), pair(), colour}, Nop{}}) {
            const std::string piece = written(command);
            BOOST_TEST(parse_command(piece).index() == command.index());
            BOOST_TEST(written(parse_command(piece)) == piece);
        }

        std::string line;
        const auto echo = [&]<typename Sent>(const Sent& message) {
            line.clear();
            append_message(line, message);
            BOOST_TEST(line.find('\n') == line.size() - 1);
            line.pop_back();
            return std::get<Sent>(parse_message(line).value());
        };
        const Welcome welcome{text, number(), number()};
        BOOST_CHECK(echo(welcome) == welcome);
        const Goodbye goodbye{number()};
        BOOST_CHECK(echo(goodbye) == goodbye);
        const React sent{number(), text, number(), number(), number(), pair(), pair(), "_M?", ",a=b"};
        const auto fields = [](const React& react) {
            return std::tuple(react.generation, react.name, react.time, react.energy, react.slaves, react.master,
                              react.collision, react.view, find_value(react.properties, "a"));
        };
        BOOST_CHECK(fields(echo(sent)) == fields(sent));
    }
}

BOOST_AUTO_TEST_SUITE_END()
