#include "arena/cli/command_line.hpp"
#include "arena/cli/output.hpp"
#include "arena/containment/warden.hpp"
#include "arena/process/descriptor.hpp"
#include "arena/process/signals.hpp"
#include "protocol/bad_input.hpp"

#include <unistd.h>

int main(int argc, char** argv) {
    using arena::ExitStatus;
    ExitStatus status = ExitStatus::failed;
    try {
        if (argc > 1 && std::string_view(argv[1]) == arena::warden::flag) _exit(arena::warden::run(argv + 2));
        arena::prepare_descriptors();
        status = arena::run_command_line(argc, argv);
    } catch (const protocol::BadInput& error) {
        if (arena::stop_signal() == 0) arena::complain(error.what());
        status = ExitStatus::bad_input;
    } catch (const std::bad_alloc&) {
        arena::complain("out of memory");
    } catch (const std::exception& error) {
        if (arena::stop_signal() == 0) arena::complain(error.what());
    }
    if (arena::stop_signal() != 0) arena::die_of_stop_signal();
    return static_cast<int>(status);
}
