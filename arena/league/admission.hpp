#pragma once

#include "arena/frozen/entries.hpp"
#include "arena/league/attempts.hpp"
#include "arena/league/league_folder.hpp"
#include "arena/league/original_bot.hpp"
#include "arena/runner/runner.hpp"

namespace arena {

/// Adds bots to a league. One process at a time has an admission, and the others wait.
class Admission {
public:
    struct Options {
        bool retire_old = false;
        bool force = false;
        std::optional<std::string> note;
        bool retry = false; ///< Also one that was left out, and has not changed since.
        bool explains_changes = true;
        bool is_upload = false;         ///< Then it plays even if all its versions were retired, and they are limited.
        std::function<void()> on_trial; ///< Is told when the build is over.
    };
    using Say = std::function<void(const std::string& line)>;

    /// `setup` is that of the league's matches. `say` is told what is done.
    Admission(const LeagueFolder& league, Runner& runner, worlds::Setup setup, Say say);

    /// The name that a bot's versions go by, if it is given none. It does not depend on who else is added.
    std::string family_of(const std::string& argument) const;
    /// Builds, tries and freezes a bot, and stores what became of it.
    Attempt admit(const std::string& argument, const std::string& family, const Options& options);

private:
    std::string next_name(const std::string& family) const;
    const Entry* same_as(const OriginalBot& original, const std::string& family) const;
    void judge(OriginalBot& original, const std::string& argument, const Options& options, Attempt& attempt);
    bool repeats_a_failure(const OriginalBot& original, const Options& options, Attempt& attempt) const;
    std::string enter(const OriginalBot& original, Entry entry);
    void make_the_only_version(const std::string& name, const std::string& family);

    const LeagueFolder* league_;
    Runner* runner_;
    worlds::Setup setup_;
    Say say_;
    support::Descriptor lock_;
    Entries entries_;
};

/// A bundled bot cannot be frozen. Where this release has changed an active one, it joins as a new version, and the old
/// one retires.
void renew_bundled_bots(const LeagueFolder& league, Runner& runner, const worlds::Setup& setup);

} // namespace arena
