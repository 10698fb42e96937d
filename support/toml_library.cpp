// The only file in which toml++ is compiled.
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
