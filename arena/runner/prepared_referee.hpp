#pragma once

#include "arena/entrant/bundle.hpp"
#include "arena/match/conditions.hpp"
#include "arena/referee/case_files.hpp"
#include "arena/referee/referee_process.hpp"

namespace arena {

/// The referee of a game file, looked over and built once for all matches. It is trusted, so nothing confines it.
class PreparedReferee {
public:
    /// Results name the game file from `root`. If that file is a league's, the referee plays in working copies. Throws
    /// BadInput.
    PreparedReferee(const worlds::Rules& rules, const BotContext& of_bots, const std::filesystem::path& root,
                    JvmUse jvm);

    const Conditions::File& game_file() const { return game_file_; }
    const Bundle& bundle() const { return bundle_; }
    /// Null unless the protocol is `solver`.
    const CaseFiles* cases() const { return cases_ ? &*cases_ : nullptr; }
    /// Null with `JvmUse::fresh`.
    JavaHost* java_host() const { return java_host_.get(); }
    RefereeProcess::Options options(const Limits& limits, std::function<void()> check_stop,
                                    std::string log_folder) const;

private:
    void prepare_program(const worlds::Rules& rules, const BotContext& of_bots, const std::filesystem::path& root);
    void prepare_adapter(const bots::PythonAdapter& adapter, const BotContext& of_bots);

    std::optional<CaseFiles> cases_;
    Bundle bundle_;
    Duration timeout_;
    Conditions::File game_file_;
    std::unique_ptr<JavaHost> java_host_;
    mutable IdleReferees idle_;
};

} // namespace arena
