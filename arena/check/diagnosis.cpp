#include "arena/check/diagnosis.hpp"

#include "arena/check/scene_setup.hpp"
#include "arena/entrant/behaviour_files.hpp"
#include "arena/runner/entrant.hpp"
#include "arena/runner/runner.hpp"
#include "bots/behaviours/futile_phrases.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <set>

namespace arena::check {
namespace {

using End = SceneRun::End;
using namespace std::chrono_literals;

/// A busy machine makes any bot slow now and then, but not every time.
constexpr int runs_to_call_it_slow = 3;

bool holds(const Step& step, const Trigger& trigger) {
    if (trigger.is_in == nullptr) return trigger.is_in_whole(step.sent);
    return std::ranges::any_of(support::split(step.sent, '\n'), trigger.is_in);
}

class Diagnoser {
public:
    explicit Diagnoser(const Subject& subject) : subject_(&subject), script_(&subject.script) {}

    Diagnosis diagnose(const std::vector<Scene>& scenes) {
        for (const Scene& scene : scenes) {
            if (survived_.contains(scene.invents) || blamed(scene.invents)) continue;
            SceneRun run = play(scene);
            tally(run);
            if (run.end == End::held_back && flushes_) run.end = End::stalled;
            if (!judge(scene, run) && !scene.needs_settings) break;
            if (diagnosis_.scenes_played == 1 && run.completed())
                add(scene, difference_between(run, play_scene(*subject_, scene)));
        }
        return std::move(diagnosis_);
    }

private:
    SceneRun play(const Scene& scene) const {
        SceneRun run = play_scene(*subject_, scene);
        for (int runs = 1; may_be_bad_luck(run) && runs < runs_to_call_it_slow; ++runs)
            run = play_scene(*subject_, scene);
        if (may_be_a_line_ahead(run)) {
            // The second line came no later than the first turn's answer, so this is long enough to see it.
            const Duration pause = 2 * (run.steps[0].elapsed + run.steps[1].elapsed) + 300ms;
            if (SceneRun opening = play_opening(*subject_, scene, pause); opening.end == End::surplus) return opening;
        }
        if (run.end != End::surplus) return run;
        // A stray line may have passed for the next answer. Pauses show which message brought it out.
        SceneRun paused = play_scene(*subject_, scene, 100ms);
        return paused.end == End::surplus ? paused : run;
    }

    bool may_be_bad_luck(const SceneRun& run) const {
        return run.end == End::slow || (run.end == End::no_exit && !slow_to_exit_);
    }

    /// A line that a library prints as it loads passes for the answer to the opening. The real answer then passes for
    /// that of turn 1, and looks like a bad command, a slow turn or silence.
    bool may_be_a_line_ahead(const SceneRun& run) const {
        if (diagnosis_.scenes_played > 0 || run.steps.size() < 2 || run.steps[0].owed == 0) return false;
        return run.end == End::surplus || run.end == End::dismissed || bad_command_of(run, *script_) ||
               (run.steps.size() == 2 && !run.completed() && run.end != End::quit);
    }

    void tally(const SceneRun& run) {
        ++diagnosis_.scenes_played;
        diagnosis_.refusals.insert(diagnosis_.refusals.end(), run.refusals.begin(), run.refusals.end());
        for (const Step& step : run.steps) {
            diagnosis_.answers += std::ssize(step.answers);
            if (step.turn > 1 && step.owed > 0) diagnosis_.slowest = std::max(diagnosis_.slowest, step.elapsed);
            if (&step == &run.steps.back() && !run.completed()) break;
            if (step.phase == Phase::turn && step.owed > 0) flushes_ = true;
            for (const Trigger& trigger : script_->triggers)
                if (holds(step, trigger)) survived_.insert(trigger.name);
        }
    }

    /// Returns whether further scenes can tell anything new.
    bool judge(const Scene& scene, const SceneRun& run) {
        // Among too many lines, one that is no command is the stray one.
        if (run.end != End::surplus) add(scene, bad_command_of(run, *script_));
        add(scene, exception_of(run, *script_));
        if (run.end == End::clean) {
            exits_cleanly_ = true;
            return true;
        }
        if (run.end == End::no_exit) {
            slow_to_exit_ = true;
            add(scene, slow_exit_of(run, subject_->limits));
            return true;
        }
        if (never_started(scene, run)) {
            diagnosis_.findings.push_back(failure_to_start(run));
            return false;
        }
        const Trigger* trigger = suspect(run);
        add(scene, failure_of(run, *script_, trigger, diagnosis_.scenes_played == 1));
        const Step& step = run.steps.back();
        if (run.end == End::slow || run.end == End::held_back || run.end == End::unended) return false;
        return step.phase == Phase::closing || diagnosis_.scenes_played > 1 || (trigger != nullptr && step.turn > 1);
    }

    bool never_started(const Scene& scene, const SceneRun& run) const {
        return run.end == End::quit && diagnosis_.answers == 0 &&
               exits_unprompted(*subject_, scene, 2 * run.steps.back().elapsed + 1s);
    }

    /// The first trigger in the last step that the bot has never got past.
    const Trigger* suspect(const SceneRun& run) const {
        const Step& step = run.steps.back();
        const bool after_a_notice = run.end == End::failed_exit && step.owed == 0 && exits_cleanly_;
        const bool stray_line = run.end == End::surplus && diagnosis_.scenes_played > 1;
        const bool unanswered = run.end == End::quit || run.end == End::silent || run.end == End::stalled;
        if (!unanswered && !after_a_notice && !stray_line) return nullptr;
        const auto trigger = std::ranges::find_if(script_->triggers, [&](const Trigger& each) {
            return !survived_.contains(each.name) && holds(step, each);
        });
        return trigger == script_->triggers.end() ? nullptr : &*trigger;
    }

    bool blamed(std::string_view trigger) const {
        return !trigger.empty() && std::ranges::count(diagnosis_.findings, trigger, &Finding::trigger) > 0;
    }

    /// Each fault is told once, however many scenes show it.
    void add(const Scene& scene, std::optional<Finding> finding) {
        if (!finding) return;
        finding->scene = scene.name;
        finding->warning = finding->warning || !scene.invents.empty() || scene.needs_settings;
        if (scene.needs_settings) finding->cure += " The default settings never lead to this scene.";
        const auto same = [&](const Finding& old) {
            return old.kind == finding->kind && old.trigger == finding->trigger && (finding->warning || !old.warning);
        };
        if (std::ranges::none_of(diagnosis_.findings, same)) diagnosis_.findings.push_back(std::move(*finding));
    }

    const Subject* subject_;
    const Script* script_;
    Diagnosis diagnosis_;
    std::set<std::string_view> survived_;
    bool flushes_ = false;
    bool slow_to_exit_ = false;
    bool exits_cleanly_ = false;
};

/// No scene shows these, since a TOML bot sends nothing for an action that fails.
std::vector<Finding> futile_phrases_in(const Bundle& bundle, const bots::GameBots& game) {
    std::vector<Finding> findings;
    for (const std::filesystem::path& file : bundle.main_files) {
        if (game.behaviours == nullptr || !is_behaviour_bot(file)) continue;
        for (const auto& [claim, reason, always_fails] : futile_phrases_of(game, std::filesystem::proximate(file)))
            findings.push_back({"never_works", claim, reason, !always_fails});
    }
    return findings;
}

} // namespace

bool Diagnosis::passed() const { return std::ranges::all_of(findings, &Finding::warning); }

Diagnosis diagnose(Runner& runner, const worlds::Setup& given, const std::string& argument) {
    const Game& game = runner.game();
    const std::vector<Scene> scenes = scenes_for(game.rules, game.check_script(), given);
    Bundle bundle;
    std::vector<Finding> futile;
    try {
        bundle = prepare_bot(runner.bot_context(), argument);
        futile = futile_phrases_in(bundle, runner.bot_context().game);
    } catch (const support::BadInput& error) {
        return {{failure_to_prepare(error.what())}};
    }
    const Subject subject{game.rules, game.check_script(), given, bundle.launch.for_one_match(), runner.limits()};
    Diagnosis diagnosis = Diagnoser(subject).diagnose(scenes);
    std::ranges::move(futile, std::back_inserter(diagnosis.findings));
    add_files(diagnosis, bundle, runner.bot_context());
    return diagnosis;
}

void add_files(Diagnosis& diagnosis, const Bundle& bundle, const BotContext& context) try {
    std::set<std::string> names;
    const FilesRead::State state = bundle.files->settle();
    for (const auto& [name, hash] : *state.hashes)
        if (hash != written_file && !name.starts_with('(') && bundle.form != Bundle::Form::bundled) names.insert(name);
    if (!bundle.launch.with_own_files && std::filesystem::exists(bundle.root))
        walk_files(
            bundle.parts, [&](const std::filesystem::path& path) { return bundle.leaves_out(path, context); },
            [&](const std::filesystem::directory_entry& entry) {
                if (!entry.is_directory()) names.insert(bundle.files->name_of(entry));
            });
    diagnosis.files.assign(names.begin(), names.end());
} catch (const support::BadInput& error) {
    diagnosis.findings.push_back({"files", fmt::format("Its files are in doubt: {}.", error.what()),
                                  "A bot's program must stay as it is while it plays."});
}

} // namespace arena::check
