#include "bots/bundled.hpp"

#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/loader.hpp"
#include "bots/embedded.hpp"
#include "bots/standard_streams.hpp"

#include <initializer_list>

#include <fmt/format.h>

namespace bots {
namespace {

/// The directive makes Perl's errors name the file and line in the source tree.
std::string perl_source(std::string_view folder, std::string_view file) {
    const auto path = fmt::format("{}/{}", folder, file);
    return fmt::format("\n#line 1 \"bots/{}\"\n{}\n", path, embedded(path));
}

} // namespace

/// Runs a script with no file on disk: its modules go ahead of it, marked as loaded so that `use` does not search.
Bundled::Command perl_bot(std::string_view folder, std::string_view script,
                          std::initializer_list<std::string_view> modules) {
    auto program = fmt::format("BEGIN {{ $0 = '{}' }}", script);
    for (const auto module : modules) {
        program += fmt::format("BEGIN {{ $INC{{'{}'}} = 1; {} }}", module, perl_source(folder, module));
    }
    return {"perl", "-e", program + perl_source(folder, script)};
}

Bundled::Function behaviour_bot(const behaviours::Adapter& adapter, std::string_view stem) {
    return [&adapter, stem] { behaviours::play(adapter, behaviours::embedded_sources(stem)); };
}

std::function<std::vector<DeclaredParam>()> behaviour_params(std::string_view stem) {
    return [stem] { return behaviours::declared_params(behaviours::embedded_sources(stem)); };
}

Bundled::Function compiled_bot(void (*play)(std::istream&, std::ostream&)) {
    return [play] { play_on_standard_streams([play](Streams streams) { play(streams.input, streams.output); }); };
}

} // namespace bots
