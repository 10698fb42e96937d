#include "bots/eight_d/champion/orders.hpp"
#include "worlds/random.hpp"

#include <boost/test/unit_test.hpp>

using namespace bots::champion;

namespace {

Cell any_cell(worlds::Random& random, const Rules& rules) {
    Cell cell;
    for (int axis = 0; axis < axis_count; ++axis) cell = cell.with(axis, random.between(0, rules.side - 1));
    return cell;
}

Message any_message(worlds::Random& random, const Rules& rules) {
    const Turn now = random.between(1, 900);
    Message message{any_cell(random, rules), 0, now, now + 5, random.between(1, 4), random.between(0, 900)};
    for (int id = random.between(0, 3); id < 4; ++id) message.members.push_back({id, random.between(0, 150)});
    for (int kills = random.between(0, 3); kills > 0; --kills) message.kills.insert(random.between(1, 900));
    for (int sightings = random.between(0, 20); sightings > 0; --sightings)
        message.sightings[any_cell(random, rules)] = {static_cast<Sighting::Kind>(random.between(0, 3)),
                                                      random.between(0, 900), random.between(0, 100)};
    return message;
}

} // namespace

BOOST_AUTO_TEST_SUITE(champion_message)

BOOST_AUTO_TEST_CASE(a_label_reads_back_only_whole_for_its_own_team_and_in_its_own_cell) {
    worlds::Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Rules rules{.side = random.between(2, 255)};
        const Message message = any_message(random, rules);
        std::string label = label_of(message, 1);
        BOOST_REQUIRE(read_message(label, 1, message.hub, rules) == message);
        BOOST_REQUIRE(!read_message(label, 0, message.hub, rules));
        BOOST_REQUIRE(!read_message(label, 1, message.hub + along(3, 1), rules));
        const int place = random.between(0, static_cast<int>(label.size()) - 1);
        BOOST_REQUIRE(!read_message(label.substr(0, place), 1, message.hub, rules));
        label[place] ^= 1;
        BOOST_REQUIRE(!read_message(label, 1, message.hub, rules));
    }
}

BOOST_AUTO_TEST_CASE(a_signed_label_with_impossible_numbers_is_passed_over) {
    const Rules rules;
    const Message sound{.hub = rules.centre(), .written = 5, .deadline = 9, .expected = 1, .members = {{0, 100}}};
    BOOST_CHECK(read_message(label_of(sound, 0), 0, sound.hub, rules));
    std::vector<Message> forged(4, sound);
    forged[0].members.clear();
    forged[1].members.resize(17);
    forged[2].written = -1;
    forged[3].sightings[Cell::all(rules.side)] = {};
    for (const Message& message : forged) BOOST_CHECK(!read_message(label_of(message, 0), 0, message.hub, rules));
}

BOOST_AUTO_TEST_CASE(any_message_gives_a_later_meeting_inside_the_world_and_each_raider_its_own_side) {
    worlds::Random random(2);
    int raids = 0;
    for (int round = 0; round < 400; ++round) {
        Rules rules{.side = random.between(2, 6)};
        if (round % 2 == 0) rules.zone.emplace(rules.side, rules.turn_limit);
        const Message message = any_message(random, rules);
        const Orders orders = orders_from(rules, Squad::of(rules, 0, 0), message);
        BOOST_REQUIRE(rules.is_inside(orders.hub) && orders.deadline > message.in_force_from());
        std::set<Cell> entries;
        for (const Orders::Entry& entry : orders.entries)
            BOOST_REQUIRE(message.includes(entry.id) && rules.is_inside(orders.target + entry.side) &&
                          entries.insert(orders.target + entry.side).second);
        raids += orders.task == Orders::Task::raid ? 1 : 0;
    }
    BOOST_TEST(raids > 50);
}

BOOST_AUTO_TEST_CASE(every_bot_of_any_team_is_in_one_squad_and_has_a_post_of_its_own) {
    for (int size = 1; size <= 40; ++size) {
        const Rules rules{.side = 2 + size % 3, .team_size = size};
        std::set<std::pair<int, Cell>> posts;
        for (int id = size; id < 2 * size; ++id) {
            const Squad squad = Squad::of(rules, 1, id);
            BOOST_REQUIRE(std::ranges::count(squad.ids, id) == 1 && squad.size() <= 7);
            BOOST_REQUIRE(Squad::of(rules, 1, squad.ids[0]).ids == squad.ids);
            const Cell hub = camp_of(rules, squad, 0);
            const Cell post = post_of(rules, hub, id);
            BOOST_REQUIRE(distance(post, hub) == 1 && rules.is_inside(post) &&
                          posts.emplace(squad.number, post).second);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
