#pragma once

#include "protocol/referee.hpp"
#include "worlds/hash.hpp"
#include "worlds/rules.hpp"

#include <set>

namespace worlds::referee {

/// A game whose rules are in a referee. This world holds only what the referee has said last, so it is as pure as any
/// other, and a replay plays it from the recorded messages. `hear_referee` throws BadMessage.
class World final : public worlds::World {
public:
    /// With `drops_late_bots`, a bot that is late or gone is out, and ranks last whatever the referee says.
    World(const Setup& setup, bool drops_late_bots);

    std::unique_ptr<worlds::World> clone() const override { return std::make_unique<World>(*this); }
    std::vector<PlayerId> seating() const override;
    Progress progress() const override {
        return {phase_, turns_played_, phase_ < Phase::closing ? "" : std::string_view(end_)};
    }
    void offer(std::span<Offer> offers) override;
    void hear_referee(std::string_view message) override;
    void resolve(std::span<const Reply> replies, ExchangeReport& report) override;
    std::vector<Standing> standings() const override;
    std::uint64_t digest() const override { return digest_.value(); }
    std::uint64_t opening() const override { return opening_; }
    Metrics metrics() const override { return {metrics_}; }

    /// The latest, or null.
    const protocol::referee::Sketch* picture() const { return picture_.get(); }
    const protocol::referee::Legend& legend() const { return *legend_; }
    /// Once it has ended the match: whether the referee has offered to play another.
    bool referee_plays_again() const { return message_.again; }

private:
    void take_replies(std::span<const Reply> replies, ExchangeReport& report);
    void take_remarks(ExchangeReport& report);

    std::vector<std::string> names_;
    Turn turn_limit_;
    bool drops_late_bots_;
    Phase phase_ = Phase::opening;
    Turn turns_played_ = 0;
    std::string end_;
    protocol::referee::Message message_;
    std::vector<double> scores_;
    std::vector<bool> dropped_;
    std::vector<std::optional<std::string>> untils_; ///< Of the last `offer`, whose message is gone by `resolve`.
    NamedValues metrics_;
    std::shared_ptr<const protocol::referee::Sketch> picture_;
    std::shared_ptr<const protocol::referee::Legend> legend_ = std::make_shared<protocol::referee::Legend>();
    /// Events refer to these, and outlive any one copy of the world. Only the thread that plays looks at the set.
    std::shared_ptr<std::set<std::string>> event_kinds_ = std::make_shared<std::set<std::string>>();
    Hash digest_;
    std::uint64_t opening_ = 0;
};

} // namespace worlds::referee
