#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// The classes of Java, the bridge and perhaps a Scala library, parsed and verified once, and kept in the user's cache.
/// A JVM maps them from there, which spares it most of its start (class data sharing).
struct ClassArchive {
    /// Makes it if it is not there. The library is read by a Java outside any sandbox. Throws BadInput.
    ClassArchive(const std::filesystem::path& java_home, const std::filesystem::path& bridge,
                 const std::optional<std::filesystem::path>& library);

    /// The JVM's class path must start with this, which has a copy of the library.
    std::string class_path;
    std::vector<std::string> jvm_options; ///< Empty if this Java cannot make an archive.
    std::vector<std::string> reads;       ///< What a sandbox must show.
};

} // namespace arena
