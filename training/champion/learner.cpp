#include "training/champion/learner.hpp"

#include <cmath>
#include <span>

namespace training {
namespace {

std::span<float> numbers_of(Model& model) { return {reinterpret_cast<float*>(&model), sizeof(Model) / sizeof(float)}; }

/// The slope before a `positive_part`, from the slope after it.
template <std::size_t size>
[[gnu::always_inline]] inline Vector<size> where_positive(Vector<size> slope, const Vector<size>& value) {
    for (std::size_t index = 0; index < size; ++index) slope[index] = value[index] > 0 ? slope[index] : 0;
    return slope;
}

/// Back through a layer whose input is a `positive_part`: adds to the gradient of its weights and the slope of its
/// input.
template <std::size_t inputs, std::size_t outputs>
[[gnu::always_inline]] inline void back(const std::array<Vector<outputs>, inputs>& weights,
                                        std::array<Vector<outputs>, inputs>& gradient, const Vector<inputs>& input,
                                        const Vector<outputs> slope, Vector<inputs>& input_slope) {
    std::array<std::uint8_t, inputs + 1> active{};
    std::size_t count = 0;
    for (std::size_t unit = 0; unit < inputs; ++unit) {
        active[count] = static_cast<std::uint8_t>(unit);
        count += input[unit] > 0 ? 1 : 0;
    }
    for (const int unit : std::span(active).first(count)) {
        add(gradient[unit], slope, input[unit]);
        input_slope[unit] += dot(weights[unit], slope);
    }
}

/// The slope of the aim along the rating of each choice.
template <std::size_t size>
Vector<size> rating_slopes(const Vector<size>& chances, int chosen, float advantage, float variety) {
    auto slopes = chances;
    for (float& slope : slopes) slope = std::log(slope + 1e-9F);
    const float entropy = -dot(chances, slopes);
    for (std::size_t choice = 0; choice < slopes.size(); ++choice)
        slopes[choice] = -chances[choice] * (advantage + variety * (slopes[choice] + entropy));
    slopes[chosen] += advantage;
    return slopes;
}

} // namespace

void Model::randomise(Dice& dice) {
    for (float& number : numbers_of(*this)) number = (dice.fraction() - 0.5F) * 0.3F;
    team_forecast = own_forecast = {};
}

void Model::judge(Step& step) const {
    Vector<32> sum{};
    for (const int row : step.hidden_facts) add(sum, hidden_facts[row]);
    for (int unit = 0; unit < Network::context_width; ++unit)
        add(sum, context_to_judgement[unit], step.thought.context[unit]);
    step.judgement = positive_part(sum);
    step.forecast = {dot(step.judgement, team_forecast), dot(step.judgement, own_forecast)};
}

Network::Context Learner::learn_forecast(const Step& step, Forecast error) {
    add(gradient_.team_forecast, step.judgement, error.team);
    add(gradient_.own_forecast, step.judgement, error.own);
    Vector<32> slope{};
    add(slope, model.team_forecast, error.team);
    add(slope, model.own_forecast, error.own);
    slope = where_positive(slope, step.judgement);
    for (const int row : step.hidden_facts) add(gradient_.hidden_facts[row], slope);
    Network::Context context_slope{};
    back(model.context_to_judgement, gradient_.context_to_judgement, step.thought.context, slope, context_slope);
    return context_slope;
}

void Learner::learn(const Step& step, float advantage, float variety, Forecast error) {
    const Network& network = model.network;
    Network& gradient = gradient_.network;
    const Network::Thought& thought = step.thought;
    const Situation& situation = step.situation;
    const auto slopes = rating_slopes(thought.chances, step.choice, advantage, variety);

    alignas(64) std::array<Network::SideVector, wire::direction_count> side_slopes;
    Network::SideVector advice_slope{};
    for (int side = 0; side < situation.side_count; ++side) {
        Network::SideVector sum = thought.advice;
        add(sum, thought.sides[side]);
        sum = positive_part(sum);
        Network::SideVector slope{};
        for (int verb = 0; verb < Network::verbs; ++verb) {
            add(gradient.verb_ratings[verb], sum, slopes[Network::verbs * side + verb]);
            add(slope, network.verb_ratings[verb], slopes[Network::verbs * side + verb]);
        }
        side_slopes[side] = where_positive(slope, sum);
        add(advice_slope, side_slopes[side]);
    }

    Network::Context context_slope = learn_forecast(step, error);
    add(gradient.wait_rating, thought.context, slopes[Network::wait]);
    add(context_slope, network.wait_rating, slopes[Network::wait]);
    back(network.context_to_advice, gradient.context_to_advice, thought.context, advice_slope, context_slope);
    context_slope = where_positive(context_slope, thought.context);
    for (const int row : situation.facts) add(gradient.own_facts[row], context_slope);

    Network::SideVector pool_slope{};
    back(network.pool_to_context, gradient.pool_to_context, thought.pool, context_slope, pool_slope);
    for (int side = 0; side < situation.side_count; ++side) {
        Network::SideVector slope = side_slopes[side];
        add(slope, where_positive(pool_slope, thought.sides[side]), Network::pooling);
        for (const int row : situation.sides[side].facts) add(gradient.side_facts[row], slope);
    }
    ++steps_;
}

void Learner::update(float rate) {
    ++updates_;
    const float square_share = std::max(0.002F, 1 / static_cast<float>(updates_));
    const float average_share = std::max(0.003F, 1 / static_cast<float>(updates_));
    const std::span weights = numbers_of(model), averages = numbers_of(average), slopes = numbers_of(gradient_),
                    means = numbers_of(mean_), squares = numbers_of(square_);
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const float slope = slopes[index] / static_cast<float>(steps_);
        means[index] += 0.1F * (slope - means[index]);
        squares[index] += square_share * (slope * slope - squares[index]);
        weights[index] += rate * (means[index] / (std::sqrt(squares[index]) + 1e-7F) - 0.005F * weights[index]);
        averages[index] += average_share * (weights[index] - averages[index]);
    }
    gradient_ = {};
    steps_ = 0;
}

} // namespace training
