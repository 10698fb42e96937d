#include "bots/behaviours/adapter.hpp"

#include "bots/behaviours/loader.hpp"
#include "bots/embedded.hpp"
#include "support/text.hpp"

#include <cstdlib>

namespace bots::behaviours {

void play(const Adapter& adapter, const Sources& sources) {
    const Definition definition = load_definition(sources, adapter.vocabulary, GivenParams::from_environment());
    const char* const seed = std::getenv("ARENA_SEED");
    const std::uint32_t number = support::parse_number<std::uint32_t>(seed != nullptr ? seed : "").value_or(0);
    play_on_standard_streams([&](Streams streams) { adapter.play(definition, number, streams); });
}

Sources embedded_sources(std::string_view stem) {
    Sources sources;
    for (const EmbeddedFile& file : embedded_files())
        for (const auto& [suffix, source] : source_kinds)
            if (file.path.starts_with(stem) && file.path.substr(stem.size()) == suffix)
                sources.*source = {"bots/" + std::string(file.path), std::string(file.content)};
    return sources;
}

} // namespace bots::behaviours
