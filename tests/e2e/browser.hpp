#pragma once

#include "tests/harness/play.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <cmath>

namespace testing {

/// A precondition.
inline boost::test_tools::assertion_result chromium_is_there(boost::unit_test::test_unit_id /*unit*/) {
    boost::test_tools::assertion_result result(run({"sh", "-c", "command -v chromium"}).code == 0);
    result.message() << "chromium is not on the PATH";
    return result;
}

/// Collects steps for tests/harness/browser.mjs, and takes them all in one run of Chromium, which is slow to start.
class Browser {
public:
    using Check = std::function<void(const boost::json::value& found)>;

    void step(boost::json::object step) { steps_.push_back(std::move(step)); }
    /// Waits until a replay's page has drawn that turn.
    void await_turn(std::int64_t turn) {
        step({{"until", "document.body.dataset.turn === '" + std::to_string(turn) + "'"}});
    }
    void press(const Words& keys) { step({{"keys", boost::json::array(keys.begin(), keys.end())}}); }
    void click(const std::string& selector) { step({{"click", element(selector)}}); }
    /// From the middle of an element. On a phone, a finger does this and `click`.
    void drag(const std::string& selector, int across, int down) {
        step({{"drag", element(selector)}, {"by", {across, down}}});
    }
    void await(const std::string& expression) { step({{"until", expression}}); }
    /// Moves the pointer to the middle of a cell of a flat board.
    void hover(std::int64_t x, std::int64_t y) {
        step({{"hover", fmt::format(R"((board => {{
            const [left, top, side] = board.dataset.grid.split(" ").map(Number), box = board.getBoundingClientRect();
            return [box.x + left + {}.5 * side, box.y + top + {}.5 * side];
        }})({}))",
                                    x, y, element("#board"))}});
    }

    void read(const std::string& expression, Check check) {
        step({{"read", expression}, {"name", std::to_string(checks_.size())}});
        checks_.emplace_back(place_ + ": " + expression, std::move(check));
    }
    void expect(const std::string& expression, const boost::json::value& wanted) {
        read(expression, [wanted](const boost::json::value& found) {
            BOOST_TEST(boost::json::serialize(found) == boost::json::serialize(wanted));
        });
    }
    /// The text of each element that matches.
    void expect_texts(const std::string& selector, const Words& wanted) {
        expect("[...document.querySelectorAll(`" + selector + "`)].map(each => each.textContent)",
               boost::json::array(wanted.begin(), wanted.end()));
    }
    void expect_within(const std::string& selector, const std::string& part, bool wanted = true) {
        read(element(selector) + ".innerText", [=](const boost::json::value& found) {
            BOOST_TEST(contains(found.as_string(), part) == wanted, part << " in " << found.as_string());
        });
    }
    /// Names the page in the reports of the checks that follow.
    void open(const std::string& page, boost::json::object options = {}) {
        place_ = page;
        options["open"] = page;
        options.emplace("until", "document.body.dataset.turn || document.querySelector('main')");
        step(std::move(options));
    }

    /// No page may throw, complain or ask for the network.
    void finish() {
        const Finished done =
            run({"node", ARENA_SOURCE_DIR "/tests/harness/browser.mjs"}, boost::json::serialize(steps_));
        BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
        const boost::json::value results = boost::json::parse(done.out);
        BOOST_TEST(boost::json::serialize(results.at("problems")) == "[]");
        for (std::size_t index = 0; index < checks_.size(); ++index) BOOST_TEST_CONTEXT(checks_[index].first) {
                checks_[index].second(results.at(std::to_string(index)));
            }
    }

private:
    static std::string element(const std::string& selector) { return "document.querySelector(`" + selector + "`)"; }

    boost::json::array steps_;
    std::vector<std::pair<std::string, Check>> checks_;
    std::string place_;
};

/// It would run, or end a script or a title, if a page took it for markup.
constexpr const char* markup = "</script></title><img src=x onerror=alert(1)>&amp;";

/// A whole number as a page writes it.
inline std::string with_commas(double number) {
    std::string text = std::to_string(std::llround(number));
    for (auto place = std::ssize(text) - 3; place > (number < 0 ? 1 : 0); place -= 3) text.insert(place, ",");
    return text;
}

} // namespace testing
