#include "support/nameless_file.hpp"

#include "support/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace support {

NamelessFile::NamelessFile() {
    std::string name = std::filesystem::temp_directory_path() / "arena-XXXXXX";
    file_ = Descriptor(mkostemp(name.data(), O_CLOEXEC));
    if (!file_) refuse_to_write(name);
    unlink(name.c_str());
}

std::string NamelessFile::path() const { return "/proc/self/fd/" + std::to_string(file_.get()); }

} // namespace support
