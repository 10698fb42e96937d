#pragma once

#include <string>

namespace arena {

/// The names that a Java source file declares at its top level. Each is empty if there is none.
struct JavaNames {
    std::string main_class;   ///< The one with a `main` method, with its package.
    std::string public_class; ///< javac wants the file named after it.
};

JavaNames names_in_java(std::string_view source);

} // namespace arena
