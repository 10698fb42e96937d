#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/botwar/player.hpp"
#include "bots/behaviours/limits.hpp"
#include "tests/bots/behaviours/toy.hpp"
#include "tests/harness/bad_input.hpp"
#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>

using namespace toy;

namespace {

constexpr const char* loaf = "[loaf]\nactions = 'idle'\n";

void expect_refusal(const Files& files, std::string_view start, std::string_view advice) {
    const std::string complaint = testing::complaint_of([&] { load(files); });
    BOOST_TEST((complaint.starts_with(start) && testing::contains(complaint, advice)), advice << " in: " << complaint);
}

std::string numbered(std::size_t count, std::string_view format) {
    std::string text;
    for (std::size_t index = 0; index < count; ++index) text += fmt::format(fmt::runtime(format), index);
    return text;
}

} // namespace

BOOST_AUTO_TEST_SUITE(behaviour_loader)

BOOST_AUTO_TEST_CASE(a_wrong_line_is_refused_with_its_file_its_number_and_a_suggestion) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"require = 'wood'", "did you mean 'requires'?"},
        {"weight = 3", "unknown key 'weight'"},
        {"capacity = '3'", "without quotes"},
        {"capacity = -1", "0 to 1000000000"},
        {"requires = [3]", "must be text in quotes"},
        {"requires = 'wod > 3'", "did you mean 'wood'?"},
        {"requires = 'wöod'", "unknown fact 'wöod'; did you mean 'wood'?"},
        {"requires = 'wood = 3'", "write =="},
        {"requires = 'wood => 3'", "unknown comparison '=>'"},
        {"requires = 'wood >'", "expected a fact or a number at the end"},
        {"requires = 'wood 3'", "expected a comparison"},
        {"requires = 'wood or'", "expected a fact or a number at the end"},
        {"requires = 'wood or and axe'", "expected a fact or a number, not 'and'"},
        {"requires = '(wood or axe'", "a '(' has no ')' after it"},
        {"requires = 'wood) or (axe'", "a ')' has no '(' before it"},
        {"requires = '[wood or axe]'", "only round brackets"},
        {"requires = '()'", "expected a fact or a number, not ')'"},
        {"requires = '(wood axe)'", "'or' or ')', not 'axe'"},
        {"requires = '(wood = 3)'", "write =="},
        {"requires = '(wood or axe) > 1'", "in this number, not 'or'"},
        {"requires = '(((((((((((((((((wood)))))))))))))))))'", "at most 16 deep"},
        {"setup = 'axe or coin'", "nothing produces"},
        {"requires = 'wood > 1.2.3'", "'1.2.3' is not a number"},
        {"requires = 'wood > 99999999999'", "is not a number from 0 to"},
        {"requires = ''", "expected a fact"},
        {"requires = 'camp'", "write 'at camp'"},
        {"requires = 'tree'", "write 'sees tree'"},
        {"requires = 'at kamp'", "did you mean 'camp'?"},
        {"requires = 'distance camp'", "expected 'to', not 'camp'"},
        {"requires = 'units doing lof'", "did you mean 'loaf'?"},
        {R"(requires = "\u001b[2J")", "\\x1b"},
        {"reactive = 'jmp 3'", "did you mean 'jump'?"},
        {"reactive = 'jump if wood'", "expected a number"},
        {"reactive = 'get'", "expected one of wood, axe"},
        {"reactive = 'idle 3'", "expected 'until', 'if' or the end"},
        {"reactive = 'go to camp'", "move 'go to' and 'until' to actions"},
        {"reactive = 'set wood to 1'", "already a fact"},
        {"reactive = 'set n = 1'", "expected 'to'"},
        {"setup = 'axe'", "nothing produces \"axe\"; add a resolver"},
        {"setup = 'not at camp'", "nothing produces"},
        {"[LOAF]", "there twice"},
        {"['two words']", "cannot be a name"},
        {"[empty]", "does nothing"},
        {"[[job]]", "write [job], not [[job]]"},
        {"actions = 'idle'", "actions"},
    };
    for (const auto& [line, advice] : mistakes)
        expect_refusal({.bots = loaf + std::string(line)}, "t.bots.toml:3:", advice);
    expect_refusal({.bots = "[a]\nactions = [\n'idle',\n'idel',\n]"}, "t.bots.toml:4:", "did you mean 'idle'?");
    expect_refusal({.bots = "actions = 'idle'"}, "t.bots.toml:1:", "below a heading");
    expect_refusal({.bots = "# Soon."}, "t.bots.toml:1:", "there is no activity");
}

BOOST_AUTO_TEST_CASE(the_files_beside_it_are_checked_too) {
    expect_refusal({loaf, "\n[buy]\nactions = 'idle'"}, "t.setups.toml:2:", "say what it produces");
    expect_refusal({loaf, "[buy]\ncapacity = 1"}, "t.setups.toml:2:", "unknown key 'capacity'");
    expect_refusal({loaf, "[buy]\nproduces = 'axe'\nsetup = 'axe < 0'"}, "t.setups.toml:3:", "nothing produces");
    expect_refusal({loaf, "", "[fly]\nactions = 'idle'\nproduces = 'axe'"}, "t.shortcuts.toml:3:", "at AREA");
    expect_refusal({loaf, "", "[fly]\nactions = 'idle'\nproduces = 'at camp or axe'"},
                   "t.shortcuts.toml:3:", "at AREA");
    const std::pair<const char*, const char*> mistakes[] = {
        {"edges = [{ from = 'home', to = 'hom' }]", "did you mean 'home'?"},
        {"edges = [{ from = 'home' }]", "'to' is missing"},
        {"edges = [{ from = 'home', to = [] }]", "must name a place"},
        {"edges = [{ from = 'home', to = 'home', cost = 0 }]", "1 to"},
        {"edges = [{ from = 'home', to = 'home', both_ways = 'yes' }]", "true or false"},
        {"[edges]", "[[edges]]"},
        {"[[edge]]", "did you mean 'edges'?"},
        {"places.well = [1, 2]", "a place is written like"},
        {"places.well = { at = [1] }", "two numbers"},
        {"places.well = { at = [1, 5000] }", "-4096 to 4096"},
        {"places.well = { at = [1, 2], tags = 'home' }", "already a place"},
        {"places.camp = { at = [1, 2] }", "already an area"},
        {"places.tree = { at = [1, 2] }", "already a thing"},
    };
    for (const auto& [line, advice] : mistakes)
        expect_refusal({.bots = loaf, .map = fmt::format("places.home = {{ at = [0, 0] }}\n{}", line)},
                       "t.nav-edges.toml:2:", advice);
}

BOOST_AUTO_TEST_CASE(input_past_a_limit_is_refused) {
    expect_refusal({.bots = loaf + std::string(1 << 20, '\n')}, "t.bots.toml", "1 MiB");
    BOOST_TEST(load({.bots = numbered(256, "a{}.actions = 'idle'\n")}).activities.size() == 256U);
    expect_refusal({.bots = numbered(257, "a{}.actions = 'idle'\n")}, "t.bots.toml:257:", "at most 256");
    expect_refusal({.bots = numbered(65, "a{0}.actions = 'set v{0} to 1'\n")}, "t.bots.toml:65:", "64 variables");
    expect_refusal({.bots = "a.actions = [" + numbered(33, "'wait {}',") + "]"}, "t.bots.toml:1:", "at most 32");
    expect_refusal({.bots = "a.actions = 'wait 1" + numbered(99, "+{}") + "'"}, "t.bots.toml:1:", "200 bytes");
    expect_refusal({.bots = "a = " + std::string(5000, '[')}, "t.bots.toml:1:", "depth");
    expect_refusal({.bots = loaf, .map = numbered(257, "places.p{}.at = [0, 0]\n")}, "t.nav-edges.toml:257:", "256");
    const auto all_pairs = [](std::string_view keys) {
        return numbered(32, "places.p{}.at = [0, 0]\n") +
               fmt::format("edges = [{{ from = [{0}], to = [{0}], {1} }}]", numbered(32, "'p{}',"), keys);
    };
    BOOST_TEST(load({.bots = loaf, .map = all_pairs("cost = 1")}).edges.size() == limits::edges);
    expect_refusal({.bots = loaf, .map = all_pairs("both_ways = true")}, "t.nav-edges.toml:33:", "1024 edges");
    expect_refusal({.bots = loaf, .map = all_pairs("actions = [" + numbered(5, "'wait {}',") + "]")},
                   "t.nav-edges.toml:33:", "4096 conditions and actions");
}

BOOST_AUTO_TEST_CASE(letter_case_spacing_and_windows_marks_change_nothing) {
    const std::string clean = Game({.bots = "[go-on]\nactions = ['get wood until wood >= 2', 'wait 2']"}).run(4);
    BOOST_TEST(clean == "get wood < go-on *2\nwait 2 < go-on *2\n");
    BOOST_TEST(Game({.bots = "\xef\xbb\xbf[Go-On]\r\n\r\nACTIONS = [' Get  Wood\tUNTIL wood>=2', 'Wait\u00a02 ']\r\n"})
                   .run(4) == clean);
}

BOOST_AUTO_TEST_CASE(a_damaged_bundled_bot_is_refused_or_loads_but_never_crashes) {
    const Sources whole = embedded_sources("botwar/swarm");
    const Vocabulary& words = bots::behaviours::botwar::adapter().vocabulary;
    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < 500; ++round) {
        Sources sources = whole;
        std::string& text = (sources.*source_kinds[random() % source_kinds.size()].source).text;
        const std::string piece = text.substr(random() % text.size(), random() % 9);
        const std::size_t at = random() % text.size();
        text.replace(at, random() % 9, piece);
        const std::string complaint = testing::complaint_of([&] { load_definition(sources, words); });
        if (complaint == "accepted") continue;
        BOOST_TEST(complaint.starts_with("bots/botwar/swarm."), complaint);
        ++refused;
    }
    BOOST_TEST(refused > 100);
}

BOOST_AUTO_TEST_SUITE_END()
