#include "arena/referee/solver_match.hpp"

#include "arena/match/process_seats.hpp"
#include "arena/match/seat.hpp"
#include "arena/referee/engine_command.hpp"
#include "arena/referee/score_lines.hpp"
#include "arena/referee/solver_run.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <csignal>
#include <fcntl.h>
#include <fmt/ranges.h>
#include <unistd.h>

namespace arena {
namespace {

constexpr std::size_t solver_stack_bytes = 1 << 30;
constexpr std::size_t max_record_bytes = 64 << 20;

/// The file of {output}.
class AnswerFile {
public:
    AnswerFile(const std::filesystem::path& folder, std::string_view bytes) : path_(folder / "answer-XXXXXX") {
        const support::Descriptor file(mkostemp(path_.data(), O_CLOEXEC));
        if (!file) support::throw_errno("cannot write " + path_);
        support::write_all(file.get(), bytes, path_);
    }
    AnswerFile(const AnswerFile&) = delete;
    AnswerFile& operator=(const AnswerFile&) = delete;
    ~AnswerFile() { unlink(path_.c_str()); }

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

void add_figures_of_case(worlds::NamedValues& metrics, const std::vector<std::string>& names, std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    for (const std::string& name : names) {
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
        const std::string_view word = text.substr(0, text.find_first_of(spaces));
        if (!word.empty()) worlds::set_metric(metrics, name, worlds::metric_from(word));
        text.remove_prefix(word.size());
    }
}

/// Settles the status of the run, and returns its score, which is 0 after a fault of the solver's own.
double judge(SolverRun& run, const ScoreLines& printed, RefereeProcess& referee, bool takes_any_score) {
    const std::optional<double> score = printed.score(run.answer, !takes_any_score);
    const bool is_good = score && (takes_any_score || *score > 0);
    if (run.kept_tester_waiting && !is_good && run.status == Status::ok) {
        run.status = Status::timed_out;
        run.reason = "had not answered when the referee gave up";
    }
    if (run.status != Status::ok) return 0;
    // It may have printed scores along the way.
    if (const int signal = referee.exit_status() - 128; signal > 0 && signal < NSIG) referee.fail(referee.fate());
    if (!printed.has_any_score())
        referee.fail(referee.fate() +
                     ", and printed no score. If that is how it refuses a wrong answer, end its command "
                     "with `|| echo Score = 0`. If it words a score otherwise, give a score_pattern");
    if (!score) {
        run.status = Status::disqualified;
        run.reason = "wrote a score that cannot be told from the referee's. Debug output belongs on standard error";
        return 0;
    }
    if (is_good) return *score;
    std::vector<std::string> words;
    for (const std::string& line : printed.last_words()) words.push_back(support::excerpt(line, 200));
    run.status = Status::disqualified;
    run.reason = fmt::format("got the score {}{}{}", *score,
                             words.empty() ? "" : ". The referee said: ", fmt::join(words, " | "));
    if (run.reason.ends_with('.')) run.reason.pop_back();
    run.stderr_tail.clear();
    return *score;
}

} // namespace

PlayedMatch play_case(const Match& match, const CaseFiles& cases, Launch solver, const Limits& limits,
                      RefereeProcess::Options options) {
    const worlds::referee::GameFile& game = *match.rules().game_file;
    const std::string name = game.contest->name_of(match.setup().seed);
    const std::string input = cases.read(match.setup().seed);
    const std::string logs = options.log_folder.empty() ? "" : log_stem(options.log_folder, 0, match.setup().names[0]);
    solver = with_bot_environment(std::move(solver), match, 0);
    // At the contest, a solver that does not flush waits for ever.
    std::erase(solver.environment, "PYTHONUNBUFFERED=1");
    solver.stack_bytes = solver_stack_bytes;
    const char* const java_options = std::getenv("JDK_JAVA_OPTIONS");
    solver.environment.push_back(
        fmt::format("JDK_JAVA_OPTIONS=-Xss{} {}", solver_stack_bytes, java_options != nullptr ? java_options : ""));

    SolverRun run;
    if (!game.tester_starts_solver()) run = run_solver_alone(solver, limits, input, logs, options.check_stop);
    PlayedMatch played{.verdict = {.ranks = {1}, .scores = {0}, .player_metrics = {{}}}};
    if (run.status == Status::ok) {
        const AnswerFile output(cases.scratch(), run.answer);
        std::optional<support::ScratchFolder> folder;
        std::optional<StandIn> stand_in;
        if (game.tester_starts_solver()) {
            stand_in.emplace(folder.emplace(cases.scratch()).path() / "solver");
            options.launch.observers.unobserved_scripts.insert(stand_in->path());
        }
        options.launch = engine_for(std::move(options.launch), match, {stand_in ? stand_in->path() : ""},
                                    {{"input", cases.path_of(match.setup().seed)}, {"output", output.path()}});
        options.launch.merges_output = true;

        ScoreLines printed(*game.contest);
        RefereeProcess referee(match, options);
        referee.process().on_stderr([&](std::string_view bytes) { printed.append(bytes); });
        if (stand_in)
            run = run_solver_for(referee, *stand_in, solver, limits, logs);
        else
            referee.wait_for_exit();
        printed.finish();
        played.verdict.scores[0] = judge(run, printed, referee, game.negative_scores);
        played.verdict.metrics = printed.figures();
        if (stand_in && std::filesystem::exists(output.path()))
            played.record = support::read_start_of(output.path(), max_record_bytes);
    }
    add_figures_of_case(played.verdict.metrics, game.contest->figures, input);
    if (played.record.empty()) played.record = std::move(run.answer);
    std::optional<worlds::Departure> fault;
    if (run.status != Status::ok)
        fault = {0, run.status, fault_detail(fmt::format("case {}: the solver {}", name, run.reason), run.stderr_tail)};
    played.seats.push_back({std::move(run.transcript), run.cpu_time, std::move(fault), run.time});
    return played;
}

} // namespace arena
