// What a league stores of its entries, and who sees what on the pages that it publishes.

#include "tests/e2e/game_files.hpp"
#include "tests/e2e/hosts.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;
namespace fs = std::filesystem;

namespace {

void check_holds(const std::string& folder, const Words& wanted, const Words& unwanted) {
    const std::string text = unpacked_text_in(folder);
    for (const std::string& part : wanted) BOOST_TEST(contains(text, part), folder << " lacks " << part);
    for (const std::string& part : unwanted + Words{fs::current_path(), "arena play", "/arena-", "_file_of_"})
        BOOST_TEST(!contains(text, part), folder << " holds " << part);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(privacy, Scratch)

BOOST_AUTO_TEST_CASE(all_that_comes_from_standard_error_is_for_its_author) {
    new_8d({"--seed", "7654321"});
    for (const std::string name : {"ann", "bob"})
        write_file("_file_of_" + name + ".sh",
                   fmt::format("echo log_of_{0} $PWD >&2; echo '[PDATA] metric_of_{0} = 1' >&2\n"
                               "echo '[MARK] 0 0 0 0 0 0 0 0 red mark_of_{0}' >&2; sleep 0.1; {1}\n",
                               name, name == "ann" ? "exit 37" : "exec yes WAIT"));
    done({"add", "l", "_file_of_ann.sh", "_file_of_bob.sh", "--name", "ann", "--name", "bob", "--force"});
    write_file("entries/cleo/MyBot.c", "#error error_of_cleo\n");
    BOOST_TEST(league({"add", "l", fs::absolute("entries/cleo")}).code == 2);
    done({"run", "l", "--games", "2"});
    done({"publish", "l", "all", "--with-stderr"});
    done({"publish", "l", "site", "--with-stderr"});
    done({"publish", "l", "site", "--private", "own"});

    const Words of_ann{"log_of_ann", "metric_of_ann", "status 37"};
    const Words of_bob{"log_of_bob", "metric_of_bob"};
    check_holds("all", of_ann + of_bob, {});
    check_holds("site", {"ann crashed"}, of_ann + of_bob + Words{"mark_of", "error_of_cleo", "7654321"});
    const auto own = [](const std::string& name, const Words& wanted, const Words& unwanted) {
        const std::string text = unpacked_text_in("own/" + name);
        for (const std::string& part : wanted) BOOST_TEST(contains(text, part), name << " lacks " << part);
        for (const std::string& part : unwanted + Words{fs::current_path(), "arena play", "/arena-", "entries/"})
            BOOST_TEST(!contains(text, part), name << " holds " << part);
    };
    own("ann", of_ann + Words{"ownFault", "mark_of_ann"}, of_bob + Words{"error_of_cleo", "_file_of_bob"});
    own("bob", of_bob, of_ann + Words{"mark_of_ann", "_file_of_ann"});
    own("cleo", {"error_of_cleo"}, of_ann + of_bob);

    for (const Words& folders : {Words{"l/site"},
                                 {"site", "--private", "site/own"},
                                 {"site", "--private", "l/own"},
                                 {"own/ann", "--private", "own"}})
        BOOST_TEST(contains(league(Words{"publish", "l"} + folders).err, "may not lie inside"));
}

BOOST_AUTO_TEST_CASE(a_botwar_bots_log_and_marks_are_for_its_author) {
    done({"new", "l", "botwar", "--turns", "4", "--timeout", "30000"});
    write_file("ann.sh", "exec yes 'Log(text=log_of_ann)|MarkCell(position=1:1,color=#123457)|Say(text=hello_all)'\n");
    done({"add", "l", "ann.sh", "@forager"});
    done({"run", "l", "--games", "1"});
    done({"publish", "l", "site", "--private", "own"});
    const Words own{"log_of_ann", std::to_string(0x123457)};
    check_holds("site", {"hello_all"}, own);
    check_holds("own/ann", own, {});
    BOOST_TEST(!fs::exists("own/forager"));
}

BOOST_AUTO_TEST_CASE(a_solvers_cases_and_answers_are_for_its_author) {
    for (int number = 0; number < 12; ++number) write_file(fmt::format("g/in/{}", number), "hidden_case\n");
    write_file("g/c.game.toml", "protocol = 'solver'\ncases = 'in'\nreferee = 'echo Score = 1 {output}'\n");
    done({"new", "l", "g/c.game.toml"});
    for (const std::string name : {"ann", "bob"}) write_file(name + ".sh", "echo answer_of_" + name);
    done({"add", "l", "ann.sh", "bob.sh"});
    done({"run", "l"});
    done({"publish", "l", "site", "--private", "own"});
    check_holds("site", {"100.00"}, {"hidden_case", "answer_of", "replays/"});
    check_holds("own/ann", {"answer_of_ann"}, {"answer_of_bob"});
    BOOST_TEST(files_below("own/ann/replays").size() == 10U);

    const std::string page = "replays/" + fs::directory_iterator("own/ann/replays")->path().filename().string();
    const std::string ann = invite("ann");
    const std::string bob = invite("bob");
    const Served served("1");
    BOOST_TEST(served.get(ann + page).status == 200);
    BOOST_TEST(served.get(bob + page).status == 404);
    BOOST_TEST(served.get('/' + page).status == 404);
}

BOOST_AUTO_TEST_CASE(why_a_referee_failed_is_not_published) {
    const std::string game = game_with(R"(<STDIN>;
        print qq({"ask": [{"player": 0, "send": "go\\n"}, {"player": 1, "send": "go\\n"}]}\n);
        @said = <STDIN> =~ /\["(\d)\W/g;
        print "words_of_referee\n" if $said[0] > $said[1];
        print qq({"end": "said", "scores": [$said[0], $said[1]]}\n);)",
                                       "players = [2, 2]\n");
    done({"new", "l", game, "--timeout", "30000"});
    done({"add", "l", number_bot("one.sh", "1"), number_bot("two.sh", "2")});
    done({"run", "l", "--games", "2"});
    BOOST_TEST(contains(done({"show", "l", "--json"}), "Of the first, "));
    done({"publish", "l", "site"});
    check_holds("site", {"The referee failed in 1 of 2"}, {"Of the first", "words_of_referee"});
}

BOOST_AUTO_TEST_CASE(an_entry_that_was_left_out_is_not_tried_again_until_it_changes) {
    new_8d();
    const auto write_build = [](const std::string& end) {
        write_file("ann/build", fmt::format("date +%N; {}\n", end));
    };
    const auto add = [](const Words& flags = {}) {
        return boost::json::parse(league(Words{"add", "l", "ann", "--json"} + flags).out).at("entries").at(0);
    };
    write_file("ann/run", "exec yes WAIT\n");
    write_build("exit 1");
    const boost::json::value first = add();
    BOOST_TEST(text_at(first, "/outcome") == "left_out");
    BOOST_TEST(text_at(add(), "/reason") == text_at(first, "/reason"));
    BOOST_TEST(text_at(add({"--retry"}), "/reason") != text_at(first, "/reason"));
    write_build("exit 0");
    BOOST_TEST(boost::json::serialize(add()) == R"({"name":"ann","outcome":"joined","reason":"","version":"ann"})");
    BOOST_TEST(text_at(add(), "/outcome") == "unchanged");
}

BOOST_AUTO_TEST_SUITE_END()
