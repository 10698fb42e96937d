// Games that are programs. With the protocols `arena` and `brutaltester-old`, a `Referee` goes round the answerer of
// a match: it passes the bots' replies to the referee's process, and puts what comes back in the exchange, in the
// `arena` protocol. For `scores` and `json`, see engine_match.hpp.
// A referee that fails is no bot's loss: it throws `RefereeFailure`, and the match has no result.

#pragma once

#include "arena/referee/referee_process.hpp"

namespace arena {

class Referee : public Answerer {
public:
    /// Starts the referee. `bots` answers for the seats.
    static std::unique_ptr<Referee> start(const Match& match, Answerer& bots, const RefereeProcess::Options& options);

    void answer(Exchange& exchange) final;
    /// Before the opening: somebody will see the pictures.
    void ask_for_pictures() { watched_ = true; }
    /// After the closing: what the referee has written of the match, in a format of its own.
    virtual std::string record() const { return {}; }
    /// For a message that the world refused.
    [[noreturn]] void fail(std::string_view cause) { process_.fail(cause); }

protected:
    Referee(const Match& match, Answerer& bots, const RefereeProcess::Options& options)
        : match_(&match), process_(match, options), bots_(&bots) {}

    /// Each returns the referee's next message.
    virtual std::string open() = 0;
    virtual std::string pass_on(const Exchange& exchange, bool last) = 0;
    virtual void close() {}

    const Match* match_;
    RefereeProcess process_;
    bool watched_ = false;

private:
    Answerer* bots_;
};

} // namespace arena
