// Actor and critic: the champion's network, and a second head that foresees the rewards. Only training has the critic,
// so it may know what no bot can see.

#pragma once

#include "bots/eight_d/champion/network.hpp"
#include "training/champion/board.hpp"

namespace training {

struct Forecast {
    float team = 0; ///< The team's rewards to come.
    float own = 0;  ///< The bot's own gains to come.
};

/// One choice of one bot, with all that is needed to learn from it.
struct Step {
    Network::Thought thought;
    Vector<32> judgement;
    Situation situation;
    Rows<8> hidden_facts;
    Forecast forecast;
    int choice = 0;
    int id = 0;
    float gain = 0;
    bool is_studied = false;
};

struct alignas(64) Model {
    static constexpr int hidden_rows = 278;

    Network network;
    std::array<Vector<32>, hidden_rows> hidden_facts;
    std::array<Vector<32>, Network::context_width> context_to_judgement;
    Vector<32> team_forecast;
    Vector<32> own_forecast;

    void randomise(Dice& dice);
    /// Fills in the forecast of a step that has its thought and its hidden facts.
    void judge(Step& step) const;
};

class Learner {
public:
    Model model{};
    Model average{}; ///< Of the last few hundred updates. It plays more steadily.

    /// Adds the gradient that makes the choice likelier by `advantage`, the chances more even by `variety`, and the
    /// forecast nearer by `error`.
    void learn(const Step& step, float advantage, float variety, Forecast error);
    int steps_learnt() const { return steps_; }
    /// One step of Adam (Kingma and Ba, 2014).
    void update(float rate);

private:
    Network::Context learn_forecast(const Step& step, Forecast error);

    Model gradient_{};
    Model mean_{};
    Model square_{};
    int steps_ = 0;
    int updates_ = 0;
};

} // namespace training
