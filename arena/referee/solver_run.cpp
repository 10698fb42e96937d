#include "arena/referee/solver_run.hpp"

#include "arena/referee/relay.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

namespace arena {
namespace {

using std::chrono::steady_clock;

Duration time_allowed(const Limits& limits) {
    if (limits.timeout.count() == 0) return Duration::max();
    const Duration budget = limits.time_budget ? std::chrono::ceil<Duration>(*limits.time_budget) : Duration::max();
    return std::min<Duration>(limits.timeout, budget);
}

/// After `run.time` is known. A solver that was stopped or hung up on has died of that, and not by itself.
void judge_end(SolverRun& run, const BotProcess& process, const Limits& limits, bool ended_by_itself) {
    using std::chrono::milliseconds;
    const Child& child = process.child();
    run.cpu_time = child.cpu_time();
    run.stderr_tail = process.stderr_tail();
    const auto blame = [&](Status status, std::string reason) {
        run.status = status;
        run.reason = std::move(reason);
    };
    if (!child.breach().empty())
        blame(Status::disqualified, child.breach());
    else if (run.transcript.output_bytes() > Relay::max_output_bytes)
        blame(Status::disqualified, "wrote more than 64 MiB");
    else if (run.time > time_allowed(limits))
        blame(Status::timed_out, fmt::format("did not finish within {} ms",
                                             std::chrono::round<milliseconds>(time_allowed(limits)).count()));
    else if (ended_by_itself && !child.succeeded())
        blame(Status::crashed, child.fate());
}

support::Descriptor file_holding(std::string_view bytes) {
    support::Descriptor file(memfd_create("case", MFD_CLOEXEC));
    if (!file) support::throw_errno("cannot make a solver's input");
    support::write_all(file.get(), bytes, "a solver's input");
    lseek(file.get(), 0, SEEK_SET);
    return file;
}

std::string lines_written_in(const Transcript& transcript) {
    std::string text;
    for (const Transcript::Entry& turn : transcript.turns())
        for (std::size_t line = 0; line < turn.answers.size(); ++line) text.append(turn.answers[line]) += '\n';
    return text;
}

} // namespace

SolverRun run_solver_alone(const Launch& solver, const Limits& limits, std::string_view input,
                           const std::string& log_stem, const std::function<void()>& check_stop) {
    constexpr Duration between_checks = std::chrono::milliseconds(50);
    SolverRun run;
    run.transcript.start_run();
    run.transcript.add_input(input);
    Reactor reactor;
    support::Descriptor input_file = file_holding(input);
    const steady_clock::time_point start = steady_clock::now();
    BotProcess process(reactor, solver, log_stem, [] {}, std::move(input_file));
    process.on_stderr([&](std::string_view bytes) { run.transcript.add_log(bytes); });
    if (!log_stem.empty()) process.send(input);
    process.close_input();
    for (Chunk chunk; run.transcript.output_bytes() <= Relay::max_output_bytes;) {
        const std::optional<std::string_view> bytes = process.read_output(chunk);
        if (bytes && !bytes->empty()) {
            run.answer += *bytes;
            run.transcript.add_output(*bytes);
            process.log_output(*bytes);
        } else if (process.exited()) {
            break;
        } else {
            check_stop();
            process.await_output();
            reactor.wait(std::clamp(time_allowed(limits) - run.time, Duration(), between_checks));
        }
        if (process.exited()) continue; // What it left in the pipe takes none of its time.
        run.time = steady_clock::now() - start;
        if (run.time > time_allowed(limits)) break;
    }
    if (run.time <= time_allowed(limits)) run.time = steady_clock::now() - start;
    process.end();
    run.transcript.end_run();
    judge_end(run, process, limits, true);
    return run;
}

SolverRun run_solver_for(RefereeProcess& tester, const StandIn& stand_in, const Launch& solver, const Limits& limits,
                         const std::string& log_stem) {
    SolverRun run;
    Limits of_relay = limits;
    of_relay.time_budget.reset();
    std::optional<Relay> relay;
    int starts = 0;
    std::optional<Watch> calls;
    calls.emplace(tester.reactor(), stand_in.descriptor(), Watch::For::reading, [&] {
        std::optional<StandIn::Call> call = stand_in.next_call();
        calls->arm();
        if (!call || ++starts > 1) return;
        call->streams[2] = {}; // Testers pass it on, and it might hold a score.
        relay.emplace(tester.reactor(), std::move(*call), solver, of_relay, log_stem, run.transcript);
        relay->keep_all_output();
    });
    calls->arm();
    // Topcoder does not count the time of its tester, which can be seconds.
    const auto time_so_far = [&] { return relay->time_in_use() - run.transcript.time_kept_waiting(); };
    std::optional<Duration> stopped_after;
    const auto check_time = [&] {
        if (!relay || relay->ending()) return;
        relay->check_times({});
        // Until the tester speaks again, nobody knows which of the two is waiting for the other.
        constexpr Duration longest_doubt = std::chrono::seconds(10);
        const Duration doubt = run.transcript.may_be_waiting() ? longest_doubt : Duration();
        if (time_so_far() - doubt <= time_allowed(limits)) return;
        stopped_after = time_so_far();
        relay->end_now();
    };
    tester.on_wait(check_time);
    tester.wait_for_exit();
    tester.on_wait([] {});
    if (!relay) tester.fail(tester.fate() + ", and never started the solver");
    if (starts > 1) tester.fail("started the solver more than once. It must play one case");
    for (relay->let_go(); !relay->ending(); check_time()) tester.reactor().wait(std::chrono::milliseconds(10));

    run.answer = lines_written_in(run.transcript);
    run.time = stopped_after.value_or(time_so_far());
    judge_end(run, relay->process(), limits, relay->process().exited() && !relay->was_hung_up_on());
    if (run.status == Status::timed_out && 10 * run.cpu_time < run.time)
        run.reason += ", and was mostly idle, as it is if it does not flush a query";
    run.kept_tester_waiting = relay->was_hung_up_on() && run.transcript.owes_answer() &&
                              (run.transcript.ended_slowly() || !run.transcript.has_answered());
    return run;
}

} // namespace arena
