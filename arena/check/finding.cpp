// The words of each diagnosis.

#include "arena/check/finding.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace arena::check {
namespace {

using End = SceneRun::End;

constexpr const char* how_to_flush =
    "Flush standard output after every answer. C: fflush(stdout). C++: std::endl. Java: System.out.flush(). "
    "Perl: $| = 1. Python: print(..., flush=True). If it does flush, it reads past the end of the request before it "
    "answers, or is far too slow.";
constexpr const char* where_to_debug = "Debug output belongs on standard error.";
constexpr const char* at_the_end = "When a read finds the end of input, leave the loop and exit with status 0.";
constexpr const char* see_stderr = "Mend the error that its standard error shows.";

bool wrote_to_stderr(const SceneRun& run) {
    return run.standard_error.find_first_not_of(" \t\r\n") != std::string::npos;
}

/// With the lines that hold the trigger, or else all that were sent.
Finding at(const Step& step, Finding finding, const Trigger* trigger = nullptr) {
    finding.turn = step.turn;
    for (const std::string_view line : support::split(step.sent, '\n'))
        if (trigger == nullptr || trigger->is_in == nullptr || trigger->is_in(line)) finding.sent.emplace_back(line);
    if (finding.wrote.empty()) finding.wrote = step.answers;
    return finding;
}

Finding slowness(const Step& step) {
    const auto ms = [](Duration time) { return std::chrono::round<std::chrono::milliseconds>(time).count(); };
    return {"slow",
            fmt::format("It is {} the time limit: an answer took {} ms of {}.",
                        step.elapsed > step.allowed ? "over" : "close to", ms(step.elapsed), ms(step.allowed)),
            fmt::format("A late answer is lost, and a busy machine slows every bot. Stay under {}% of the limit, or "
                        "play with a longer {}.",
                        close_percent, step.starting ? "--startup-timeout" : "--timeout")};
}

Finding describe(const SceneRun& run, const Script& script, const Trigger* trigger) {
    const Step& step = run.steps.back();
    const std::string on = trigger == nullptr ? "" : fmt::format(" on {}", trigger->name);
    const auto cure = [&](std::string_view general) {
        return std::string(trigger == nullptr ? general : trigger->cure);
    };
    switch (run.end) {
    case End::quit:
        // Nothing is lost by leaving without an answer that would be ignored.
        return {"crash", fmt::format("It stops{}: it {} while it owed an answer.", on, run.detail),
                cure(run.exited_cleanly ? "Keep reading and answering, in a loop, until the input ends."
                                        : "Mend the error; its standard error may say where it is."),
                run.exited_cleanly && step.phase == Phase::closing};
    case End::silent:
        return {"missing_line",
                fmt::format("It writes too few lines{}: {} where {} was due, even once its input was closed.", on,
                            step.answers.size(), step.owed),
                cure(fmt::format("{} To do nothing, write an empty line.", script.when_to_answer))};
    case End::unended:
        return {.kind = "no_line_end",
                .title = "Its answer has no line end, so the arena waits for the rest.",
                .cure = R"(End every answer with "\n", and then flush.)",
                .wrote = {run.detail}};
    case End::held_back:
        return {"no_flush", "It does not flush: its answer came out only when its input was closed.", how_to_flush};
    case End::stalled:
        return {"missing_line", fmt::format("It falls silent{}, and answers only once its input is closed.", on),
                cure("It waits for lines that do not come, does not flush this answer, or is far too slow.")};
    case End::slow: return slowness(step);
    case End::too_long: return {"long_line", "It writes a line of more than 1 MiB.", where_to_debug};
    case End::dismissed:
        return {"dismissed", "It is thrown out of the game: " + run.detail, "Give only commands that the rules allow."};
    case End::surplus:
        if (step.phase == Phase::opening && step.owed > 0 && trigger == nullptr)
            return {"extra_line",
                    fmt::format("It writes more lines than it is asked for at the start, where '{}' is taken for its "
                                "answer.",
                                support::excerpt(step.answers[0])),
                    fmt::format("{} So does whatever a library prints as it loads. {}", where_to_debug,
                                script.when_to_answer)};
        return {"extra_line", fmt::format("It writes more lines than it is asked for{}.", on),
                cure(fmt::format("{} {} One stray line makes every later answer a turn late.", where_to_debug,
                                 script.when_to_answer))};
    case End::failed_exit:
        if (trigger != nullptr) return {"crash", fmt::format("It stops{}: it {}.", on, run.detail), cure("")};
        return {"end_of_input", fmt::format("It trips over the end of input: it {}.", run.detail), at_the_end};
    case End::no_exit:
    case End::clean: break;
    }
    throw std::logic_error("a completed run has no failure");
}

} // namespace

Finding failure_of(const SceneRun& run, const Script& script, const Trigger* trigger, bool first_scene) {
    Finding finding = at(run.steps.back(), describe(run, script, trigger), trigger);
    if (trigger != nullptr) finding.trigger = trigger->name;
    // In the first scene every message is new to the bot, so a crash on one is weak evidence against the message.
    if (finding.kind == "crash" && !run.exited_cleanly && wrote_to_stderr(run))
        finding.cure = first_scene || trigger == nullptr
                           ? see_stderr
                           : finding.cure + " If it does so already, or a kit reads for it, see its standard error.";
    if (finding.kind == "end_of_input") finding.sent = finding.wrote = {};
    if (run.end != End::surplus && run.end != End::slow) finding.standard_error = run.standard_error;
    return finding;
}

std::optional<Finding> bad_command_of(const SceneRun& run, const Script& script) {
    for (const Step& step : run.steps) {
        if (step.phase != Phase::turn) continue;
        for (const std::string& answer : step.answers)
            if (const auto bad_command = script.bad_command_in(answer))
                return at(step,
                          {.kind = "bad_command",
                           .title = fmt::format("Its command '{}' does not parse: {}.",
                                                support::excerpt(bad_command->text), bad_command->reason),
                           .cure = fmt::format("An answer looks like {}. {}", script.example_answer, where_to_debug),
                           .wrote = {answer}});
    }
    return std::nullopt;
}

std::optional<Finding> difference_between(const SceneRun& first, const SceneRun& second) {
    for (std::size_t index = 0; index < std::min(first.steps.size(), second.steps.size()); ++index) {
        const Step& step = first.steps[index];
        const auto [one, other] = std::ranges::mismatch(step.answers, second.steps[index].answers);
        if (step.phase != Phase::turn || one == step.answers.end() || other == second.steps[index].answers.end())
            continue;
        return at(step, {.kind = "not_repeatable",
                         .title = "It plays differently with the same ARENA_SEED: two runs gave these two answers.",
                         .cure = "Seed its random numbers from the environment variable ARENA_SEED, and depend on no "
                                 "clock or hash order. Then --seed repeats a match, bugs and all.",
                         .warning = true,
                         .wrote = {*one, *other}});
    }
    return std::nullopt;
}

std::optional<Finding> exception_of(const SceneRun& run, const Script& script) {
    const std::size_t start = run.standard_error.find(script.exception_prefix);
    if (script.exception_prefix.empty() || start == std::string::npos) return std::nullopt;
    std::string_view rest = std::string_view(run.standard_error).substr(start);
    return Finding{"exception", support::excerpt(support::take_until(rest, '\n'), 200),
                   "It plays on, but that answer is lost. `arena play --log-dir DIR` keeps the stack trace.", true};
}

Finding slow_exit_of(const SceneRun& run, const Limits& limits) {
    return {.kind = "end_of_input",
            .title = fmt::format("It is still running {} ms after the end of input, so it is killed.",
                                 limits.exit_timeout.count()),
            .cure = fmt::format("That costs it no match. {} If it needs longer, as to save what it has learnt, raise "
                                "--exit-timeout.",
                                at_the_end),
            .warning = true,
            .turn = run.steps.back().turn,
            .standard_error = run.standard_error};
}

Finding failure_to_start(const SceneRun& run) {
    return {.kind = "no_start",
            .title = fmt::format("It does not start: it {} before it was sent anything.", run.detail),
            .cure = wrote_to_stderr(run) ? see_stderr
                                         : "Run it by hand: it should wait for input. `arena check --help` lists the "
                                           "ways to name a bot.",
            .standard_error = run.standard_error};
}

Finding failure_to_prepare(std::string_view reason) {
    return {"no_start", fmt::format("It does not start: {}", reason), "Mend that, and check again."};
}

} // namespace arena::check
