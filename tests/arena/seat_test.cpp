// The bots are real processes, but the clock is not: each test says what time it is.

#include "arena/match/seat.hpp"

#include "arena/process/supervision.hpp"
#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>

#include <csignal>

using namespace arena;
using namespace std::chrono_literals;
using testing::contains;

namespace {

/// What a test says that a program is doing.
struct Usage {
    Duration cpu_time{};
    bool runnable = true;
};

class ToldUsage final : public Supervision {
public:
    ToldUsage(Launch program, const Usage& usage) : program_(std::move(program)), usage_(&usage) {}
    const Launch& launch() const override { return program_; }
    std::vector<int> descriptors(int input, int output, int error) const override { return {input, output, error}; }
    int finish_signal() const override { return SIGKILL; }
    Ending ending() const override { return {}; }
    std::string breach() const override { return {}; }
    std::string advice(std::string_view /*errors*/) const override { return {}; }
    Duration cpu_time_so_far(pid_t /*supervisor*/) override { return usage_->cpu_time; }
    bool is_runnable(pid_t /*supervisor*/) const override { return usage_->runnable; }

private:
    Launch program_;
    const Usage* usage_;
};

struct OneSeat : testing::Scratch {
    OneSeat() { std::signal(SIGPIPE, SIG_IGN); } // As the arena does, for bots that have closed their input.

    void start(const std::string& script) {
        Launch launch{{"sh", "-c", script}};
        if (limits.clock == Clock::cpu)
            launch.supervise = [&](const Launch& program) { return std::make_unique<ToldUsage>(program, usage); };
        seat.emplace(0, limits, std::make_unique<BotProcess>(reactor, launch, "", [] {}));
    }

    void begin(Turn turn, Duration now, const std::string& notices = "") {
        exchange = {.phase = Phase::turn, .turn = turn};
        exchange.deliveries.emplace_back();
        exchange.replies.emplace_back().attendance = Attendance::answered;
        worlds::Offer& offer = exchange.offers.emplace_back();
        offer.notices = notices;
        offer.requests = fmt::format("request{}\n", turn);
        offer.answers_owed = 1;
        seat->begin(exchange, now);
    }

    /// Lets the process run while the clock stands still.
    void run_until(Duration now, const std::function<bool()>& done) {
        BOOST_REQUIRE(testing::eventually([&] {
            reactor.poll(16);
            seat->advance(exchange, now);
            return done();
        }));
    }

    void run_until_done(Duration now) {
        run_until(now, [&] { return !seat->awaited() && !seat->exiting(); });
    }

    bool attended(Attendance attendance) const { return exchange.replies[0].attendance == attendance; }
    std::string answer() const { return std::string(exchange.replies[0].lines[0]); }

    void require_fault(Status status, std::string_view words) const {
        BOOST_REQUIRE(exchange.faults.size() == 1);
        BOOST_TEST((exchange.faults[0].status == status));
        BOOST_TEST(contains(exchange.faults[0].detail, words), exchange.faults[0].detail);
    }

    Limits limits{.timeout = 1s, .startup_timeout = 10s, .patience = 2};
    Usage usage;
    Reactor reactor;
    std::optional<Seat> seat;
    Exchange exchange;
};

struct CpuSeat : OneSeat {
    CpuSeat() {
        limits.clock = Clock::cpu;
        limits.startup_timeout = limits.timeout;
    }

    /// Whether the seat is still awaited then.
    bool waits_at(Duration now) {
        seat->advance(exchange, now);
        return seat->awaited();
    }
};

const std::string silent = "exec sleep 600";

} // namespace

BOOST_FIXTURE_TEST_SUITE(one_seat, OneSeat)

BOOST_AUTO_TEST_CASE(the_first_turn_gets_the_startup_timeout_and_later_ones_the_timeout) {
    start("cat");
    begin(1, 5s);
    BOOST_TEST((seat->deadline() == 15s));
    run_until_done(8s);
    BOOST_TEST(answer() == "request1");
    BOOST_TEST((exchange.deliveries[0].elapsed == 3s));
    begin(2, 20s);
    BOOST_TEST((seat->deadline() == 21s));
}

BOOST_AUTO_TEST_CASE(an_answer_that_is_in_the_pipe_is_on_time_however_late_the_arena_looks) {
    start("echo early; touch written; " + silent);
    begin(2, 0s);
    BOOST_REQUIRE(testing::eventually([] { return std::filesystem::exists("written"); }));
    seat->advance(exchange, 1h);
    BOOST_REQUIRE(attended(Attendance::answered));
    BOOST_TEST(answer() == "early");
}

BOOST_AUTO_TEST_CASE(a_late_answer_is_thrown_away_and_notices_wait_for_it) {
    limits.startup_timeout = limits.timeout; // A first request gets it.
    start("until [ -e go ]; do sleep 0.01; done; read a; echo $a; read b; read c; read d; echo $b $c $d");
    begin(2, 0s);
    seat->advance(exchange, 999ms);
    BOOST_TEST(seat->awaited());
    seat->advance(exchange, 1s);
    BOOST_TEST(attended(Attendance::late));
    begin(3, 1s, "first\n");
    seat->advance(exchange, 2s);
    BOOST_TEST(attended(Attendance::busy));
    BOOST_TEST(!exchange.deliveries[0].asked);

    begin(4, 2s, "second\n");
    BOOST_TEST(!seat->awaited(), "its patience is used up");
    testing::write_file("go", "");
    BOOST_REQUIRE(testing::eventually([&] {
        begin(5, 3s);
        return exchange.deliveries[0].asked;
    }));
    run_until_done(3s);
    BOOST_TEST(answer() == "first second request5");
}

BOOST_AUTO_TEST_CASE(a_seat_that_stays_silent_beyond_patience_is_blamed_at_the_end) {
    start(silent);
    for (const Turn turn : {2, 3}) {
        begin(turn, turn * 1s);
        seat->advance(exchange, seat->deadline());
        BOOST_TEST(exchange.faults.empty());
    }
    seat->finish(exchange, 4s);
    require_fault(Status::timed_out, "gave no answer for 2 turns");
}

BOOST_AUTO_TEST_CASE(the_time_budget_shortens_the_last_turn_and_then_drops_the_seat) {
    limits.time_budget = 1500ms;
    start("read line; echo; " + silent);
    begin(2, 0s);
    run_until_done(900ms);
    begin(3, 10s);
    BOOST_TEST((seat->deadline() == 10600ms));
    seat->advance(exchange, 10600ms);
    BOOST_TEST(attended(Attendance::gone));
    require_fault(Status::timed_out, "time budget");
}

BOOST_AUTO_TEST_CASE(a_crash_is_told_with_its_status_and_its_last_words) {
    start("echo last words >&2; exit 7");
    begin(2, 0s);
    run_until_done(0s);
    require_fault(Status::crashed, "exited with status 7");
    require_fault(Status::crashed, "last words");
}

BOOST_AUTO_TEST_CASE(a_seat_that_closes_its_output_and_stays_is_dropped) {
    start(silent + " >&-");
    begin(2, 0s);
    run_until(0s, [&] { return seat->deadline() < 1s; });
    seat->advance(exchange, seat->deadline());
    require_fault(Status::crashed, "closed its output");
}

BOOST_AUTO_TEST_CASE(a_crash_keeps_its_status_though_its_exit_is_seen_only_after_the_wait) {
    start("exit 7");
    begin(2, 0s);
    BOOST_REQUIRE(testing::eventually([&] { return seat->process().child().has_exited(); }));
    seat->advance(exchange, 0s); // The reactor is never asked, so this finds only the end of the output.
    seat->advance(exchange, seat->deadline());
    require_fault(Status::crashed, "exited with status 7");
}

BOOST_AUTO_TEST_CASE(a_line_over_the_limit_disqualifies) {
    start("cat /dev/zero");
    begin(2, 0s);
    run_until_done(0s);
    require_fault(Status::disqualified, "1 MiB");
}

BOOST_AUTO_TEST_CASE(the_exit_timeout_holds_also_with_no_other_limit_and_leaves_a_note) {
    limits.timeout = 0s;
    limits.exit_timeout = 3s;
    start("echo; " + silent);
    begin(2, 0s);
    BOOST_TEST((seat->deadline() == Duration::max()));
    run_until_done(1h);
    seat->finish(exchange, 1h);
    seat->advance(exchange, 1h + 2999ms);
    BOOST_TEST(seat->exiting());
    seat->advance(exchange, 1h + 3s);
    BOOST_TEST(!seat->exiting());
    seat->note_slow_exit(exchange);
    require_fault(Status::ok, "--exit-timeout");
}

BOOST_AUTO_TEST_CASE(a_prompt_exit_and_an_exit_timeout_of_zero_leave_no_note) {
    for (const auto& [script, timeout] : {std::pair<std::string, int>{"cat", 200}, {"echo; " + silent, 0}}) {
        limits.exit_timeout = timeout * 1ms;
        start(script);
        begin(2, 0s);
        run_until_done(0s);
        seat->finish(exchange, 0s);
        run_until_done(0s);
        seat->note_slow_exit(exchange);
        BOOST_TEST(exchange.faults.empty());
        BOOST_TEST(seat->process().child().succeeded() == (timeout > 0));
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(cpu_seat, CpuSeat)

BOOST_AUTO_TEST_CASE(waiting_for_a_core_costs_nothing_and_computing_does) {
    start(silent);
    begin(2, 0s);
    usage.cpu_time = 1s;
    BOOST_TEST(waits_at(1h));
    usage.cpu_time = 1001ms;
    BOOST_TEST(!waits_at(2h));
    BOOST_TEST(attended(Attendance::late));
    BOOST_TEST((exchange.deliveries[0].elapsed == 1001ms));
}

BOOST_AUTO_TEST_CASE(a_seat_may_sleep_for_twice_the_timeout_and_a_second_in_all) {
    start(silent);
    begin(2, 0s);
    usage.runnable = false;
    BOOST_TEST(waits_at(2s));
    usage.runnable = true;
    BOOST_TEST(waits_at(1h));
    usage.runnable = false;
    BOOST_TEST(waits_at(1h + 990ms));
    BOOST_TEST(!waits_at(1h + 1s));
    BOOST_TEST(attended(Attendance::late));
}

BOOST_AUTO_TEST_CASE(time_between_turns_counts_and_an_answer_that_took_too_much_is_thrown_away) {
    start("cat");
    begin(2, 0s);
    usage.cpu_time = 300ms;
    run_until_done(0s);
    BOOST_TEST((exchange.deliveries[0].elapsed == 300ms));

    usage.cpu_time = 1400ms;
    begin(3, 0s);
    run_until_done(0s);
    BOOST_TEST(attended(Attendance::late));
    BOOST_TEST(exchange.replies[0].lines.empty());

    begin(4, 0s);
    usage.cpu_time = 2300ms;
    run_until_done(0s);
    BOOST_REQUIRE(attended(Attendance::answered));
    BOOST_TEST(answer() == "request4");
    BOOST_TEST((exchange.deliveries[0].elapsed == 900ms));
}

BOOST_AUTO_TEST_CASE(each_turn_of_patience_gives_a_whole_timeout_and_then_none_waits) {
    start(silent);
    begin(2, 0s);
    usage.cpu_time = 2s;
    BOOST_TEST(!waits_at(1s));
    usage.cpu_time = 5s;
    begin(3, 1s);
    BOOST_TEST(waits_at(1h));
    usage.cpu_time = 7s;
    BOOST_TEST(!waits_at(2h));
    BOOST_TEST(attended(Attendance::busy));
    begin(4, 2h);
    BOOST_TEST(!seat->awaited());
}

BOOST_AUTO_TEST_CASE(the_time_budget_counts_processor_time) {
    limits.time_budget = 1500ms;
    start("read line; echo; " + silent);
    begin(2, 0s);
    usage.cpu_time = 900ms;
    run_until_done(1h);
    begin(3, 1h);
    usage.cpu_time = 1499ms;
    BOOST_TEST(waits_at(2h));
    usage.cpu_time = 1501ms;
    BOOST_TEST(!waits_at(3h));
    require_fault(Status::timed_out, "time budget");
}

BOOST_AUTO_TEST_CASE(the_exit_timeout_does_not_count_waiting_for_a_core) {
    for (const Usage then : {Usage{.cpu_time = 201ms}, Usage{.runnable = false}}) {
        usage = {};
        start(silent);
        seat->finish(exchange, 0s);
        seat->advance(exchange, 1h);
        BOOST_TEST(seat->exiting());
        usage = then;
        seat->advance(exchange, 1h + 200ms);
        BOOST_TEST(seat->killed_at_exit_deadline());
    }
}

BOOST_AUTO_TEST_CASE(with_no_timeout_the_time_is_only_measured) {
    limits.timeout = 0s;
    start("cat");
    begin(2, 0s);
    BOOST_TEST((seat->deadline() == Duration::max()));
    usage.cpu_time = 1h;
    run_until_done(0s);
    BOOST_TEST(attended(Attendance::answered));
    BOOST_TEST((exchange.deliveries[0].elapsed == 1h));
}

BOOST_AUTO_TEST_SUITE_END()
