#include "arena/statistics/ratings.hpp"

#include "arena/statistics/mean_bots.hpp"
#include "arena/statistics/score_interval.hpp"
#include "arena/statistics/strengths.hpp"
#include "arena/statistics/styles.hpp"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The imagined draw also stands for the results that too few games have not shown yet: it has this much information,
/// and twice the variance of independent games. Without it, a run of equal results would have an interval of nothing.
constexpr double imagined_information = 0.75;
constexpr double imagined_dispersion = 2;
/// Of a game between bots that are somewhat apart.
constexpr double usual_information = 0.2;
/// A league chooses its rounds by the results so far, so a lucky bot keeps its luck for longer than in a fixed
/// schedule.
constexpr double variance_factor_of_chosen_rounds = 1.3;

} // namespace

class RatingFit::Model {
public:
    Model(std::size_t bots, const RoundCounts& rounds, const Field& field)
        : links(links_of(bots, rounds)), ratings(bots), retired_(field.retired), groups_(groups_of(bots, links)),
          strengths_(links, groups_), rounds_played_(bots),
          variance_factor_(field.is_uneven ? variance_factor_of_chosen_rounds : 1) {
        retired_.resize(bots);
        styles = style_evidence(
            links, [this](const Link& link) { return strengths_.chance_in(link); },
            [this](const Link& link) { return strengths_.variance_between(link.first, link.second); });
        if (field.is_uneven && styles.variance > 0) even_out_links();
        add_up_scatter(rounds);
        choose_scales();
    }

    /// Of the sum of the strengths with these factors, which add up to 0. `influence` is the inverse times them.
    std::optional<ScoreInterval> interval_of(const VectorXd& factors, const VectorXd& influence, double rounds) const;

    /// Against the mean of its scale.
    std::optional<Interval> interval_of(int bot) const {
        const Scale& scale = scales_.at(groups_[bot]);
        const auto found = interval_of(VectorXd::Unit(scale.mean.size(), bot) - scale.mean,
                                       strengths_.inverse.col(bot) - scale.influence, rounds_played_[bot]);
        if (!found) return std::nullopt;
        const auto [low, high] = found->reach();
        return Interval{has_won_[bot] ? *ratings[bot].elo + low * elo_per_logit : -HUGE_VAL,
                        has_lost_[bot] ? *ratings[bot].elo + high * elo_per_logit : HUGE_VAL};
    }

    std::optional<Lead> lead(int bot, int other) const {
        const auto size = std::ssize(ratings);
        if (std::max(bot, other) >= size || groups_[bot] != groups_[other]) return std::nullopt;
        const auto found = interval_of(VectorXd::Unit(size, bot) - VectorXd::Unit(size, other),
                                       strengths_.inverse.col(bot) - strengths_.inverse.col(other),
                                       std::min(rounds_played_[bot], rounds_played_[other]));
        if (!found) return std::nullopt;
        const double lead = strengths_.values[bot] - strengths_.values[other];
        const auto [low, high] = found->reach();
        // Bots that have both won and lost against the scale are a finite way apart, with rare exceptions.
        const bool has_floor = (has_won_[bot] && has_lost_[other]) || lead > 0;
        const bool has_ceiling = (has_lost_[bot] && has_won_[other]) || lead < 0;
        return Lead{lead * elo_per_logit,
                    {has_floor ? (lead + low) * elo_per_logit : -HUGE_VAL,
                     has_ceiling ? (lead + high) * elo_per_logit : HUGE_VAL},
                    found->likelihood_above(lead)};
    }

    std::vector<Link> links;
    std::vector<Rating> ratings;
    StyleEvidence styles;

private:
    struct Scale {
        VectorXd mean; ///< The factors that give the mean of its bots.
        VectorXd influence;
    };

    void even_out_links();
    void add_up_scatter(const RoundCounts& rounds);
    void choose_scales();
    double variance_from_uneven_links(const VectorXd& factors, const VectorXd& influence) const;

    std::vector<bool> retired_;
    std::vector<int> groups_;
    Strengths strengths_;
    std::vector<double> chances_; ///< By link.
    std::vector<double> rounds_played_;
    double variance_factor_;
    MatrixXd scatter_;
    std::map<int, Scale> scales_;
    std::vector<bool> has_won_;
    std::vector<bool> has_lost_;

    // Where links are evened out.
    double games_to_fill_ = HUGE_VAL;
    MatrixXd round_robin_inverse_;
    MatrixXd round_robin_styles_;
};

/// If each pair has a lead of its own, its games soon tell all that they can of strength. So a link's weight stops
/// growing, and in the end all count alike, as in a round robin of the active bots.
void RatingFit::Model::even_out_links() {
    games_to_fill_ = dispersion_of(links) / (styles.variance * usual_information);
    const auto is_active = [this](const Link& link) { return !retired_[link.first] && !retired_[link.second]; };
    double filled = 0;
    for (Link& link : links) {
        link.weight = 1 / (1 + link.games / games_to_fill_);
        if (is_active(link)) filled += 1 - link.weight;
    }
    const auto active = static_cast<double>(std::ranges::count(retired_, false));
    const double unfilled = std::max(1 - filled / std::max(active * (active - 1) / 2, 1.0), 1e-3);
    for (Link& link : links) link.weight *= is_active(link) ? 1 : unfilled;
    strengths_ = Strengths(links, groups_);

    const auto size = static_cast<int>(ratings.size());
    MatrixXd information = MatrixXd::Identity(size, size) * 1e-9;
    round_robin_styles_ = MatrixXd::Zero(size, size);
    for (int one = 0; one < size; ++one) {
        for (int other = 0; other < one; ++other) {
            if (retired_[one] || retired_[other] || groups_[one] != groups_[other]) continue;
            const double chance = strengths_.chance_in({one, other});
            add_difference(information, one, other, chance * (1 - chance));
            add_difference(round_robin_styles_, one, other, std::pow(chance * (1 - chance), 2));
        }
    }
    round_robin_inverse_ = inverse_of(information);
}

/// The sum over rounds of the outer product of the bots' points less their expected points.
void RatingFit::Model::add_up_scatter(const RoundCounts& rounds) {
    scatter_ = MatrixXd::Zero(std::ssize(ratings), std::ssize(ratings));
    for (const Link& link : links) chances_.push_back(strengths_.chance_in(link));
    for (const auto& [meetings, count] : rounds) {
        std::map<int, double> surprises;
        for (const auto& [first, second, games, points] : meetings) {
            const auto link =
                std::ranges::lower_bound(links, std::pair<int, int>(first, second), {},
                                         [](const Link& each) { return std::pair(each.first, each.second); });
            // A pair's own lead is no noise, as far as it is known.
            const double known = link->games / (link->games + games_to_fill_) * std::max(1 - 1 / link->rounds, 0.0);
            const double expected = std::lerp(chances_[link - links.begin()], link->points / link->games, known);
            const double surprise =
                link->weight * (points - games * expected) / std::sqrt(1 - known / std::max(link->rounds, 1.0));
            surprises[first] += surprise;
            surprises[second] -= surprise;
        }
        for (const auto& [bot, own] : surprises) {
            rounds_played_[bot] += count;
            for (const auto& [other, theirs] : surprises) scatter_(bot, other) += count * own * theirs;
        }
    }
}

void RatingFit::Model::choose_scales() {
    std::map<int, std::vector<int>> members;
    for (int bot = 0; bot < std::ssize(groups_); ++bot)
        if (rounds_played_[bot] > 0) members[groups_[bot]].push_back(bot);
    std::vector<bool> in_mean(ratings.size());
    for (const auto& [group, all] : members) {
        std::vector<int> active;
        std::ranges::copy_if(all, std::back_inserter(active), [this](int bot) { return !retired_[bot]; });
        const std::vector<int> chosen = mean_bots_among(active.size() > 1 ? active : all, [this](int one, int other) {
            return strengths_.variance_between(one, other);
        });
        VectorXd mean = VectorXd::Zero(std::ssize(ratings));
        for (const int bot : chosen) {
            mean[bot] = 1 / static_cast<double>(chosen.size());
            in_mean[bot] = true;
        }
        const double zero = mean.dot(strengths_.values);
        for (const int bot : all)
            ratings[bot] = {(strengths_.values[bot] - zero) * elo_per_logit, {}, group, in_mean[bot]};
        scales_[group] = {mean, strengths_.inverse * mean};
    }
    has_lost_ = beaten_from(in_mean, links, false);
    has_won_ = beaten_from(in_mean, links, true);
}

/// Each pair's own lead moves the figure, and would move it otherwise in a round robin.
double RatingFit::Model::variance_from_uneven_links(const VectorXd& factors, const VectorXd& influence) const {
    if (round_robin_inverse_.size() == 0) return 0;
    bool is_of_active = true;
    for (int bot = 0; bot < factors.size(); ++bot) is_of_active &= factors[bot] == 0 || !retired_[bot];
    VectorXd even = VectorXd::Zero(factors.size());
    if (is_of_active) even = round_robin_inverse_ * factors;
    double sum = even.dot(round_robin_styles_ * even);
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        const double information = chances_[index] * (1 - chances_[index]);
        const double here = link.weight * link.games * information * (influence[link.first] - influence[link.second]);
        const double there =
            retired_[link.first] || retired_[link.second] ? 0 : information * (even[link.first] - even[link.second]);
        sum += here * (here - 2 * there);
    }
    return styles.variance * std::max(sum, 0.0);
}

std::optional<ScoreInterval> RatingFit::Model::interval_of(const VectorXd& factors, const VectorXd& influence,
                                                           double rounds) const {
    constexpr double least_move = 0.03;
    const double plain_variance = factors.dot(influence);
    if (rounds < 1.5 || plain_variance <= 0) return std::nullopt;
    double imagined = 0;
    double imagined_scatter = 0;
    double shrinkage = 0;
    std::vector<ScoreInterval::Moving> moving;
    for (const Link& link : links) {
        const double pull = influence[link.first] - influence[link.second];
        shrinkage += link.weight * link.imagined * (chances_[&link - links.data()] - 0.5) * pull;
        imagined += link.weight * link.imagined * pull * pull;
        imagined_scatter += link.weight * link.weight * link.imagined * pull * pull;
        if (pull * pull > least_move * least_move * plain_variance)
            moving.push_back({link.weight * (link.games + link.imagined),
                              strengths_.values[link.first] - strengths_.values[link.second], pull / plain_variance});
    }
    // The sandwich estimate of Huber and White holds however the matches of a round hang together.
    const double sandwich =
        influence.dot(scatter_ * influence) + imagined_information * imagined_dispersion * imagined_scatter;
    const double variance =
        variance_factor_ * sandwich * plain_variance / (plain_variance + imagined_information * imagined);
    return ScoreInterval(std::move(moving), 1 / plain_variance,
                         variance + variance_from_uneven_links(factors, influence), std::max(rounds, 2.0), shrinkage);
}

RatingFit::RatingFit(std::size_t bots, const RoundCounts& rounds, const Field& field)
    : model_(std::make_shared<const Model>(bots, rounds, field)) {}

const std::vector<Rating>& RatingFit::ratings() const { return model_->ratings; }

std::vector<Rating> RatingFit::ratings_with_intervals() const {
    std::vector<Rating> ratings = model_->ratings;
    for (int bot = 0; bot < std::ssize(ratings); ++bot)
        if (ratings[bot].elo) ratings[bot].interval = model_->interval_of(bot);
    return ratings;
}

std::optional<Lead> RatingFit::lead(int bot, int other) const { return model_->lead(bot, other); }

const std::vector<Link>& RatingFit::links() const { return model_->links; }

double RatingFit::style_spread() const { return std::sqrt(model_->styles.variance) * elo_per_logit; }

bool RatingFit::has_styles() const { return model_->styles.is_sure; }

std::optional<double> Interval::error(double value) const {
    if (std::isfinite(low) && std::isfinite(high)) return (high - low) / 2;
    if (std::isinf(low) && std::isinf(high)) return std::nullopt;
    return std::min(value - low, high - value);
}

double expected_share(double elo_lead) { return chance_to_win(elo_lead / elo_per_logit); }

std::optional<double> half_interval(double variance, std::int64_t samples) {
    if (samples < 2) return std::nullopt;
    const auto freedom = static_cast<double>(samples - 1);
    return quantile(boost::math::students_t(freedom), 0.975) *
           std::sqrt(std::max(variance, 0.0) * (freedom + 1) / freedom);
}

} // namespace arena
