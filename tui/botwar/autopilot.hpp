#pragma once

#include "protocol/botwar.hpp"

namespace tui::botwar {

/// The cell of a React's view that lies this far from its bot; hidden if the view does not reach it.
char seen_at(std::string_view view, protocol::botwar::Offset way);
/// Answers all that a person's seat is asked but the master's Reacts. A mini-bot flies along its `heading`, blows up
/// near a rival, and heads for home once it is blocked.
std::optional<std::string> autopilot(std::string_view request);

} // namespace tui::botwar
