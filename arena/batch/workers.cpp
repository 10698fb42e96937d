#include "arena/batch/workers.hpp"

#include "arena/process/signals.hpp"

#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace arena {

void VoidMatches::add(const Result& result, MatchSource& source, ResultsFile* file) {
    constexpr int most_in_a_row = 10;
    if (!keep_going_) throw RefereeFailure(*result.void_cause);
    if (file != nullptr && source.stores_void(result)) file->append(result);
    source.add_void(result);
    in_a_row_ = source.has_explained(result) ? 0 : in_a_row_ + 1;
    if (in_a_row_ == most_in_a_row)
        throw RefereeFailure(fmt::format("ten matches in a row failed. Of the last, {}", *result.void_cause));
}

void play_matches(MatchSource& source, const AssignmentRunner& assignments, ResultsFile* file, int jobs,
                  VoidMatches& voids, ProgressListener& progress) {
    constexpr std::chrono::milliseconds between_looks{200};
    std::mutex mutex;
    std::condition_variable worker_left;
    int workers_left = 0;
    std::exception_ptr failure;

    const auto work = [&](const std::stop_token& stop, Lane lane) {
        std::unique_lock lock(mutex);
        try {
            while (const std::optional<Assignment> assignment = failure ? std::nullopt : source.next()) {
                progress.match_started(*assignment);
                lock.unlock();
                try {
                    const Result result = assignments.play(*assignment, lane, stop);
                    throw_if_interrupted(); // A scheduler signals the bots too, and their deaths are no faults.
                    lock.lock();
                    if (result.void_cause) {
                        voids.add(result, source, file);
                    } else {
                        if (file != nullptr) file->append(result);
                        source.add(result);
                        voids.note_success();
                    }
                    progress.match_ended(*assignment, &result);
                } catch (const UnfitBot& bot) {
                    throw_if_interrupted();
                    lock.lock();
                    source.add_unfit(bot);
                    progress.match_ended(*assignment, nullptr);
                }
            }
        } catch (...) {
            if (!lock.owns_lock()) lock.lock();
            if (!failure) failure = std::current_exception();
        }
        ++workers_left;
        worker_left.notify_one();
    };
    {
        std::vector<std::jthread> workers; // Their destructors ask them to stop, and wait.
        for (int number = 0; number < jobs; ++number) workers.emplace_back(work, Lane{number, jobs});
        std::unique_lock lock(mutex);
        while (!worker_left.wait_for(lock, between_looks, [&] { return failure || workers_left == jobs; }))
            progress.look(lock);
    }
    if (failure) std::rethrow_exception(failure);
    if (file != nullptr) file->sync();
}

int matches_that_fit(std::size_t seats, bool logged) {
    constexpr long for_the_arena = 12;
    constexpr long for_a_match =
        16; // The event loop, two tracers, a replay, and the far ends of a starting bot's pipes.
    const long for_a_seat = logged ? 8 : 5; // With a resource monitor's report.
    const long fitting =
        (sysconf(_SC_OPEN_MAX) - for_the_arena) / (for_a_match + for_a_seat * static_cast<long>(seats));
    return static_cast<int>(std::clamp<long>(fitting, 1, INT32_MAX));
}

} // namespace arena
