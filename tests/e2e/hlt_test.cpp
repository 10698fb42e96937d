#include "tests/harness/play.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

#include <map>

using namespace testing;
namespace json = boost::json;

namespace {

/// A bot that answers these lines, and then nothing.
std::string bot_answering(const std::string& name, const std::string& lines) {
    write_file(name + ".txt", name + '\n' + lines);
    return "cat " + name + ".txt; yes ''";
}

json::value unpacked(const std::string& path) { return json::parse(run({"zstd", "-dc", path}).out); }

json::value exported(const Words& match) {
    arena_json(Words{"play", "halite", "--record", "match.replay", "--timeout", "0"} + match);
    const Finished done = run_arena({"replay", "match.replay", "--hlt", "match.hlt"});
    BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
    return unpacked("match.hlt");
}

/// Three ships collide on Dee's shipyard. Ann mines inspired and builds a dropoff; the others name ships that they
/// lack.
Words scripted_match() {
    return {bot_answering("ann", "g\nm 3 w\n\n\nc 3\n"),
            bot_answering("bob", "g\nm 2 s g\n\n\nm 2 s\ng\n"),
            bot_answering("cy", "g\nm 1 e\n\nm 1 o\nm 1 e\n"),
            bot_answering("dee", "g\n\nm 9 n\n"),
            "--seed",
            "2",
            "--turns",
            "8",
            "--set",
            "width=4",
            "--set",
            "height=4"};
}

const std::string stored = ARENA_SOURCE_DIR "/tests/stored/halite.replay";

} // namespace

BOOST_FIXTURE_TEST_SUITE(hlt, Scratch)

// The values are those that the official engine gives for the same answers.
BOOST_AUTO_TEST_CASE(a_scripted_match_has_the_frames_and_tallies_of_the_official_engine) {
    const json::value replay = exported(scripted_match());
    const auto require = [&](const char* pointer, const char* text) {
        BOOST_TEST(replay.at_pointer(pointer) == json::parse(text), pointer << ": " << replay.at_pointer(pointer));
    };
    BOOST_TEST(replay.at("GAME_CONSTANTS").as_object().size() == 29);
    BOOST_TEST(replay.at("full_frames").as_array().size() == 7);
    require("/players/1", R"({"energy":5000,"entities":[],"factory_location":{"x":2,"y":1},"name":"bob",
        "player_id":1})");
    require("/production_map/grid/1", R"([{"energy":960},{"energy":0},{"energy":0},{"energy":960}])");
    require("/full_frames/2/events", R"([{"location":{"x":2,"y":2},"ships":[2,1,0],"type":"shipwreck"},
        {"energy":0,"id":4,"location":{"x":2,"y":1},"owner_id":1,"type":"spawn"}])");
    require("/full_frames/2/moves/1", R"([{"direction":"s","id":2,"type":"m"},{"type":"g"}])");
    require("/full_frames/5", R"({"cells":[{"production":0,"x":0,"y":1}],"deposited":{"0":1540,"1":0,"2":0,"3":0},
        "energy":{"0":1540,"1":0,"2":0,"3":0},
        "entities":{"0":{"3":{"energy":1000,"is_inspired":true,"x":0,"y":1}},
                    "1":{"4":{"energy":0,"is_inspired":true,"x":2,"y":1}},"2":{},"3":{}},
        "events":[{"id":3,"location":{"x":0,"y":1},"owner_id":0,"type":"construct"}],
        "moves":{"0":[{"id":3,"type":"c"}]}})");
    require("/game_statistics/player_statistics/0", R"({"all_collisions":0,"average_entity_distance":0,
        "carried_at_end":0,"dropoff_collisions":0,"final_production":1540,
        "halite_per_dropoff":[[{"x":0,"y":1},1540],[{"x":1,"y":1},0]],"interaction_opportunities":4,
        "last_turn_alive":6,"last_turn_ship_spawn":1,"max_entity_distance":1,"mining_efficiency":3.6666666666666665,
        "number_dropoffs":1,"player_id":0,"random_id":1872583848,"rank":1,"self_collisions":0,"ships_peak":1,
        "ships_spawned":1,"total_bonus":580,"total_dropped":0,"total_mined":420,"total_production":1540})");
    require("/game_statistics/player_statistics/3/dropoff_collisions", "1");
    require("/game_statistics/player_statistics/3/last_turn_alive", "2");
}

BOOST_AUTO_TEST_CASE(the_frames_account_for_every_ship_and_bank) {
    for (const char* seed : {"1", "2"}) {
        const json::value replay = exported(
            {"@prospector", "@fleet", "--seed", seed, "--turns", "120", "--set", "width=16", "--set", "height=16"});
        const json::array& frames = replay.at("full_frames").as_array();
        BOOST_REQUIRE_EQUAL(frames.size(), 122);
        std::map<std::string, std::string> owners;
        std::map<std::string, double> spent;
        for (const json::value& frame : frames) {
            std::map<std::string, std::string> listed;
            for (const auto& player : frame.at("entities").as_object())
                for (const auto& ship : player.value().as_object()) listed[ship.key()] = player.key();
            BOOST_REQUIRE(listed == owners);
            for (const json::value& event : frame.at("events").as_array()) {
                const std::string type = text_at(event, "/type");
                if (type == "shipwreck") {
                    for (const json::value& id : event.at("ships").as_array())
                        owners.erase(std::to_string(id.as_int64()));
                    continue;
                }
                const std::string owner = std::to_string(event.at("owner_id").as_int64());
                const std::string id = std::to_string(event.at("id").as_int64());
                spent[owner] += type == "spawn" ? 1000 : 4000;
                owners[id] = owner;
                if (type == "construct") owners.erase(id);
            }
            for (const std::string id : {"0", "1"})
                BOOST_TEST(number_at(frame, "/energy/" + id) ==
                           5000 + number_at(frame, "/deposited/" + id) - spent[id]);
        }
        BOOST_TEST(number_at(frames.back(), "/deposited/0") > 0);
    }
}

BOOST_AUTO_TEST_CASE(the_file_is_one_frame_that_states_its_size) {
    BOOST_REQUIRE_EQUAL(run_arena({"replay", stored, "--hlt", "new/folder/a.hlt"}).code, 0);
    const std::string listing = run({"zstd", "-lv", "new/folder/a.hlt"}).out;
    BOOST_TEST(contains(listing, "Frames: 1"), listing);
    BOOST_TEST(contains(listing, "Decompressed Size"), listing);
    BOOST_TEST((run_arena({"replay", stored, "--hlt", "/dev/stdout"}).out == read_file("new/folder/a.hlt")));
}

BOOST_AUTO_TEST_CASE(only_another_contest_replay_is_overwritten) {
    exported(scripted_match());
    write_file("notes.txt", "mine");
    for (const char* path : {"notes.txt", "match.replay"}) {
        const std::string before = read_file(path);
        BOOST_TEST(contains(refusal_of({"replay", "match.replay", "--hlt", path}), "is not overwritten"));
        BOOST_TEST(read_file(path) == before);
    }
    BOOST_TEST(contains(refusal_of({"replay", stored, "--hlt", "."}), "cannot write ."));
    const std::string first = read_file("match.hlt");
    BOOST_TEST(run_arena({"replay", stored, "--hlt", "match.hlt"}).code == 0);
    BOOST_TEST((read_file("match.hlt") != first));
    BOOST_TEST(!std::filesystem::exists("match.hlt.part"));
}

BOOST_AUTO_TEST_CASE(another_game_is_refused_and_nothing_is_written) {
    BOOST_TEST(contains(refusal_of({"replay", ARENA_SOURCE_DIR "/tests/stored/8d.replay", "--hlt", "a.hlt"}),
                        "is a replay of 8d"));
    BOOST_TEST(!std::filesystem::exists("a.hlt"));
}

BOOST_AUTO_TEST_CASE(a_recording_that_is_cut_off_is_written_as_far_as_it_goes) {
    exported(scripted_match());
    run({"sh", "-c", "for n in 1 5; do zstd -dc match.replay | head -n $n | zstd >$n.replay; done"});
    BOOST_TEST(contains(run_arena({"replay", "5.replay", "--hlt", "5.hlt"}).err, "cut off"));
    BOOST_TEST(number_at(unpacked("5.hlt"), "/game_statistics/number_turns") == 4);
    BOOST_TEST(contains(refusal_of({"replay", "1.replay", "--hlt", "1.hlt"}), "before the match begins"));
}

BOOST_AUTO_TEST_SUITE_END()
