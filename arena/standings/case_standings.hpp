#pragma once

#include "arena/standings/case_table.hpp"
#include "arena/standings/standings.hpp"

/// The standings of matches with one player.
namespace arena {

CaseScale scale_of(const CaseTable& table, const Roster& roster);
/// Gives each row that has played its `solo` figures. The rows are by the bots' numbers.
void add_solo_figures(std::vector<Standings::Row>& rows, const CaseTable& table, const Roster& roster);
/// Once the rows are in their order: the table of cases, and the gains of one solver over another.
void add_cases(Standings& standings, const CaseTable& table, const Roster& roster);

} // namespace arena
