#include "arena/tune/live_panel.hpp"

#include "tui/tuning/courses.hpp"

namespace arena::tune {
namespace {

tui::tuning::Gain gain_while_tuning(const Headway& headway, const std::vector<Tuning::Checkpoint>& checkpoints) {
    tui::tuning::Gain shown{headway.shows_gain() ? "The bot has gained."
                                                 : "No gain is proven yet, which does not rule one out.",
                            headway.shows_gain() ? tui::colours::good : tui::colours::bright,
                            fmt::format("The version further from the start did better in {} rounds and worse in {}. "
                                        "The confirmation measures the gain.",
                                        headway.ahead(), headway.behind()),
                            "rounds better, less rounds worse"};
    for (const Tuning::Checkpoint& point : checkpoints)
        shown.points.push_back({static_cast<double>(point.games), static_cast<double>(point.headway)});
    return shown;
}

/// It has no colour and no verdict, since an interval does not hold for someone who watches it.
tui::tuning::Gain gain_in(const Confirmation& confirmation, Objective objective, tui::standings::CourseLog& course) {
    const GainTally& tally = confirmation.tally();
    const auto [gain, unit] = tally.relative()                ? std::pair(tally.relative(), " relative points")
                              : objective == Objective::score ? std::pair(tally.score(), " in score")
                                                              : std::pair(tally.elo(), " Elo");
    tui::tuning::Gain shown{.verdict = "Too few matches so far.",
                            .evidence = "The tuned values now play the starting ones. Only the last interval counts.",
                            .unit = unit + 1};
    if (!gain || !gain->error) return shown;
    course.add({static_cast<double>(2 * tally.rounds()), gain->value, *gain->error});
    shown.verdict = "Gain so far: " + gain->text(unit);
    shown.points = course.points();
    return shown;
}

} // namespace

tui::standings::Panel LivePanel::next(const Tuning& tuning, const Confirmation* confirmation) {
    const std::vector<Tuning::Checkpoint> checkpoints = tuning.course();
    std::vector<tui::tuning::Course> courses;
    const Parameters& parameters = tuning.lineup().parameters();
    for (std::size_t number = 0; number < parameters.size(); ++number) {
        const auto& [name, whole, start, min, max, held, declared_name] = parameters[number];
        if (held) continue;
        const double value = checkpoints.back().values[number];
        const auto [low, high] =
            confirmation != nullptr ? Axis::Pair{value, value} : tuning.search().axis(number).slope_values();
        tui::tuning::Course course{name, bots::param_text(value), start, min, max, low, high, {}, whole};
        for (const auto& [games, values, headway] : checkpoints)
            course.points.push_back({static_cast<double>(games), values[number]});
        courses.push_back(std::move(course));
    }
    tui::tuning::Gain gain = confirmation != nullptr ? gain_in(*confirmation, tuning.objective(), confirmed_gain_)
                                                     : gain_while_tuning(tuning.headway(), checkpoints);
    return [courses = std::move(courses), gain = std::move(gain)](tui::Canvas canvas, tui::Frames frames) {
        tui::tuning::draw_courses(canvas, frames, gain, courses);
    };
}

} // namespace arena::tune
