#include "training/champion/bout.hpp"

#include "bots/eight_d/champion/letterbox.hpp"
#include "bots/eight_d/champion/senses.hpp"
#include "bots/eight_d/ladder/styled.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace training {
namespace {

/// When the bots have the secret, and leave the letterbox.
constexpr Turn secret_turn = 14;

struct Setting {
    Rules rules;
    Turn first_turn = 1;
    Turn last_turn = 1000;
    bool is_endgame = false; ///< It begins with few and wounded bots.

    bool teaches_book() const { return rules.zone && rules.side == 3 && rules.team_size == squad_size && !is_endgame; }
};

/// Most matches have the contest's settings, but many begin late.
Setting draw_setting(const Lesson& lesson, Dice& dice) {
    Setting setting;
    if (dice.percent(8)) setting.rules.team_size = dice.one_of({1, 1, 2, 2, 3, 6, 8});
    if (dice.percent(4)) setting.rules.side = 2;
    if (dice.percent(4)) {
        setting.first_turn = 400 + dice.below(250);
        setting.last_turn = setting.first_turn + 150;
        return setting;
    }
    const Turn interval = setting.rules.zone.emplace(setting.rules.side, setting.last_turn).interval();
    setting.is_endgame = setting.rules.side == 3 && setting.rules.team_size <= squad_size && dice.percent(15);
    if (setting.is_endgame) {
        setting.first_turn = dice.one_of({7, 7, 8}) * interval - 2 - dice.below(20);
    } else if (dice.percent(lesson.whole_percent)) {
        setting.first_turn = secret_turn;
    } else {
        const int closings = setting.rules.side == 2 ? dice.below(5) : dice.one_of({2, 3, 3, 4, 4, 4, 4, 5});
        setting.first_turn = closings * interval + dice.below(30);
    }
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
    Bout(Student& student, const Rival& rival, const Network& rival_network, const Lesson& lesson, Dice& dice)
        : student_(student), learner_(student.learner), rival_(rival), rival_network_(rival_network), lesson_(lesson),
          dice_(dice), setting_(draw_setting(lesson, dice)), board_(setting_.rules, setting_.first_turn, dice) {
        for (int team = 0; team < 2; ++team)
            for (int first = 0; first < setting_.rules.team_size; first += squad_size) seat_squad(team, first);
        if (setting_.is_endgame) board_.wound_all();
    }

    float play() {
        while (!board_.is_decided() && board_.turn() <= setting_.last_turn) play_turn();
        const auto merit = [&](int team) { return std::pair(board_.living(team), board_.worth_of_team(team)); };
        const float points = merit(0) == merit(1) ? 0.5F : merit(0) > merit(1) ? 1.0F : 0.0F;
        if (lesson_.temperature > 0 && setting_.teaches_book()) {
            teach_book(0, points);
            if (rival_.kind == Rival::itself) teach_book(1, 1 - points);
        }
        learn(points);
        return points;
    }

private:
    struct Played {
        std::size_t first_step = 0;
        float lead = 0; ///< Of team 0, as the turn began.
    };

    void seat_squad(int team, int first) {
        const Rules& rules = setting_.rules;
        const Rival::Kind kind = team == 0 ? Rival::itself : rival_.kind;
        const std::uint64_t key = dice_.bits();
        const Book& book = dice_.percent(15) ? student_.curious_book : student_.book;
        Timetable timetable = kind >= Rival::earlier ? book.draw(key) : rival_.timetable;
        if (kind >= Rival::earlier && lesson_.has_surprises) timetable = with_surprise(timetable, key);
        const bool is_at_letterbox = board_.turn() == secret_turn && kind >= Rival::earlier;
        const bool is_in_place = !is_at_letterbox && dice_.percent(90);
        for (int rank = 0; rank < std::min(squad_size, rules.team_size - first); ++rank) {
            Board::Bot& bot = board_.bots[team * rules.team_size + first + rank];
            const Seat seat{&rules, &bot.seen, dice_.bits()};
            Plan plan(rules, timetable, key, rank);
            plan.update(board_.turn());
            if (kind == Rival::styled) {
                members_.push_back(std::make_unique<Styled>(seat, rival_.style));
                continue;
            }
            if (kind == Rival::drilled)
                members_.push_back(std::make_unique<Drilled>(seat, plan, rival_.habits));
            else
                pupils_.push_back({plan, {}, {}});
            if (is_in_place && plan.orders().has_posts()) board_.put(bot, plan.orders().posts[rank]);
            if (is_at_letterbox) board_.put(bot, letterbox_of(team, rules).with(axis_count - 1 - rank, 1));
        }
    }

    void teach_book(int team, float points) {
        const Plan& plan = pupils_[static_cast<std::size_t>(team) * squad_size].plan;
        for (int slot = 0; slot < Timetable::slots; ++slot) {
            const Turn turn = plan.start_of(slot) - 3 - setting_.first_turn; // The bots get ready three turns ahead.
            if (turn >= std::ssize(turns_)) return;
            if (turn < 0 && setting_.first_turn > secret_turn) continue;
            const float lead = turns_[std::max<Turn>(turn, 0)].lead;
            student_.book_learner.learn(plan.timetable(), slot, team == 0 ? lead : -lead, points);
        }
    }

    bool learns(int team) const { return team == 0 || rival_.kind == Rival::itself || rival_.kind == Rival::planned; }
    float lead() const { return board_.worth_of_team(0) - board_.worth_of_team(1); }

    void play_turn() {
        const std::size_t first_step = step_count_;
        const float lead_before = lead();
        fighters_ = {};
        for (const Board::Bot& bot : board_.bots) fighters_[bot.seen.team] += bot.is_alive() && bot.seen.sees_enemy();
        for (Board::Bot& bot : board_.bots) {
            if (!bot.is_alive()) continue;
            const std::size_t id = bot.seen.id;
            bot.command =
                id < pupils_.size() ? choose(bot, lead_before) : members_[id - pupils_.size()]->answer_at(bot.cell);
        }
        board_.play_turn();
        turns_.push_back({first_step, lead_before});
        for (std::size_t index = first_step; index < step_count_; ++index) {
            Step& step = step_store[index];
            const Board::Bot& bot = board_.bots[step.id];
            step.gain = bot.gain;
            step.gain += lesson_.discipline * faithfulness(bot);
        }
    }

    /// 0 on its post, and less the further it is from there.
    float faithfulness(const Board::Bot& bot) {
        Plan& plan = pupils_[bot.seen.id].plan;
        plan.update(board_.turn());
        const Plan::Orders& orders = plan.orders();
        const int steps = orders.has_posts() ? distance(bot.cell, orders.posts[plan.rank()]) : 0;
        // It is at most 0, or a bot would fear a fight for the rewards that its death would cost it.
        return steps == 0 ? 0 : (orders.tactic.is_marching() ? -0.4F : -0.2F) * static_cast<float>(2 + steps);
    }

    wire::Command choose(const Board::Bot& bot, float lead) {
        Pupil& pupil = pupils_[bot.seen.id];
        pupil.plan.update(board_.turn());
        pupil.around.update(bot.seen, bot.command);
        pupil.memory.update(setting_.rules, bot.seen, pupil.around, bot.cell);
        if (step_count_ == step_store.size()) step_store.emplace_back();
        Step& step = step_store[step_count_];
        describe({setting_.rules, bot.seen, pupil.around, pupil.memory, pupil.plan, bot.cell, bot.command},
                 step.situation);
        (bot.seen.team == 0 ? learner_.model.network : rival_network_).think(step.situation, step.thought);
        step.choice = draw_index(step.thought.chances, dice_.bits());
        const std::optional<wire::Command> march =
            pupil.plan.orders().tactic.is_marching() ? pupil.plan.keep_step(bot.seen, bot.cell) : std::nullopt;
        // Most turns are far from any enemy, and a few of them are enough to learn from.
        step.is_studied = !march && (is_near_enemy(bot) || dice_.percent(30));
        if (learns(bot.seen.team)) {
            step.id = bot.seen.id;
            step.hidden_facts = hidden_facts(bot, bot.seen.team == 0 ? lead : -lead);
            learner_.model.judge(step);
            ++step_count_;
        }
        return march ? *march : command_of(step.situation, step.choice);
    }

    bool is_near_enemy(const Board::Bot& bot) const {
        return std::ranges::any_of(board_.bots, [&](const Board::Bot& other) {
            return other.is_alive() && other.seen.team != bot.seen.team && distance(bot.cell, other.cell) <= 2;
        });
    }

    Rows<8> hidden_facts(const Board::Bot& bot, float lead) const {
        int near_friends = 0;
        int near_enemies = 0;
        int helpers = 0; // The teammates that are next to an enemy which is next to this bot.
        for (const Board::Bot& other : board_.bots) {
            if (!other.is_alive()) continue;
            const int steps = distance(bot.cell, other.cell);
            const bool is_friend = other.seen.team == bot.seen.team;
            if (steps == 2) ++(is_friend ? near_friends : near_enemies);
            if (steps == 1 && !is_friend)
                helpers += static_cast<int>(std::ranges::count(other.seen.contents, Content::enemy)) - 1;
        }
        const int team = bot.seen.team;
        const Fact<Rival::kinds> kind{team == 0 ? rival_.kind : Rival::itself};
        return rows_of<Model::hidden_rows>(
            up_to<5>(board_.living(team)) * up_to<5>(board_.living(1 - team)), up_to<36>(std::lround(lead * 6) + 18),
            up_to<17>(std::lround(board_.worth_of_team(1 - team) * 4)) * kind,
            up_to<3>(near_friends) * up_to<3>(near_enemies), up_to<3>(helpers),
            up_to<4>(fighters_[team]) * up_to<4>(fighters_[1 - team]),
            up_to<6>(setting_.rules.open_axes(board_.turn())) * kind,
            up_to<6>(std::lround(lead) + 3) * up_to<4>(setting_.rules.open_axes(board_.turn())));
    }

    /// Generalised advantage estimation (Schulman and others, 2015), from the last turn back. A team's forecast is the
    /// mean of its bots', so a bot is also judged by what comes after its death. Its reward is the change in its
    /// chance to win, which teaches it to shun an even fight unless it is behind.
    void learn(float points) {
        constexpr float bots_per_win = 3;
        std::array chances{points, 1 - points};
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
                const float chance = chance_to_win(team == 0 ? turns_.back().lead : -turns_.back().lead);
                const float reward = bots_per_win * (std::exchange(chances[team], chance) - chance);
                teams[team].step_back(reward, sum / count, 0.997F, 0.88F);
            }
            for (const Step& step : steps) {
                own[step.id].step_back(step.gain, step.forecast.own, 0.96F, 0.85F);
                const Forecast error{teams[team_of(step)].advantage, own[step.id].advantage};
                if (step.is_studied)
                    learner_.learn(step, error.team + lesson_.selfishness * error.own, lesson_.variety, error);
            }
        }
    }

    int team_of(const Step& step) const { return board_.bots[step.id].seen.team; }

    static inline std::vector<Step> step_store; ///< It is large, so one bout leaves it to the next.
    std::size_t step_count_ = 0;
    Student& student_;
    Learner& learner_;
    const Rival& rival_;
    const Network& rival_network_;
    const Lesson& lesson_;
    Dice& dice_;
    Setting setting_;
    Board board_;
    std::vector<Pupil> pupils_;
    std::vector<std::unique_ptr<Member>> members_; ///< The bots after the pupils.
    std::vector<Played> turns_;
    std::array<int, 2> fighters_{}; ///< Each team's bots that are next to an enemy.
};

} // namespace

float play_bout(Student& student, const Rival& rival, const Network& rival_network, const Lesson& lesson, Dice& dice) {
    return Bout(student, rival, rival_network, lesson, dice).play();
}

} // namespace training
