#include "tests/worlds/contract.hpp"

#include <boost/test/unit_test.hpp>

namespace testing {
namespace {

using worlds::Phase;

bool whole_lines(const std::string& text) { return text.empty() || text.back() == '\n'; }

void check_standings(const Driver& driver) {
    const std::vector<worlds::Standing> standings = driver.world().standings();
    BOOST_REQUIRE_EQUAL(standings.size(), driver.setup().names.size());
    for (const worlds::Standing& own : standings) {
        const auto ahead = std::ranges::count_if(standings, [&](const auto& other) { return other.rank < own.rank; });
        BOOST_REQUIRE_EQUAL(own.rank, ahead + 1);
    }
}

} // namespace

Contract::Contract(const Driver& driver)
    : seating_(driver.world().seating()), dismissed_(seating_.size()), progress_(driver.world().progress()) {
    BOOST_REQUIRE(driver.setup().turn_limit.has_value());
    BOOST_REQUIRE(progress_.phase == Phase::opening && progress_.turns_played == 0 && progress_.end.empty());
    std::ptrdiff_t seated = 0;
    for (worlds::PlayerId player = 0; player < std::ssize(driver.setup().names); ++player) {
        const auto seats = std::ranges::count(seating_, player);
        BOOST_REQUIRE_GT(seats, 0);
        seated += seats;
    }
    BOOST_REQUIRE_EQUAL(seated, std::ssize(seating_));
    check_standings(driver);
}

void Contract::check_offers(Driver& driver) const {
    for (std::size_t seat = 0; seat < seating_.size(); ++seat) {
        const worlds::Offer& offer = driver.offers()[seat];
        BOOST_REQUIRE(whole_lines(offer.notices) && whole_lines(offer.requests));
        BOOST_REQUIRE_EQUAL(offer.requests.empty(), offer.answers_owed == 0);
        BOOST_REQUIRE(!dismissed_[seat] || offer.requests.empty());
    }
}

void Contract::check_outcome(const Driver& driver) {
    BOOST_REQUIRE(driver.world().seating() == seating_);
    check_progress(driver);
    check_standings(driver);
    for (const worlds::Departure& dismissal : driver.report().dismissals()) {
        BOOST_REQUIRE(!dismissed_.at(dismissal.seat));
        BOOST_REQUIRE(dismissal.status == worlds::Status::ok || !dismissal.detail.empty());
        dismissed_[dismissal.seat] = true;
    }
    for (const worlds::Event& event : driver.report().events()) {
        BOOST_REQUIRE(event.seat >= worlds::no_seat && event.seat < std::ssize(seating_));
        BOOST_REQUIRE(event.object.seat >= worlds::no_seat && event.object.seat < std::ssize(seating_));
        BOOST_REQUIRE(!event.about().piece || event.about().seat != worlds::no_seat);
        BOOST_REQUIRE(!event.kind.empty() && !event.text.empty());
    }
}

void Contract::check_progress(const Driver& driver) {
    const worlds::Progress before = std::exchange(progress_, driver.world().progress());
    if (before.phase == Phase::closing)
        BOOST_REQUIRE(progress_.phase == Phase::over && progress_.end == before.end);
    else
        BOOST_REQUIRE(progress_.phase == Phase::turn || progress_.phase == Phase::closing);
    BOOST_REQUIRE_EQUAL(progress_.turns_played, before.turns_played + (before.phase == Phase::turn ? 1 : 0));
    BOOST_REQUIRE_EQUAL(progress_.end.empty(), progress_.phase == Phase::turn);
    BOOST_REQUIRE(progress_.phase != Phase::turn || progress_.turns_played < driver.setup().turn_limit);
}

} // namespace testing
