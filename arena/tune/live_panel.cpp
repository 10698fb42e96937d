#include "arena/tune/live_panel.hpp"

#include "tui/tuning/courses.hpp"

namespace arena::tune {
namespace {

std::string status_of(const Confirmation& confirmation, Objective objective) {
    if (const std::optional<Gain> gain = confirmation.tally().relative())
        return gain->error ? "Gain so far: " + gain->text(" relative points") : "";
    const bool by_score = objective == Objective::score;
    const std::optional<Gain> gain = by_score ? confirmation.tally().score() : confirmation.tally().elo();
    if (!gain || !gain->error) return {};
    return "Gain so far: " + gain->text(by_score ? " in score" : " Elo");
}

} // namespace

tui::standings::Panel live_panel(const Tuning& tuning, const Confirmation* confirmation) {
    const std::vector<Tuning::Checkpoint> checkpoints = tuning.course();
    std::vector<tui::tuning::Course> courses;
    const Parameters& parameters = tuning.lineup().parameters();
    for (std::size_t number = 0; number < parameters.size(); ++number) {
        const auto& [name, whole, start, min, max, held, declared_name] = parameters[number];
        if (held) continue;
        const double value = checkpoints.back().values[number];
        const auto [low, high] =
            confirmation != nullptr ? Axis::Pair{value, value} : tuning.search().axis(number).slope_values();
        tui::tuning::Course course{name, bots::param_text(value), start, min, max, low, high};
        for (const auto& [games, values] : checkpoints)
            course.points.push_back({static_cast<double>(games), values[number]});
        courses.push_back(std::move(course));
    }
    const std::string status = confirmation != nullptr ? status_of(*confirmation, tuning.objective()) : "";
    return [courses = std::move(courses), status](tui::Canvas canvas) {
        tui::tuning::draw_courses(canvas, courses, status);
    };
}

} // namespace arena::tune
