#pragma once

#include "arena/standings/case_table.hpp"
#include "arena/standings/rounds.hpp"
#include "arena/standings/standings.hpp"
#include <filesystem>

namespace arena {

/// Answers --worst: the seeds on which one bot fell furthest short.
class WorstSeeds {
public:
    static constexpr std::size_t count = 10;

    WorstSeeds(std::string name, worlds::FindRules find_rules)
        : name_(std::move(name)), find_rules_(std::move(find_rules)) {}

    /// Where the paths of replays start.
    void set_root(std::filesystem::path root) { root_ = std::move(root); }
    /// For each result in turn, with its outcome's `serial`.
    void note(const Result& result, std::uint32_t serial);
    /// Throws BadInput if the bot never played.
    Standings::Worst finish(const Rounds& rounds, const Roster& roster, const Standings& standings,
                            const CaseTable* cases) const;

private:
    /// How to see a match again. Its command is kept without the seed, since a million matches differ in little else.
    struct Source {
        std::uint32_t serial = 0;
        const std::string* command = nullptr;
    };

    std::string name_;
    std::filesystem::path root_;
    bool seeds_decide_ = true;
    worlds::FindRules find_rules_;
    std::deque<Source> sources_;
    std::set<std::string> commands_;
    std::map<std::uint32_t, std::string> replays_; ///< By serial.
};

} // namespace arena
