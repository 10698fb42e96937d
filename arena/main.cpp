#include "arena/cli/command_line.hpp"
#include "arena/process/signals.hpp"
#include "arena/referee/stand_in.hpp"
#include "arena/sandbox/resource_monitor.hpp"
#include "support/bad_input.hpp"
#include "support/descriptor.hpp"
#include "support/output.hpp"

#include <unistd.h>

int main(int argc, char** argv) {
    using arena::ExitStatus;
    ExitStatus status = ExitStatus::failed;
    try {
        if (argc > 1 && std::string_view(argv[1]) == arena::resource_monitor::flag)
            _exit(arena::resource_monitor::run(argv + 2));
        support::prepare_descriptors();
        if (argc == 3 && argv[1] == arena::StandIn::flag) _exit(arena::StandIn::run(argv[2]));
        status = arena::run_command_line(argc, argv);
    } catch (const support::BadInput& error) {
        if (arena::stop_signal() == 0) support::complain(error.what());
        status = ExitStatus::bad_input;
    } catch (const std::bad_alloc&) {
        support::complain("out of memory");
    } catch (const std::exception& error) {
        if (arena::stop_signal() == 0) support::complain(error.what());
    }
    if (arena::stop_signal() != 0) arena::die_of_stop_signal();
    return static_cast<int>(status);
}
