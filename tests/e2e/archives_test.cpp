#include "tests/e2e/leagues.hpp"
#include "tests/harness/sandbox.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

/// `code` fills the archive `a`, where `member` adds to a tar file.
void make_archive(const std::string& file, const std::string& code) {
    const Finished made = run({"python3", "-c", R"(
import io, sys, tarfile, zipfile
BOT = "exec yes WAIT\n"
def member(name, text="", **fields):
    info = tarfile.TarInfo(name)
    info.size = len(text)
    for key, value in fields.items(): setattr(info, key, value)
    a.addfile(info, io.BytesIO(text.encode()))
name = sys.argv[1]
with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) if name.endswith("zip") else tarfile.open(name, "w:gz") as a:
    exec(sys.argv[2]))",
                               file, code});
    BOOST_TEST_REQUIRE(made.code == 0, made.err);
}

Words duel(const std::string& bot) {
    return {"play", "8d", bot, "@walker", "--turns", "2", "--set", "team_size=1", "--timeout", "30000"};
}

void check_refused(const std::string& file, const std::string& cause) {
    const Finished finished = run_arena(duel(file));
    BOOST_TEST(finished.code == 2);
    BOOST_TEST((contains(finished.err, cause) && contains(finished.err, file)), finished.err);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(archives, Scratch)

BOOST_AUTO_TEST_CASE(an_archive_plays_as_the_folder_that_it_holds) {
    make_archive("top.zip", "a.writestr('MyBot.sh', '. ./lib/é\\\\ x.sh'); a.writestr('lib/é x.sh', BOT)");
    make_archive("down.tar.gz", "member('./kit/MyBot.sh', BOT); member('README', 'x'); member('kit/._MyBot.py')");
    make_archive("mac.zip", "a.writestr('kit/MyBot.sh', BOT); a.writestr('__MACOSX/MyBot.sh', 'exit 1')");
    make_archive("lone.tgz", "member('mine/my bot.sh', '. ./data'); member('mine/data', BOT)");
    write_file("folder/kit/MyBot.sh", "exec yes WAIT\n");
    for (const std::string bot : {"top.zip", "down.tar.gz", "mac.zip", "lone.tgz", "folder"}) {
        const auto result = arena_json(duel(bot));
        BOOST_TEST(text_at(result, "/players/0/name") == bot.substr(0, bot.find('.')));
        BOOST_TEST(text_at(result, "/players/0/status") == "ok", bot);
    }
}

BOOST_AUTO_TEST_CASE(nothing_in_an_archive_reaches_outside) {
    make_archive("up.zip", "a.writestr('MyBot.sh', BOT); a.writestr('a/../../x', '')");
    check_refused("up.zip", "leads out");
    make_archive("root.tgz", "member('/tmp/x')");
    check_refused("root.tgz", "leads out");
    make_archive("soft.tgz", "member('MyBot.sh', type=tarfile.SYMTYPE, linkname='/bin/sh')");
    check_refused("soft.tgz", "a link");
    make_archive("hard.tgz", "member('a'); member('b', type=tarfile.LNKTYPE, linkname='/bin/sh')");
    check_refused("hard.tgz", "a link");
    make_archive("pipe.tgz", "member('run', type=tarfile.FIFOTYPE)");
    check_refused("pipe.tgz", "only plain files");
    make_archive("line.tgz", "member('a\\nb')");
    check_refused("line.tgz", "control character");

    // libarchive also reads lists that name the files which hold the contents.
    write_file("rival.sh", "exec yes WAIT\n");
    write_file("list.tgz", fmt::format("#mtree\nMyBot.sh type=file size=14 contents={}/rival.sh\n",
                                       std::filesystem::current_path().string()));
    check_refused("list.tgz", "damaged");
}

BOOST_AUTO_TEST_CASE(an_archive_past_a_limit_or_damaged_is_refused) {
    make_archive("many.zip", "for n in range(10001): a.writestr(str(n), '')");
    check_refused("many.zip", "10000 files");
    make_archive("deep.zip", "for n in range(101): a.writestr(str(n) + '/a' * 100, '')");
    check_refused("deep.zip", "10000 files");
    make_archive("huge.tgz", "i = tarfile.TarInfo('a'); i.size = 1 << 32; a.fileobj.write(i.tobuf())");
    check_refused("huge.tgz", "256 MiB");
    write_file("big.zip", "");
    std::filesystem::resize_file("big.zip", (256 << 20) + 1);
    check_refused("big.zip", "256 MiB for an archive");
    write_file("text.zip", "no archive");
    check_refused("text.zip", "no archive");
    make_archive("flipped.zip", "a.writestr('MyBot.sh', BOT, zipfile.ZIP_STORED)");
    std::string bytes = read_file("flipped.zip");
    write_file("flipped.zip", bytes.replace(bytes.find("WAIT"), 1, "B"));
    check_refused("flipped.zip", "damaged");
}

BOOST_AUTO_TEST_CASE(an_archive_may_be_larger_than_an_upload) {
    make_archive("large.zip",
                 "a.writestr('MyBot.sh', BOT); a.writestr('weights', bytes(33 << 20), zipfile.ZIP_STORED)");
    BOOST_TEST(text_at(arena_json(duel("large.zip")), "/players/0/status") == "ok");
}

BOOST_AUTO_TEST_CASE(an_archive_plays_the_same_in_every_command) {
    make_archive("a.tgz", R"(member('build', '#!/bin/sh\necho >> built', mode=0o755)
member('MyBot.sh', 'echo >> played; test $(cat built played | wc -l) = 2 && ' + BOT))");
    for (int command = 0; command < 2; ++command)
        BOOST_TEST(text_at(arena_json(duel("a.tgz")), "/players/0/status") == "ok");
}

BOOST_AUTO_TEST_CASE(an_archive_joins_a_league_with_its_note) {
    new_8d();
    make_archive("ann.zip", "a.writestr('kit/MyBot.sh', 'touch state; ' + BOT)");
    BOOST_TEST(done({"add", "l", "ann.zip", "--note", "waits \x1b"}) == "ann has joined\n");
    BOOST_TEST(contains(done({"show", "l"}), "ann  waits \\x1b"));
    arena_json(duel("ann.zip"));
    BOOST_TEST(done({"add", "l", "ann.zip", "--note", "idles"}) ==
               "ann is unchanged\nann has the new note in place of 'waits \\x1b'\n");
    make_archive("ann.zip", "a.writestr('MyBot.c', 'int main( {')");
    const Finished broken = league({"add", "l", "ann.zip"});
    BOOST_TEST(contains(broken.err, "ann.zip does not compile"), broken.err);
    make_archive("ann.zip", "a.writestr('MyBot.sh', BOT)");
    BOOST_TEST(done({"add", "l", "ann.zip"}) == "ann.v2 has joined\n");
    std::filesystem::remove("ann.zip");
    done({"run", "l", "--games", "2"});
    BOOST_TEST(rows_of("note") == "ann.v2:\"\" ann:\"idles\" ");
    BOOST_TEST(rows_of("faults") == "ann.v2:0 ann:0 ");
    BOOST_TEST(league({"add", "l", "@walker", "--note", std::string(201, 'x')}).code == 2);
}

BOOST_AUTO_TEST_CASE(an_archive_is_unpacked_in_the_sandbox, *boost::unit_test::precondition(sandbox_can_be_had)) {
    make_archive("ann.zip", "a.writestr('kit/MyBot.sh', BOT)");
    BOOST_TEST(text_at(arena_json(duel("ann.zip") + Words{"--sandbox"}), "/players/0/status") == "ok");
    new_8d({"--sandbox"});
    done({"add", "l", "ann.zip", "@walker"});
    done({"run", "l", "--games", "2"});
    BOOST_TEST(rows_of("faults") == "ann:0 walker:0 ");
}

BOOST_AUTO_TEST_SUITE_END()
