#pragma once

#include "arena/query/zero_counters.hpp"
#include "arena/results/results_reader.hpp"
#include "arena/standings/breakdown.hpp"
#include "arena/standings/case_figures.hpp"
#include "arena/standings/worst_seeds.hpp"

#include <map>

namespace arena {

/// What is asked of stored results, beyond their standings.
struct Query {
    std::vector<std::string> where;
    std::optional<std::string> by;
    std::optional<std::string> worst;
    bool history = false;
};

/// The standings of results files. All of it throws BadInput.
class Report {
public:
    Report(const worlds::FindRules& find_rules, const Query& query);

    /// Calls `torn` for each file whose last line is torn. A league's files may be gone.
    void read(const std::vector<std::string>& paths, ResultsSource source,
              const std::function<void(const std::string&, std::size_t)>& torn = {});
    Roster& roster() { return roster_; }
    /// Whether the files hold no result at all.
    bool empty() const { return results_read_ == 0; }
    Standings finish();

    /// Sees each result that passes the filters.
    TakeResult on_result;
    /// By path, the descriptors of files that must not be opened anew.
    std::map<std::string, int> open_files;

private:
    ResultsReader reader_for_query();
    /// The object is there if a filter or --by needs it.
    void add(const Result& result, boost::json::object* object);

    std::vector<ResultFilter> filters_;
    std::optional<BreakdownBuilder> breakdown_;
    std::optional<WorstSeeds> worst_;
    std::optional<ZeroCounters> zeros_;
    CaseFigures case_figures_;
    std::vector<std::string> filter_texts_;
    bool wants_history_;
    std::int64_t results_read_ = 0;
    Roster roster_;
    std::deque<Outcome> outcomes_;
};

} // namespace arena
