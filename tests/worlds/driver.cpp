#include "tests/worlds/driver.hpp"

#include "support/text.hpp"

namespace testing {

using worlds::Attendance;
using worlds::Reply;

worlds::Setup setup_of(const worlds::Rules& rules, int players, const Words& settings, worlds::Seed seed,
                       const std::optional<std::string>& map) {
    worlds::Setup setup{.seed = seed, .settings = worlds::Settings(rules.settings)};
    for (int player = 0; player < players; ++player) setup.names.push_back(fmt::format("p{}", player));
    for (std::string_view value : settings) {
        const std::string_view key = support::take_until(value, '=');
        setup.settings.parse(key, value);
    }
    if (map) setup.map = {"map", *map};
    return setup;
}

Reply answers(std::string_view lines) {
    Reply reply;
    for (const std::string_view line : support::split(lines, '\n')) reply.lines.push_back(line);
    return reply;
}

Reply absent(Attendance attendance) { return {.attendance = attendance}; }

Driver::Driver(const worlds::Rules& rules, worlds::Setup setup, bool narrating)
    : setup_(std::move(setup)), world_(rules.create(setup_)), gone_(world_->seating().size()), report_(gone_.size()) {
    report_.narrate(narrating);
}

Driver::Driver(const Driver& other)
    : setup_(other.setup_), world_(other.world_->clone()), gone_(other.gone_), report_(other.report_),
      offers_(other.offers_) {}

const std::vector<worlds::Offer>& Driver::offers() {
    if (offers_.empty()) {
        offers_.resize(gone_.size());
        world_->offer(offers_);
    }
    return offers_;
}

void Driver::resolve(std::vector<Reply> replies) {
    replies.resize(offers().size());
    for (std::size_t seat = 0; seat < replies.size(); ++seat) {
        Reply& reply = replies[seat];
        if (gone_[seat]) reply = absent(Attendance::gone);
        gone_[seat] = reply.attendance == Attendance::gone;
        while (reply.attendance == Attendance::answered && reply.lines.size() < offers_[seat].answers_owed)
            reply.lines.push_back("");
    }
    report_.clear();
    world_->resolve(replies, report_);
    for (const worlds::Departure& dismissal : report_.dismissals()) gone_.at(dismissal.seat) = true;
    offers_.clear();
}

void Driver::play(const Words& lines) {
    std::vector<Reply> replies(lines.size());
    std::ranges::transform(lines, replies.begin(), answers);
    resolve(std::move(replies));
}

std::string metrics_of(const Driver& match, worlds::PlayerId player) {
    const worlds::Metrics metrics = match.world().metrics();
    std::string text;
    for (const auto& [name, value] : metrics.players.at(player))
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, std::get<std::int64_t>(value));
    return text;
}

} // namespace testing
