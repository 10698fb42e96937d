#pragma once

#include "support/descriptor.hpp"

#include <string>

namespace support {

/// A private file on the disk of the temporary folder. It is in no folder, so not even a killed process leaves it
/// behind.
class NamelessFile {
public:
    /// Throws as `refuse_to_write` does.
    NamelessFile();

    /// Opens it anew, in this process alone.
    std::string path() const;

private:
    Descriptor file_;
};

} // namespace support
