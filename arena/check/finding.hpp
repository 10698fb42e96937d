#pragma once

#include "arena/check/take.hpp"

namespace arena::check {

/// One thing that is wrong with a bot. Its texts may hold any bytes.
struct Finding {
    std::string_view kind; ///< A word for scripts.
    std::string title;
    std::string cure;
    bool warning = false;
    std::string_view trap; ///< The message that it tripped over, if that is known.
    std::string_view scene;
    std::optional<Turn> turn; ///< 0 is the opening.
    std::vector<std::string> sent;
    std::vector<std::string> wrote;
    std::string standard_error;
};

/// What went wrong in the last step of a take that did not end cleanly. `trap` may be null.
Finding mishap_of(const Take& take, const Script& script, const Trap* trap);
/// The first answer that is no command.
std::optional<Finding> misprint_of(const Take& take, const Script& script);
/// The first answer that is not the same in both.
std::optional<Finding> difference_between(const Take& first, const Take& second);
/// A failure that shows only on standard error.
std::optional<Finding> alarm_of(const Take& take, const Script& script);
Finding failure_to_start(std::string_view reason);

} // namespace arena::check
