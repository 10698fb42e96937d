#include "bots/behaviours/botwar/player.hpp"

#include "bots/behaviours/botwar/bot.hpp"
#include "bots/behaviours/botwar/vocabulary.hpp"
#include "bots/behaviours/engine.hpp"
#include "bots/behaviours/limits.hpp"

#include <istream>
#include <ostream>
#include <unordered_map>

namespace bots::behaviours::botwar {
namespace {

namespace wire = protocol::botwar;

/// No death is announced, and a stunned mini-bot is silent too.
constexpr int max_silent_steps = 5;

/// No match sends one that is not, and sums of its numbers could overflow.
bool is_possible(const wire::React& react) {
    const auto is_count = [](std::int64_t number) { return number >= 0 && number <= INT32_MAX; };
    const auto is_near = [](int cells) { return cells >= -limits::offset && cells <= limits::offset; };
    const wire::Offset master = react.master.value_or(wire::Offset{});
    return is_count(react.time) && is_count(react.slaves) && is_near(master.x) && is_near(master.y);
}

class Player {
public:
    Player(const Definition& definition, std::uint32_t seed) : engine_(definition, seed), team_{engine_.random()} {}

    void welcome(const wire::Welcome& welcome) {
        team_.apocalypse = std::max<std::int64_t>(welcome.apocalypse, 0);
        team_.max_minis = welcome.max_slaves >= 0 ? welcome.max_slaves : std::nullopt;
    }

    void react(const wire::React& react, std::string& answer) {
        if (!is_possible(react)) return;
        if (react.time != time_) begin_step(react.time);
        Member& member = react.generation == 0 ? master_ : minis_[std::string(react.name)];
        member.last_heard = react.time;
        Bot bot(team_, member.memory, react, answer);
        engine_.tick(member.unit, bot);
        member.unit.describe(stack_);
        if (wire::find_value(react.properties, "status") != stack_) wire::append_command(answer, wire::Status{stack_});
    }

private:
    struct Member {
        Unit unit;
        Memory memory;
        std::int64_t last_heard = 0;
    };

    void begin_step(std::int64_t time) {
        time_ = time;
        team_.spawned_in_step = 0;
        std::erase_if(minis_, [&](const auto& entry) { return time - 1 - entry.second.last_heard > max_silent_steps; });
    }

    Engine engine_;
    Team team_;
    Member master_;
    std::unordered_map<std::string, Member> minis_;
    std::int64_t time_ = 0;
    std::string stack_;
};

void play(const Definition& definition, std::uint32_t seed, Streams streams) {
    Player player(definition, seed);
    for (std::string line, answer; std::getline(streams.input, line); answer.clear()) {
        if (const std::optional<wire::Message> message = wire::parse_message(line)) {
            if (const auto* react = std::get_if<wire::React>(&*message)) player.react(*react, answer);
            if (const auto* welcome = std::get_if<wire::Welcome>(&*message)) player.welcome(*welcome);
        }
        streams.output << answer << '\n';
        // A step's answers go out together, and not in a write each.
        if (streams.input.rdbuf()->in_avail() <= 0) streams.output.flush();
    }
}

} // namespace

const Adapter& adapter() {
    static const Adapter declared{vocabulary(), play};
    return declared;
}

} // namespace bots::behaviours::botwar
