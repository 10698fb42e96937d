// Fields and files that could mislead a verdict: void matches, repeats, circles, zeros and filters.

#include "tests/e2e/game_files.hpp"
#include "tests/e2e/leagues.hpp"

using namespace testing;
namespace json = boost::json;

namespace {

/// Each bot names a number thrice. `scores` is Perl, of the first answers `@n` and the `$seed`. Any other answer kills
/// the referee.
std::string naming_game(const std::string& scores = "map { $_ + rand } @n", const std::string& opening = "'go'") {
    return game_with(R"($_ = <STDIN>; ($seed) = /"seed":(\d+)/; ($players) = /"players":(\d+)/; srand $seed;
        $opening = )" + opening +
                         R"(;
        $ask = join ',', map { qq({"player": $_, "send": "$opening\\n"}) } 0 .. $players - 1;
        for (0 .. $players) { print qq({"ask": [$ask]}\n); $said = <STDIN> }
        die "no number\n" if $said =~ /\["\D/;
        @n = map { /\["(\d+)/ ? $1 : -1 } $said =~ /"lines":(\[.*?\])/g;
        $scores = join ',', )" +
                         scores + R"(; print qq({"end": "said", "scores": [$scores]}\n);)",
                     "players = [2, 4]\ntimeout_ms = 30000\n");
}

std::string naming(const std::string& name, const std::string& answer, const std::string& code = ":") {
    write_file(name + ".sh", saying(answer, code));
    return name + ".sh";
}

json::value row_of(const json::value& standings, const std::string& name) {
    for (const json::value& row : standings.at("standings").as_array())
        if (text_at(row, "/name") == name) return row;
    BOOST_FAIL("there is no row of " << name);
    return {};
}

std::string warning_in(const json::value& standings, const std::string& kind) {
    for (const json::value& warning : standings.at("warnings").as_array())
        if (text_at(warning, "/kind") == kind) return text_at(warning, "/text");
    return {};
}

Finished test_of(const std::string& game, const std::string& first, const std::string& second) {
    return run_arena({"batch", game, first, second, "--seed", "1", "-j", "1", "--sprt", "0,100", "--games", "400"});
}

/// A result in which `a` beats `b`, from each seat in turn.
std::string win_line(int index, const std::string& more = "") {
    const std::string winner = R"({"name":"a","rank":1,"score":0.0004,"status":"ok"})";
    const std::string loser = R"({"name":"b","rank":2,"score":0,"status":"ok"})";
    return fmt::format(R"({{"format":1,"game":"g","seed":{},"index":{},{}"players":[{},{}]}})", index / 2, index, more,
                       index % 2 == 0 ? winner : loser, index % 2 == 0 ? loser : winner) +
           '\n';
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(misleading, Scratch)

BOOST_AUTO_TEST_CASE(the_tested_bot_stays_the_first_one_when_match_0_is_filtered_out) {
    arena_json({"batch", naming_game(), naming("weak", "1"), naming("strong", "5"), "--games", "40", "--out", "r"});
    const Finished report = run_arena({"report", "r", "--where", "index>0", "--sprt", "0,100", "--json"});
    BOOST_TEST(report.code != 0);
    BOOST_TEST(text_at(json::parse(report.out), "/sprt/tested") == "weak");
    BOOST_TEST(text_at(json::parse(report.out), "/sprt/verdict") == "not_stronger");
}

BOOST_AUTO_TEST_CASE(repeated_games_pass_no_test_even_with_a_few_maps_or_a_crash_among_them) {
    const std::string crashing_once = naming("once", "5", "[ -e crashed ] || { touch crashed; exit 1; }");
    for (const auto& [opening, first] : {std::pair<std::string, std::string>("'go'", naming("high", "5")),
                                         {"($seed % 3)", "high.sh"},
                                         {"'go'", crashing_once}}) {
        const Finished test = test_of(naming_game("@n", opening), first, naming("low", "1"));
        BOOST_TEST(test.code == 3, opening << ' ' << first << ": " << test.out << test.err);
        check_says(test.out + test.err, "repeat");
    }
}

BOOST_AUTO_TEST_CASE(unseen_dice_and_the_chance_of_a_bot_are_evidence_though_their_courses_recur) {
    BOOST_TEST(test_of(naming_game("map { $_ + int rand 4 } @n"), naming("high", "3"), naming("low", "1")).code == 0);
    const std::string mostly_high = naming("chancy", "$((ARENA_SEED % 5 ? 9 : 0))");
    BOOST_TEST(test_of(naming_game("@n"), mostly_high, "low.sh").code == 0);
}

BOOST_AUTO_TEST_CASE(void_matches_are_stored_and_blamed_and_fail_the_gate_of_their_cause_alone) {
    const Words batch{"batch",
                      naming_game(),
                      naming("good", "9"),
                      naming("plain", "1"),
                      naming("flaky", "$([ $((ARENA_SEED % 4)) = 0 ] && echo 20 || echo x)"),
                      "--seed",
                      "1",
                      "--keep-going",
                      "--out",
                      "r"};
    const auto standings = arena_json(batch + Words{"--games", "60"});
    BOOST_TEST(number_at(standings, "/voids") > 10);
    BOOST_TEST(number_at(standings, "/voids") + number_at(standings, "/games") == 60);
    check_says(warning_in(standings, "void"), "with flaky");

    // The stored voids fail again, all in a row.
    const auto resumed = arena_json(batch + Words{"--games", "72", "--resume"});
    BOOST_TEST(number_at(resumed, "/voids") + number_at(resumed, "/games") == 72);
    BOOST_TEST(occurrences(read_file("r"), "\n") == 72U);
    BOOST_TEST(number_at(arena_json({"report", "r", "--where", "turns>0"}), "/voids") == number_at(resumed, "/voids"));
    BOOST_TEST(run_arena(batch + Words{"--resume", "--min-win-rate", "0.5"}).code == 0);

    const Finished flattered = run_arena({"batch", batch[1], "flaky.sh", "plain.sh", "--games", "20", "--seed", "1",
                                          "--keep-going", "--min-win-rate", "0.5"});
    BOOST_TEST(flattered.code == 3);
}

BOOST_AUTO_TEST_CASE(bots_that_keep_killing_the_referee_sit_out_and_the_league_goes_on) {
    for (const std::string players : {"2", "4"}) {
        const std::string folder = "of" + players;
        done({"new", folder, naming_game(), "--players", players, "--seed", "1"});
        done({"add", folder, naming("a", "1"), naming("b", "1"), naming("c", "1"), naming("d", "1")});
        done({"add", folder, naming("bad", "x"), "--force"});
        const Finished played = league({"run", folder, "--games", "80", "-j", "1"});
        BOOST_TEST(played.code == 0, played.err);
        check_says(played.err, "bad sits out");
        BOOST_TEST(number_at(arena_json({"league", "show", folder}), "/games") >= 50);
    }
}

BOOST_AUTO_TEST_CASE(a_league_of_bots_that_use_no_chance_lets_every_pair_meet) {
    new_game_of_numbers({"--seed", "1"});
    Words add{"add", "l"};
    for (const std::string number : {"3", "6", "1", "7", "4", "2", "5"})
        add.push_back(number_bot("n" + number + ".sh", number));
    done(add);
    done({"run", "l", "--games", "126", "-j", "1"}); // Three rounds for each of the 21 pairs.
    const auto standings = arena_json({"league", "show", "l"});
    for (const json::value& row : standings.at("standings").as_array())
        BOOST_TEST(row.at("against").as_array().size() == 6U, text_at(row, "/name"));
    BOOST_TEST(rows_of("rank", false) == "n7:1 n6:2 n5:3 n4:4 n3:5 n2:6 n1:7 ");
}

BOOST_AUTO_TEST_CASE(a_league_compares_versions_and_lists_retired_bots_apart) {
    done({"new", "l", naming_game("map { $_ + rand 4 } @n"), "--seed", "1"});
    done({"add", "l", naming("ann", "1"), naming("bob", "2")});
    done({"run", "l", "--games", "60"});
    done({"add", "l", naming("ann", "3"), "--retire-old"});
    done({"run", "l", "--games", "60"});
    const auto standings = arena_json({"league", "show", "l"});
    BOOST_TEST(rows_of("rank", false) == "ann.v2:1 bob:2 ann:null ");
    BOOST_TEST(number_at(row_of(standings, "ann.v2"), "/previous/elo_low") > 0);
    BOOST_TEST(number_at(row_of(standings, "ann.v2"), "/los_next") > 0.5);
    check_says(done({"show", "l"}), "Retired:");

    arena_json(
        {"batch", "a game/toy.game.toml", naming("cleo", "1"), naming("dan", "2"), "--games", "4", "--out", "r"});
    BOOST_TEST(
        !row_of(arena_json(Words{"report"} + files_below("l/results") + Words{"r"}), "cleo").at("rank").is_null());
}

BOOST_AUTO_TEST_CASE(until_ends_at_the_interval_also_with_an_unbeaten_bot) {
    done({"new", "l", naming_game(), "--seed", "1"});
    done({"add", "l", naming("a", "1"), naming("b", "1")});
    const auto level = arena_json({"league", "run", "l", "--until", "40"});
    BOOST_TEST(number_at(level, "/standings/0/elo_error") <= 40);
    BOOST_TEST(number_at(arena_json({"league", "run", "l", "--until", "40"}), "/games") == number_at(level, "/games"));
    BOOST_TEST(files_below("l/results").size() == 1U);

    done({"add", "l", naming("unbeaten", "5")});
    const auto later = arena_json({"league", "run", "l", "--until", "40"});
    BOOST_TEST(number_at(row_of(later, "a"), "/elo_error") <= 40);
    BOOST_TEST(row_of(later, "unbeaten").at("elo_high").is_null());
}

BOOST_AUTO_TEST_CASE(until_is_not_reached_by_games_that_repeat) {
    new_game_of_numbers();
    done({"add", "l", number_bot("a.sh", "1"), number_bot("b.sh", "1")});
    const Finished played = league({"run", "l", "--until", "40"});
    BOOST_TEST(played.code == 3);
    check_says(played.err, "only repeat each other");
}

BOOST_AUTO_TEST_CASE(until_is_not_reached_while_a_bot_sits_out) {
    done({"new", "l", naming_game(), "--seed", "1"});
    done({"add", "l", naming("a", "1"), naming("b", "1"), naming("c", "1")});
    done({"add", "l", naming("bad", "x"), "--force"});
    const Finished played = league({"run", "l", "--until", "100", "-j", "1"});
    BOOST_TEST(played.code == 3);
    check_says(played.err, "bad sits out, so it does not reach");
}

BOOST_AUTO_TEST_CASE(an_edit_of_the_players_of_a_league_is_refused_before_any_result) {
    done({"new", "l", naming_game(), "--players", "2"});
    done({"add", "l", naming("a", "1"), naming("b", "1")});
    done({"run", "l", "--games", "2"});
    std::string text = read_file("l/league.toml");
    text.replace(text.find('2', text.find("players")), 1, "3");
    write_file("l/league.toml", text);
    check_says(refusal_of({"league", "run", "l", "--games", "2"}), "have 2 players");
    BOOST_TEST(number_at(arena_json({"league", "show", "l"}), "/games") == 2);
}

BOOST_AUTO_TEST_CASE(the_standings_name_a_circle_and_what_a_gauntlet_cannot_tell) {
    const std::string game = naming_game("($n[0] + 1) % 3 == $n[1] ? (1 + rand, 0) : (0, 1 + rand)");
    const Words batch{"batch", game, naming("rock", "0"), naming("saw", "1"), naming("paper", "2"), "--games", "60"};
    for (const char* name : {"rock", "saw", "paper"}) check_says(warning_in(arena_json(batch), "circle"), name);
    check_says(warning_in(arena_json(batch + Words{"--gauntlet"}), "gauntlet"), "only the first bot");
}

BOOST_AUTO_TEST_CASE(a_counter_that_stayed_0_counts_in_means_and_filters) {
    const std::string counting = naming("counting", "1", "[ $((ARENA_SEED % 2)) = 0 ] || echo '[PDATA+] n = 1' >&2");
    const auto standings = arena_json(
        {"batch", naming_game(), counting, naming("plain", "1"), "--games", "20", "--seed", "1", "--out", "r"});
    const auto counted = static_cast<double>(occurrences(read_file("r"), R"("n":3)"));
    BOOST_REQUIRE(counted > 0 && counted < 20);
    BOOST_TEST(number_at(row_of(standings, "counting"), "/metrics/n") == 3 * counted / 20,
               boost::test_tools::tolerance(1e-3));

    arena_json(duel(4) + to_file);
    BOOST_TEST(number_at(arena_json({"report", "out.jsonl", "--where", "players.metrics.kills<2"}), "/games") == 4);
}

BOOST_AUTO_TEST_CASE(small_scores_keep_their_digits_and_clean_wins_are_not_among_the_worst) {
    std::string lines;
    for (int index = 0; index < 10; ++index) lines += win_line(index);
    write_file("r", lines);
    const auto standings = arena_json({"report", "r", "--worst", "a"});
    BOOST_TEST(number_at(row_of(standings, "a"), "/mean_score") == 0.0004);
    check_says(run_arena({"report", "r", "--csv"}).out, "0.0004");
    BOOST_TEST(standings.at("worst").as_array().empty());
}

BOOST_AUTO_TEST_CASE(the_interval_of_a_sweep_agrees_with_its_likelihood) {
    std::string lines;
    for (int index = 0; index < 24; ++index) {
        write_file("r", lines += win_line(index));
        if (index % 2 == 0 || index < 3) continue;
        const auto standings = arena_json({"report", "r"});
        BOOST_TEST((number_at(standings, "/pair/elo_low") > 0) == (number_at(standings, "/pair/los") > 0.975));
        BOOST_TEST((number_at(standings, "/pair/elo_low") > 0) == (index >= 11));
    }
}

BOOST_AUTO_TEST_CASE(filters_and_groups_work_on_a_large_file) {
    constexpr int games = 40'000;
    std::string lines;
    for (int index = 0; index < games; ++index)
        lines += win_line(index, fmt::format(R"("settings":{{"size":{},"note":"{:600}"}},)", index / 2 % 2, ""));
    write_file("r", lines);
    BOOST_TEST(number_at(arena_json({"report", "r", "--where", "settings.size=1"}), "/games") == games / 2.0);
    BOOST_TEST(number_at(arena_json({"report", "r", "--by", "settings.size"}), "/groups/1/games") == games / 2.0);
}

BOOST_AUTO_TEST_CASE(a_referee_that_takes_the_start_for_a_move_gives_no_verdict) {
    const std::string referee = R"(<STDIN>; print "###Input 0\nGO\n###Output 0 1\n"; chomp($move = <STDIN>);
        $move =~ s/# /#/; print STDERR "###Error 0 InvalidInput $move\n" if $move ne 'GO'; print "###End 1 0\n";)";
    const std::string game = game_with(referee, "protocol = 'brutaltester-old'\nseeded = true\ntimeout_ms = 30000\n");
    const Finished batch = run_arena({"batch", game, naming("a", "GO"), naming("b", "GO"), "--games", "4"});
    BOOST_TEST(batch.code != 0);
    check_says(batch.err, "Take seeded = true out");

    // A bot cannot void its match by saying so.
    game_with("<STDIN>; " + referee, "protocol = 'brutaltester-old'\nseeded = true\ntimeout_ms = 30000\n");
    const Finished fair =
        run_arena({"batch", game, naming("a", "'### Start 2'"), "b.sh", "--games", "2", "--out", "r.jsonl"});
    BOOST_TEST(fair.code == 0);
    BOOST_TEST(run_arena({"report", "r.jsonl"}).out == fair.out);
    check_says(fair.out, "a's first error, in match 0: turn 1: InvalidInput ###Start 2");
}

BOOST_AUTO_TEST_CASE(draws_that_a_turn_limit_has_made_are_pointed_out) {
    const std::string game =
        game_with(R"(<STDIN>; for (0 .. 3) { printf "###Output %d 1\n", $_ % 2; <STDIN> } print "###End 0 1\n";)",
                  "protocol = 'brutaltester-old'\ntimeout_ms = 30000\n");
    const Words batch{"batch", game, "yes 1", "yes 2", "--games", "2", "--turns"};
    check_says(warning_in(arena_json(batch + Words{"3"}), "turn_limit"), "2 of 2 matches");
    BOOST_TEST(warning_in(arena_json(batch + Words{"4"}), "turn_limit") == "");
    check_says(run_arena({"batch", game, "true", "yes 2", "--games", "2"}).out, "this may play another match");
    // Here the limit is the length of the game.
    BOOST_TEST(warning_in(arena_json({"batch", sums_game(), "yes 0", "yes 00", "--games", "2"}), "turn_limit") == "");
}

BOOST_AUTO_TEST_CASE(a_crash_counts_though_the_trial_of_a_referee_with_no_seed_meets_it_too) {
    // The third and the fourth match have the deadly map: the two trials come first, and then the league's own.
    const std::string game = game_with(
        R"(<STDIN>; open $count, '>>', $ENV{COUNT}; $map = -s $count; print {$count} 'x'; close $count;
        for (0, 1) { print "###Input $_\n$map\n###Output $_ 1\n"; <STDIN> } print "###End 0 1\n";)",
        fmt::format("protocol = 'brutaltester-old'\ntimeout_ms = 30000\nreferee = 'COUNT={}/count perl referee.pl'\n",
                    std::filesystem::current_path().string()));
    done({"new", "l", game});
    done({"add", "l", naming("frail", "1", "case $line in 2|3) exit 1;; esac"), naming("sound", "1")});
    BOOST_TEST_REQUIRE(read_file("count") == "xx");
    done({"run", "l", "--games", "4", "-j", "1"});
    BOOST_TEST(rows_of("faults") == "frail:1 sound:0 ");
    BOOST_TEST(rows_of("games") == "frail:4 sound:4 ");
}

BOOST_AUTO_TEST_CASE(a_rating_from_one_round_does_not_look_sure) {
    write_file("r.jsonl", win_line(0) + win_line(1));
    const std::string text = run_arena({"report", "r.jsonl"}).out;
    check_says(text, "unsure  o--------------->");
}

BOOST_AUTO_TEST_CASE(a_path_that_lacks_its_start_is_completed_in_the_refusal) {
    write_file("r.jsonl", win_line(0, R"("metrics":{"M":3},"map":null,)"));
    check_says(refusal_of({"report", "r.jsonl", "--where", "M<=20"}), "did you mean 'metrics.M'?");
}

BOOST_AUTO_TEST_CASE(replays_of_an_earlier_batch_are_not_passed_off_as_new) {
    const Words batch = duel(2) + Words{"--record", "kept"};
    BOOST_TEST(!contains(run_arena(batch).err, "from before"));
    check_says(run_arena(batch + Words{"--keep", "losses"}).err, "0 are new and 2 from before");
}

BOOST_AUTO_TEST_SUITE_END()
