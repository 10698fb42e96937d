#pragma once

#include "arena/batch/progress.hpp"

namespace arena {

/// A plain line on standard error, ever less often.
class ProgressLines final : public ProgressListener {
public:
    explicit ProgressLines(const MatchSource& source) : games_(source) {}

    void look(std::unique_lock<std::mutex>& lock) override;

private:
    GameCount games_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point next_line_ = start_ + std::chrono::seconds(10);
};

/// One line with a bar, which is redrawn on the terminal of standard error, and wiped at the end.
class ProgressBar final : public ProgressListener {
public:
    explicit ProgressBar(const MatchSource& source) : source_(&source), games_(source) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() override;

    void look(std::unique_lock<std::mutex>& lock) override;

private:
    const MatchSource* source_;
    GameCount games_;
    bool bar_is_drawn_ = false;
};

} // namespace arena
