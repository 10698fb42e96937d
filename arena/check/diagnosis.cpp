#include "arena/check/diagnosis.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <set>

namespace arena::check {
namespace {

using End = Take::End;
using namespace std::chrono_literals;

/// A busy machine makes any bot slow now and then, but not every time.
constexpr int takes_to_call_it_slow = 3;

bool holds(const Step& step, const Trap& trap) {
    if (trap.is_in == nullptr) return trap.is_in_whole(step.sent);
    return std::ranges::any_of(support::split(step.sent, '\n'), trap.is_in);
}

class Examiner {
public:
    explicit Examiner(const Candidate& candidate) : candidate_(&candidate), script_(&candidate.script) {}

    Diagnosis run() {
        for (const Scene& scene : script_->scenes) {
            if (survived_.contains(scene.invents) || blamed(scene.invents)) continue;
            Take take = play(scene);
            tally(take);
            if (take.end == End::held_back && flushes_) take.end = End::stalled;
            if (!judge(scene, take)) break;
            if (diagnosis_.scenes_played == 1 && take.end == End::clean)
                add(scene, difference_between(take, play(scene)));
        }
        return std::move(diagnosis_);
    }

private:
    Take play(const Scene& scene) const {
        Take take = play_scene(*candidate_, scene, pace_);
        for (int takes = 1; take.end == End::slow && takes < takes_to_call_it_slow; ++takes)
            take = play_scene(*candidate_, scene, pace_);
        if (take.end != End::surplus) return take;
        // A stray line may have passed for the next answer. Pauses show which message brought it out.
        Take paused = play_scene(*candidate_, scene, {100ms, pace_.for_exit});
        return paused.end == End::surplus ? paused : take;
    }

    void tally(const Take& take) {
        ++diagnosis_.scenes_played;
        diagnosis_.refusals.insert(diagnosis_.refusals.end(), take.refusals.begin(), take.refusals.end());
        for (const Step& step : take.steps) {
            diagnosis_.answers += std::ssize(step.answers);
            if (step.turn > 1 && step.owed > 0) diagnosis_.slowest = std::max(diagnosis_.slowest, step.elapsed);
            if (&step == &take.steps.back() && take.end != End::clean) break;
            if (step.phase == Phase::turn && step.owed > 0) flushes_ = true;
            for (const Trap& trap : script_->traps)
                if (holds(step, trap)) survived_.insert(trap.name);
        }
    }

    /// Returns whether further scenes can tell anything new.
    bool judge(const Scene& scene, const Take& take) {
        // Among too many lines, one that is no command is the stray one.
        if (take.end != End::surplus) add(scene, misprint_of(take, *script_));
        add(scene, alarm_of(take, *script_));
        if (take.end == End::clean) {
            leaves_cleanly_ = true;
            return true;
        }
        if (never_started(take)) {
            Finding finding = failure_to_start(fmt::format("it {} before it was sent anything.", take.detail));
            finding.standard_error = take.standard_error;
            diagnosis_.findings.push_back(std::move(finding));
            return false;
        }
        const Trap* trap = suspect(take);
        add(scene, mishap_of(take, *script_, trap));
        if (take.end == End::stayed) pace_.for_exit = 200ms;
        const Step& step = take.steps.back();
        if (take.end == End::slow || take.end == End::held_back || take.end == End::unended) return false;
        return step.phase == Phase::closing || diagnosis_.scenes_played > 1 || (trap != nullptr && step.turn > 1);
    }

    bool never_started(const Take& take) const {
        return take.end == End::quit && diagnosis_.answers == 0 &&
               exits_unprompted(*candidate_, 2 * take.steps.back().elapsed + 1s);
    }

    /// The first trap in the last step that the bot has never got past.
    const Trap* suspect(const Take& take) const {
        const Step& step = take.steps.back();
        const bool after_a_notice = take.end == End::failed_exit && step.owed == 0 && leaves_cleanly_;
        const bool stray_line = take.end == End::surplus && diagnosis_.scenes_played > 1;
        const bool unanswered = take.end == End::quit || take.end == End::silent || take.end == End::stalled;
        if (!unanswered && !after_a_notice && !stray_line) return nullptr;
        const auto trap = std::ranges::find_if(
            script_->traps, [&](const Trap& each) { return !survived_.contains(each.name) && holds(step, each); });
        return trap == script_->traps.end() ? nullptr : &*trap;
    }

    bool blamed(std::string_view trap) const {
        return !trap.empty() && std::ranges::count(diagnosis_.findings, trap, &Finding::trap) > 0;
    }

    /// Each fault is told once, however many scenes show it.
    void add(const Scene& scene, std::optional<Finding> finding) {
        if (!finding) return;
        finding->scene = scene.name;
        finding->warning = finding->warning || !scene.invents.empty();
        const auto same = [&](const Finding& old) {
            return old.kind == finding->kind && old.trap == finding->trap && (finding->warning || !old.warning);
        };
        if (std::ranges::none_of(diagnosis_.findings, same)) diagnosis_.findings.push_back(std::move(*finding));
    }

    const Candidate* candidate_;
    const Script* script_;
    Pace pace_;
    Diagnosis diagnosis_;
    std::set<std::string_view> survived_;
    bool flushes_ = false;
    bool leaves_cleanly_ = false;
};

} // namespace

bool Diagnosis::passed() const { return std::ranges::all_of(findings, &Finding::warning); }

Diagnosis diagnose(const Candidate& candidate) { return Examiner(candidate).run(); }

} // namespace arena::check
