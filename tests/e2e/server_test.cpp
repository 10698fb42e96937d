// `arena league invite` and `arena league run --serve`.

#include "support/descriptor.hpp"
#include "tests/e2e/browser.hpp"
#include "tests/e2e/game_files.hpp"
#include "tests/e2e/hosts.hpp"
#include "tests/harness/sandbox.hpp"

#include <boost/test/unit_test.hpp>
#include <fcntl.h>

using namespace testing;
using boost::unit_test::precondition;
namespace fs = std::filesystem;

namespace {

constexpr const char* idle = "exec yes WAIT\n";

void hand_in(Browser& browser, const std::string& file, const std::string& then_shown) {
    browser.step({{"choose", {"#file", file}}});
    browser.click("#hand-in");
    browser.step({{"until", "document.querySelector('#attempts li')?.innerText.includes(`" + then_shown + "`)"}});
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(server, Scratch)

BOOST_AUTO_TEST_CASE(it_serves_the_site_and_nothing_else_and_takes_no_upload_without_a_sandbox) {
    new_8d();
    done({"add", "l", "@walker", "@hunter"});
    const std::string old = invite("ann");
    BOOST_TEST(old.size() == 36U);
    const Served served;
    BOOST_TEST(served.get(old).status == 200);
    const std::string link = invite("ann");
    BOOST_TEST(!contains(read_file("l/invitations.json"), link.substr(3, 32)));
    for (const std::string& path : Words{"/", "/index.html?x", "/bots/walker.html", link})
        BOOST_TEST(served.get(path).status == 200, path);
    for (const std::string& path :
         Words{old, "/u//", "/u/", "/league.toml", "/invitations.json", "/bots/../league.toml",
               "/replays/%2e%2e/league.toml", "/%", link + "standings.json", "*"})
        BOOST_TEST(served.get(path).status == 404, path);
    BOOST_TEST(contains(served.get(link.substr(0, 35)).head, "Location: " + link.substr(3)));
    BOOST_TEST(served.ask("POST /").status == 405);
    BOOST_TEST(served.ask("HEAD /").body.empty());
    BOOST_TEST(served.exchange("\x16\x03\x01 no HTTP\r\n\r\n").status == 0);
    BOOST_TEST(served.put("/bot.sh", idle).status == 404);
    const Served::Answer refusal = served.put(link + "bot.sh", idle);
    BOOST_TEST((refusal.status == 403 && contains(refusal.body, "--sandbox")));

    BOOST_TEST(eventually([&] { return contains(served.get("/standings.json").body, R"("games":6,"voids")"); }));
    const std::string head = served.get("/").head;
    BOOST_TEST(served.ask("GET /", "If-None-Match: " + head.substr(head.find("ETag: ") + 6, 34) + "\r\n").status ==
               304);
    // It has played its games, and plays as many again for a newcomer.
    done({"add", "l", "@builder"});
    BOOST_TEST(eventually([&] { return contains(served.get("/standings.json").body, R"("games":12,"voids")"); }));
    BOOST_TEST(!contains(served.get("/standings.json").body, "@builder"));

    const std::string taken = served.url("").substr(7);
    for (const std::string& where : Words{"65536", "nowhere:80", taken})
        BOOST_TEST(league({"run", "l", "--serve", where}).code == 2, where);
    BOOST_TEST(league({"invite", "l", "a\tb"}).code == 2);
}

BOOST_AUTO_TEST_CASE(uploads_are_held_to_their_limits, *precondition(sandbox_can_be_had)) {
    new_8d({"--sandbox"});
    const std::string link = invite("ann");
    const std::string slow = invite("bob");
    const Served served;
    std::string too_large;
    too_large.assign(0x2000001, 'x');
    BOOST_TEST(served.ask("PUT " + link + "a.zip", "Content-Length: 33554433\r\n").status == 413);
    BOOST_TEST(
        served.ask("PUT " + link + "a.zip", "Transfer-Encoding: chunked\r\n", "2000001\r\n" + too_large).status == 413);
    for (const std::string name : {"", "..", "..%2Fx.sh", "a/b.sh", "a%00.sh", "%ff.sh"})
        BOOST_TEST(served.put(link + name, idle).status == 400, name);
    for (int empty = 0; empty < 19; ++empty) BOOST_TEST(served.put(link + "a.sh", "").status == 400);
    BOOST_TEST(served.put(link + "a.sh", idle).status == 429);

    for (int upload = 0; upload < 3; ++upload) BOOST_TEST(served.put(slow + "a.sh", "sleep 600").status == 202);
    BOOST_TEST(served.put(slow + "a.sh", idle).status == 429);
}

BOOST_AUTO_TEST_CASE(entries_that_break_the_referee_do_not_end_the_server) {
    const std::string game = game_with(R"($seed = (<STDIN> =~ /"seed": ?(\d+)/)[0];
        print qq({"ask": [{"player": 0, "send": "go\\n"}, {"player": 1, "send": "go\\n"}]}\n); <STDIN>;
        exit 1 if $seed != 1;
        print qq({"end": "said", "scores": [1, 2]}\n);)");
    done({"new", "l", game, "--timeout", "30000"});
    done({"add", "l", number_bot("ann.sh", "1"), number_bot("bob.sh", "2")});
    const std::string bob = invite("bob");
    const Served served("1000");
    BOOST_TEST(eventually([&] {
        write_file("page/index.html", served.get(bob).body);
        return contains(unpacked_text_in("page"), "cannot play on: the referee failed");
    }));
    BOOST_TEST(served.get("/").status == 200);
}

BOOST_AUTO_TEST_CASE(an_upload_survives_a_kill, *precondition(sandbox_can_be_had)) {
    new_8d({"--sandbox"});
    const std::string ann = invite("ann");
    const std::string bob = invite("bob");
    Served killed;
    BOOST_TEST(killed.put(ann + "my%20bot.sh", std::string("sleep 0.3; ") + idle).status == 202);
    BOOST_TEST(
        killed.ask("PUT " + bob + "b.sh", "Transfer-Encoding: chunked\r\n", "5\r\nexec \r\n8\r\nyes WAIT\r\n0\r\n\r\n")
            .status == 202);
    killed.stop(SIGKILL);
    BOOST_TEST(eventually([&] { return killed.get("/").status == 0; }));
    const Served served;
    BOOST_TEST(eventually([&] { return served.has_played("ann") && served.has_played("bob"); }));
    BOOST_TEST(served.put(ann + "bot.sh", idle).status == 202);
    BOOST_TEST(eventually([&] { return served.has_played("ann.v2"); }));
    BOOST_TEST(rows_of("retired") == "ann.v2:false ann:true bob:false ");
    done({"retire", "l", "bob"});
    BOOST_TEST(served.put(bob + "b.sh", "exec yes WAIT").status == 202);
    const auto is_taken = [] {
        try {
            return files_below("l/uploads").empty();
        } catch (const fs::filesystem_error&) {
            return false; // A folder went while it was being listed.
        }
    };
    BOOST_TEST(eventually(is_taken));
    BOOST_TEST(contains(rows_of("retired"), "bob:false"));
}

BOOST_AUTO_TEST_CASE(an_upload_that_waits_when_the_server_stops_is_in_the_final_standings,
                     *precondition(sandbox_can_be_had)) {
    new_8d({"--sandbox"});
    done({"add", "l", "@walker"});
    const std::string link = invite("ann");
    check_says(league({"invite", "l", "Ann"}).err, "Ann is a new entrant, and the link of ann stays");
    {
        // No upload is taken while an `add` has the league.
        const support::Descriptor lock = support::open_file("l/bots/.lock", O_RDWR);
        struct flock whole{.l_type = F_WRLCK};
        BOOST_TEST_REQUIRE(fcntl(lock.get(), F_SETLK, &whole) == 0);
        const Served served;
        BOOST_TEST(served.put(link + "bot.sh", idle).status == 202);
    }
    check_says(league({"show", "l"}).err, "uploads of ann have not played yet");

    fs::copy("l", "open", fs::copy_options::recursive);
    std::string settings = read_file("l/league.toml");
    write_file("open/league.toml", settings.replace(settings.find("--sandbox=true"), 14, "--patience=5"));
    done({"add", "open", "@hunter"});
    const Finished unconfined = league({"run", "open", "--games", "2"});
    BOOST_TEST(unconfined.code == 0);
    check_says(unconfined.err, "no upload is run without --sandbox");

    done({"run", "l", "--games", "2"});
    BOOST_TEST(rows_of("games") == "ann:2 walker:2 ");
    BOOST_TEST(league({"show", "l"}).err == "");
}

BOOST_AUTO_TEST_CASE(an_entrant_hands_in_bots_and_sees_what_nobody_else_does,
                     *precondition(sandbox_can_be_had) * precondition(chromium_is_there)) {
    const std::string game = game_with(R"(<STDIN>;
        print qq({"ask": [{"player": 0, "send": "go\\n"}, {"player": 1, "send": "go\\n"}]}\n);
        @said = (<STDIN> =~ /"lines": ?\[(.*?)\]/g); @said = map { /(\d)/ ? $1 : 0 } @said;
        print qq({"end": "said", "scores": [$said[0], $said[1]]}\n);)",
                                       "players = [2, 2]\n");
    done({"new", "l", game, "--timeout", "30000", "--sandbox"});
    write_file("bob.sh", saying("9", "echo log_of_bob >&2"));
    done({"add", "l", "bob.sh", number_bot("low.sh", "2"), number_bot("middle.sh", "3")});
    write_file("broken.c", "int main(void) { return error_of_ann; }\n");
    write_file("weak.sh", saying("1"));
    write_file("good.sh", saying("5", "echo log_of_ann >&2"));
    const std::string ann = invite("ann");
    const std::string bob = invite("bob");
    const Served served("80");

    Browser browser;
    browser.open(served.url(ann));
    browser.read("window.wasNeverReloaded = true", [](const boost::json::value&) {});
    hand_in(browser, "broken.c", "was left out");
    browser.expect_within("#attempts pre", "broken.c:1:25: error:");
    browser.expect_within("#attempts pre", "error_of_ann");
    hand_in(browser, "weak.sh", "has joined as ann");
    browser.step({{"until", "document.querySelector('main header').innerText.includes('rank 4 of 4')"}});
    hand_in(browser, "good.sh", "has joined as ann.v2");
    browser.step({{"until", "document.querySelector('main header').innerText.includes('rank 2 of 4')"}});
    browser.expect("window.wasNeverReloaded", true);
    const std::string loss = "[...document.querySelectorAll('#replays tr')]"
                             ".find(row => /lost.*bob.*ann.v2/.test(row.textContent))?.querySelector('a')";
    // In one step, since newer replays push it off the list.
    browser.await("(link => (link?.click(), link))(" + loss + ")");
    browser.await_turn(1);
    browser.expect_within("#log", "log_of_ann");
    browser.click("#home");
    browser.step({{"until", "document.querySelector('#attempts')"}});
    browser.finish();

    served.mirror("/", "public");
    write_file("public/standings.json", served.get("/standings.json").body);
    served.mirror(bob, "of_bob");
    served.mirror(ann, "of_ann");
    const std::map<std::string, Words> secrets{
        {"public", {}}, {"of_bob", {"log_of_bob"}}, {"of_ann", {"log_of_ann", "error_of_ann", "good.sh"}}};
    for (const auto& [folder, own] : secrets) {
        const std::string text = unpacked_text_in(folder);
        for (const std::string& part : Words{"log_of_ann", "error_of_ann", "good.sh", "log_of_bob", "uploads/",
                                             "/arena-", fs::current_path(), ann.substr(3, 32), bob.substr(3, 32)})
            BOOST_TEST(contains(text, part) == (std::ranges::count(own, part) > 0), part << " in " << folder);
    }
}

BOOST_AUTO_TEST_CASE(a_fault_opens_at_its_turn_with_the_error_in_view, *precondition(chromium_is_there)) {
    done({"new", "l", "8d", "--turns", "9", "--set", "team_size=1", "--timeout", "30000"});
    write_file("ann.pl",
               "$| = 1; while (<>) { /^HEALTH/ or next; die 'my last words' if ++$n == 4; print qq(WAIT\\n) }");
    done({"add", "l", "ann.pl", "@walker", "--force"});
    done({"run", "l", "--games", "2"});
    done({"publish", "l", "site", "--private", "own"});
    Browser browser;
    browser.open("own/ann/index.html", {{"phone", true}, {"size", {390, 800}}});
    browser.expect("document.documentElement.scrollWidth", 390);
    browser.expect("document.querySelector('#upload')", nullptr);
    browser.click("#faults a");
    browser.await_turn(4);
    browser.expect_within("#own-fault", "my last words");
    browser.finish();
}

BOOST_AUTO_TEST_SUITE_END()
