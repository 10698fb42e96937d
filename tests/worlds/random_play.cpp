#include "tests/worlds/random_play.hpp"

#include "tests/worlds/contract.hpp"

#include <boost/test/unit_test.hpp>

#include <bit>
#include <set>

namespace testing {
namespace {

using worlds::Attendance;
using worlds::Reply;
using worlds::SeatId;

/// Stands in for the bots of a match. `trouble` is the chance, in thousandths, that an answer is garbage.
class RandomBots {
public:
    RandomBots(const PlausibleAnswer& plausible, worlds::Seed seed, int trouble)
        : plausible_(plausible), random_(~std::uint64_t{seed}), trouble_(trouble) {}

    std::vector<Reply> reply(Driver& driver) {
        std::vector<Reply> replies(driver.offers().size());
        behind_.resize(replies.size());
        for (SeatId seat = 0; seat < std::ssize(replies); ++seat) {
            const worlds::Offer& offer = driver.offers()[seat];
            if (driver.gone(seat) || offer.answers_owed == 0) continue;
            const Attendance attendance = replies[seat].attendance = attend(seat);
            std::size_t count = attendance == Attendance::busy ? 0 : offer.answers_owed;
            if (attendance == Attendance::late || attendance == Attendance::gone) count = random_() % count;
            for (std::size_t index = 0; index < count; ++index) {
                const std::string line = plausible_({driver.world(), seat, offer, index}, random_);
                replies[seat].lines.push_back(one_in(1) ? garbled(line) : line);
            }
        }
        return replies;
    }

private:
    bool one_in(int troubles) { return random_.between(0, 1000 * troubles - 1) < trouble_; }

    Attendance attend(SeatId seat) {
        if (one_in(40)) return Attendance::gone;
        if (behind_[seat] && random_.between(0, 1) == 0) return Attendance::busy;
        behind_[seat] = one_in(3);
        return behind_[seat] ? Attendance::late : Attendance::answered;
    }

    std::string garbled(std::string line) {
        const std::size_t at = random_() % (line.size() + 1);
        switch (random_.between(0, 4)) {
        case 0: return line.substr(0, at);
        case 1: return line + line.substr(at);
        case 2: return line.insert(at, random_.between(1, 40), '9');
        case 3: return line.insert(at, random_.between(1, 100'000), 'x');
        default:
            for (int count = random_.between(1, 8); count > 0; --count)
                line.insert(at, 1, static_cast<char>(random_()));
            std::erase(line, '\n');
            return line;
        }
    }

    const PlausibleAnswer& plausible_;
    worlds::Random random_;
    int trouble_;
    std::vector<bool> behind_;
};

struct Step {
    std::uint64_t offers = 0;
    std::vector<Reply> replies;
    std::uint64_t digest = 0;
    std::vector<worlds::Standing> standings;
    std::vector<worlds::NamedValues> metrics;
};

std::uint64_t hash_of(const std::vector<worlds::Offer>& offers) {
    worlds::Hash hash;
    for (const auto& offer : offers) hash.add_text(offer.notices).add_text(offer.requests).add(offer.answers_owed);
    return hash.value();
}

enum class Offers { same, may_differ };

void check_repeats(const char* who, Driver& driver, std::span<const Step> steps, Offers offers = Offers::same) {
    for (const Step& step : steps) {
        BOOST_TEST_INFO_SCOPE(who << ", after turn " << driver.world().progress().turns_played);
        if (offers == Offers::same) BOOST_REQUIRE_EQUAL(hash_of(driver.offers()), step.offers);
        driver.resolve(step.replies);
        BOOST_REQUIRE_EQUAL(driver.world().digest(), step.digest);
        BOOST_REQUIRE(driver.world().standings() == step.standings);
        BOOST_REQUIRE(driver.world().metrics().players == step.metrics);
        BOOST_REQUIRE(driver.report().narrating() || driver.report().events().empty());
    }
    BOOST_REQUIRE(driver.over());
}

std::uint64_t check_match(const worlds::Rules& rules, worlds::Setup setup, RandomBots bots,
                          const Invariant& invariant) {
    std::vector<Step> steps;
    std::vector<std::pair<std::size_t, Driver>> clones;
    {
        Driver driver(rules, setup);
        Contract contract(driver);
        while (!driver.over()) {
            BOOST_TEST_INFO_SCOPE("after turn " << driver.world().progress().turns_played);
            if (std::has_single_bit(steps.size())) {
                clones.emplace_back(steps.size(), driver);
                Driver(driver).play(); // What a clone does must leave no trace in its original.
            }
            contract.check_offers(driver);
            invariant(driver);
            Step& step = steps.emplace_back(Step{hash_of(driver.offers()), bots.reply(driver)});
            driver.resolve(step.replies);
            contract.check_outcome(driver);
            step.digest = driver.world().digest();
            step.standings = driver.world().standings();
            step.metrics = driver.world().metrics().players;
        }
        for (const worlds::NamedValues& metrics : steps.back().metrics)
            for (const auto& metric : metrics)
                BOOST_REQUIRE_EQUAL(std::ranges::count(rules.counted_metrics, metric.first), 1);
    }
    for (auto& [start, clone] : clones) check_repeats("a clone", clone, std::span(steps).subspan(start));

    Driver quiet(rules, setup, false);
    check_repeats("the same seed without narration", quiet, steps);
    for (std::string& name : setup.names) name = "a (quite) different, shared name";
    Driver renamed(rules, setup);
    check_repeats("other names", renamed, steps, Offers::may_differ);
    return steps.back().digest;
}

} // namespace

void check_random_play(const worlds::Rules& rules, worlds::Setup setup, const PlausibleAnswer& plausible,
                       const Invariant& invariant, int matches) {
    // Some games throw a bot out at its first slip, so only calm matches reach their later turns.
    constexpr std::array troubles{0, 10, 200};
    std::set<std::uint64_t> digests;
    for (int match = 0; match < matches; ++match, ++setup.seed) {
        BOOST_TEST_INFO_SCOPE(rules.name << " with seed " << setup.seed);
        const RandomBots bots(plausible, setup.seed, troubles[match % troubles.size()]);
        digests.insert(check_match(rules, setup, bots, invariant));
    }
    BOOST_TEST(std::ssize(digests) == matches, "different matches have different digests");
}

std::uint64_t digest_of_playthrough(const worlds::Rules& rules, const worlds::Setup& setup,
                                    const PlausibleAnswer& plausible) {
    Driver driver(rules, setup);
    RandomBots bots(plausible, setup.seed, 0);
    while (!driver.over()) driver.resolve(bots.reply(driver));
    return driver.world().digest();
}

} // namespace testing
