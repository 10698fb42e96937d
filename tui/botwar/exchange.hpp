#pragma once

#include "tui/botwar/looks.hpp"
#include "tui/view.hpp"

namespace tui::botwar {

/// As much of a bot's text as a pane could use.
std::string bounded(std::string_view text);
/// The bot's own request and answer, out of all its seat's. Nothing if it was not asked.
std::optional<Piece> exchange_of(const Bot& bot, const Snapshot::Seat& seat);

} // namespace tui::botwar
