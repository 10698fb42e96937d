#pragma once

#include "arena/referee/old_protocol.hpp"
#include "arena/referee/referee.hpp"

namespace arena {

/// A referee that cg-brutaltester runs with -o.
class BrutaltesterReferee final : public Referee {
public:
    BrutaltesterReferee(const Match& match, Answerer& bots, const RefereeProcess::Options& options);

private:
    std::string open() override;
    std::string pass_on(const Exchange& exchange, bool last) override;

    /// Reads up to the next ###Output or ###End.
    std::string translate(bool last);

    int players_;
    OldProtocol protocol_;
    bool has_dropped_a_bot_ = false;
    /// A referee may tidy a move before it quotes it, and no bot must be able to void its match so.
    bool a_bot_wrote_hash_sign_ = false;
};

} // namespace arena
