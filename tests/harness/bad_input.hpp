#pragma once

#include "support/bad_input.hpp"

#include <string>

namespace testing {

/// The message of the BadInput that the action throws, or "accepted".
template <typename Action>
std::string complaint_of(const Action& action) {
    try {
        action();
    } catch (const support::BadInput& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace testing
