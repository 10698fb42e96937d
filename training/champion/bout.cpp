#include "training/champion/bout.hpp"

#include "bots/eight_d/champion/senses.hpp"
#include "bots/eight_d/ladder/styled.hpp"

#include <cmath>
#include <span>

namespace training {
namespace {

struct Setting {
    Rules rules;
    Turn first_turn = 1;
    Turn last_turn = 150;
    bool is_endgame = false; ///< It begins with few and wounded bots.
};

/// Most matches have the contest's settings. Many have a faster zone or begin late, as the early turns teach little.
Setting draw_setting(const Lesson& lesson, Dice& dice) {
    Setting setting;
    if (dice.percent(12)) setting.rules.team_size = dice.one_of({1, 1, 2, 2, 3, 6, 8});
    if (dice.percent(3)) setting.rules.side = 2;
    if (dice.percent(6)) return setting;
    if (lesson.is_whole) {
        setting.last_turn = 1000;
        setting.rules.zone.emplace(setting.rules.side, setting.last_turn);
        return setting;
    }
    if (setting.rules.side == 3 && setting.rules.team_size <= squad_size && dice.percent(15)) {
        const Turn interval = 24;
        setting.rules.zone.emplace(3, 16 * interval);
        return {setting.rules, 7 * interval - 1 - dice.below(20), 16 * interval, true};
    }
    const int closings = setting.rules.side == 2 ? dice.below(4) : dice.one_of({0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 5, 5});
    const Turn interval = closings == 0 ? dice.one_of({20, 31}) : dice.one_of({31, 62, 62});
    setting.rules.zone.emplace(setting.rules.side, 16 * interval);
    setting.first_turn = closings * interval + 1;
    setting.last_turn = 16 * interval;
    return setting;
}

/// What a bot of the champion keeps from turn to turn.
struct Pupil {
    Plan plan;
    Surroundings around;
    Memory memory;
};

class Bout {
public:
    Bout(Learner& learner, const Rival& rival, const Lesson& lesson, Dice& dice)
        : learner_(learner), rival_(rival), lesson_(lesson), dice_(dice), setting_(draw_setting(lesson, dice)),
          board_(setting_.rules, setting_.first_turn, dice) {
        const std::array secrets{dice.bits(), dice.bits()};
        for (const Board::Bot& bot : board_.bots) {
            const Style* const style = bot.seen.team == 1 ? std::get_if<Style>(&rival) : nullptr;
            if (style != nullptr)
                styled_.emplace_back(Seat{&setting_.rules, &bot.seen, dice.bits()}, *style);
            else // Now and then a bot has missed the secret.
                pupils_.push_back({Plan(setting_.rules, dice.percent(2) ? dice.bits() : secrets[bot.seen.team],
                                        bot.seen.id % setting_.rules.team_size),
                                   {},
                                   {}});
        }
    }

    float play() {
        if (setting_.is_endgame)
            board_.wound_all();
        else if (!styled_.empty() && dice_.percent(50))
            let_rival_settle();
        while (!board_.is_decided() && board_.turn() <= setting_.last_turn) play_turn();
        const auto merit = [&](int team) { return std::pair(board_.living(team), board_.worth_of_team(team)); };
        const float points = merit(0) == merit(1) ? 0.5F : merit(0) > merit(1) ? 1.0F : 0.0F;
        turns_.back().reward += lesson_.victory * (2 * points - 1);
        learn();
        return points;
    }

private:
    struct Played {
        std::size_t first_step = 0;
        float reward = 0; ///< Of team 0. The other's is the opposite.
    };

    bool learns(int team) const { return team == 0 || std::holds_alternative<Itself>(rival_); }
    const Network& network_of(const Board::Bot& bot) const {
        return learns(bot.seen.team) ? learner_.model.network : *std::get<const Network*>(rival_);
    }
    float lead() const { return board_.worth_of_team(0) - board_.worth_of_team(1); }

    void play_turn() {
        const std::size_t first_step = step_count_;
        const float lead_before = lead();
        for (Board::Bot& bot : board_.bots) {
            if (!bot.is_alive()) continue;
            const std::size_t id = bot.seen.id;
            bot.command =
                id < pupils_.size() ? choose(bot, lead_before) : styled_[id - pupils_.size()].answer_at(bot.cell);
        }
        board_.play_turn();
        turns_.push_back({first_step, lead() - lead_before});
        for (std::size_t index = first_step; index < step_count_; ++index) {
            Step& step = step_store[index];
            const Board::Bot& bot = board_.bots[step.id];
            step.gain = bot.gain;
            step.gain += lesson_.discipline * faithfulness(bot);
        }
    }

    /// 0 on its post, and less the further it is from there.
    float faithfulness(const Board::Bot& bot) const {
        const Plan::Orders orders = pupils_[bot.seen.id].plan.orders(board_.turn());
        if (orders.tactic == Tactic::free || orders.station.post == bot.cell) return 0;
        const bool is_raid = orders.tactic == Tactic::sweep || orders.tactic == Tactic::pincer;
        // It is at most 0, or a bot would fear a fight for the rewards that its death would cost it.
        return (is_raid ? -0.5F : -0.15F) * static_cast<float>(2 + distance(bot.cell, orders.station.post));
    }

    /// A plain team has often been in place for a while when the champion comes.
    void let_rival_settle() {
        constexpr int turns = 12;
        board_.is_truce = true;
        for (int turn = 0; turn < turns; ++turn) {
            for (Board::Bot& bot : std::span(board_.bots).subspan(pupils_.size()))
                bot.command = styled_[bot.seen.id - pupils_.size()].answer_at(bot.cell);
            board_.play_turn();
        }
        board_.is_truce = false;
    }

    wire::Command choose(const Board::Bot& bot, float lead) {
        Pupil& pupil = pupils_[bot.seen.id];
        pupil.around.update(bot.seen, bot.command);
        pupil.memory.update(setting_.rules, bot.seen, pupil.around, bot.cell);
        if (step_count_ == step_store.size()) step_store.emplace_back();
        Step& step = step_store[step_count_];
        describe({setting_.rules, bot.seen, pupil.around, pupil.memory, pupil.plan, bot.cell, bot.command},
                 step.situation);
        network_of(bot).think(step.situation, step.thought);
        step.choice = draw_index(step.thought.chances, dice_.bits());
        if (learns(bot.seen.team)) {
            step.id = bot.seen.id;
            step.hidden_facts = hidden_facts(bot, bot.seen.team == 0 ? lead : -lead);
            learner_.model.judge(step);
            ++step_count_;
        }
        return command_of(step.situation, step.choice);
    }

    Rows<7> hidden_facts(const Board::Bot& bot, float lead) const {
        int near_friends = 0;
        int near_enemies = 0;
        int helpers =
            0; // Pairs of a teammate and an enemy that are next to each other, with the enemy next to this bot.
        for (const Board::Bot& other : board_.bots) {
            if (!other.is_alive()) continue;
            const int steps = distance(bot.cell, other.cell);
            const bool is_friend = other.seen.team == bot.seen.team;
            if (steps == 2) ++(is_friend ? near_friends : near_enemies);
            if (steps == 1 && !is_friend)
                helpers += static_cast<int>(std::ranges::count(other.seen.contents, Content::enemy)) - 1;
        }
        const int team = bot.seen.team;
        const Fact<3> kind{static_cast<int>(rival_.index())};
        return rows_of<Model::hidden_rows>(
            up_to<5>(board_.living(team)) * up_to<5>(board_.living(1 - team)), up_to<36>(std::lround(lead * 6) + 18),
            up_to<17>(std::lround(board_.worth_of_team(1 - team) * 4)) * kind,
            up_to<3>(near_friends) * up_to<3>(near_enemies), up_to<3>(helpers),
            up_to<6>(setting_.rules.open_axes(board_.turn())) * kind,
            up_to<6>(std::lround(lead) + 3) * up_to<4>(setting_.rules.open_axes(board_.turn())));
    }

    /// Generalised advantage estimation (Schulman and others, 2015), from the last turn back. A team's forecast is the
    /// mean of its bots', so a bot is also judged by what comes after its death.
    void learn() {
        struct Trace {
            float forecast = 0;
            float advantage = 0;

            void step_back(float reward, float earlier_forecast, float discount, float decay) {
                advantage = reward + discount * (forecast + decay * advantage) - earlier_forecast;
                forecast = earlier_forecast;
            }
        };
        std::array<Trace, 2> teams;
        std::vector<Trace> own(board_.bots.size());
        for (std::size_t end = step_count_; !turns_.empty(); end = turns_.back().first_step, turns_.pop_back()) {
            const std::span steps(step_store.data() + turns_.back().first_step, step_store.data() + end);
            for (int team = 0; team < 2 && learns(team); ++team) {
                float sum = 0;
                float count = 0;
                for (const Step& step : steps) {
                    if (team_of(step) != team) continue;
                    sum += step.forecast.team;
                    ++count;
                }
                const float reward = team == 0 ? turns_.back().reward : -turns_.back().reward;
                teams[team].step_back(reward, sum / count, 0.997F, 0.88F);
            }
            for (const Step& step : steps) {
                own[step.id].step_back(step.gain, step.forecast.own, 0.96F, 0.85F);
                const Forecast error{teams[team_of(step)].advantage, own[step.id].advantage};
                learner_.learn(step, error.team + lesson_.selfishness * error.own, lesson_.variety, error);
            }
        }
    }

    int team_of(const Step& step) const { return board_.bots[step.id].seen.team; }

    static inline std::vector<Step> step_store; ///< It is large, so one bout leaves it to the next.
    std::size_t step_count_ = 0;
    Learner& learner_;
    const Rival& rival_;
    const Lesson& lesson_;
    Dice& dice_;
    Setting setting_;
    Board board_;
    std::vector<Pupil> pupils_;
    std::vector<Styled> styled_;
    std::vector<Played> turns_;
};

} // namespace

float play_bout(Learner& learner, const Rival& rival, const Lesson& lesson, Dice& dice) {
    return Bout(learner, rival, lesson, dice).play();
}

} // namespace training
