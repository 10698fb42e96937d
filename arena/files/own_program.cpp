#include "arena/files/own_program.hpp"

#include "arena/process/launch.hpp"

#include <link.h>

namespace arena {

std::vector<std::filesystem::path> own_program_files() {
    using Files = std::vector<std::filesystem::path>;
    Files files{own_binary()};
    dl_iterate_phdr(
        [](dl_phdr_info* object, std::size_t /*size*/, void* found) {
            const std::filesystem::path name = object->dlpi_name;
            if (name.is_absolute()) static_cast<Files*>(found)->push_back(name.lexically_normal());
            return 0;
        },
        &files);
    return files;
}

} // namespace arena
