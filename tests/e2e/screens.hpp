#pragma once

#include "tests/harness/terminal.hpp"

#include <boost/test/unit_test.hpp>

namespace testing {

inline void press_and_see(Terminal& terminal, std::string_view keys, const Words& texts) {
    terminal.press(keys);
    for (const std::string& text : texts)
        BOOST_TEST_REQUIRE(terminal.shows(text), text << " is not in\n" << terminal.screen());
}

} // namespace testing
