#pragma once

#include "arena/process/supervision.hpp"
#include "arena/sandbox/cgroup.hpp"
#include "arena/sandbox/confinement.hpp"
#include "arena/sandbox/cpu_meter.hpp"
#include "arena/sandbox/resource_monitor.hpp"
#include "support/descriptor.hpp"

namespace arena {

/// The arena's side of one confined program: how to start it under a resource monitor, and how it ended.
class MonitoredRun final : public Supervision {
public:
    MonitoredRun(const Launch& launch, const Confinement& confinement);

    const Launch& launch() const override { return launch_; }
    std::vector<int> descriptors(int input, int output, int error) const override;
    int finish_signal() const override { return resource_monitor::finish_signal; }
    Ending ending() const override;
    std::string breach() const override;
    std::string advice(std::string_view errors) const override;
    std::chrono::nanoseconds cpu_time_so_far(pid_t supervisor) override;
    bool is_runnable(pid_t supervisor) const override;

private:
    resource_monitor::Findings read_report() const;

    Caps caps_;
    bool sandboxed_;
    std::function<std::string(std::string_view)> advice_;
    support::Descriptor report_file_;
    support::Descriptor output_folder_;
    std::unique_ptr<Cgroup> cgroup_;
    Launch launch_;
    pid_t monitor_ = 0; ///< Zero until it has been found.
    CpuMeter cpu_meter_;
};

} // namespace arena
