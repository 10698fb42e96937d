#include "bots/behaviours/adapter.hpp"

#include "bots/behaviours/loader.hpp"
#include "bots/embedded.hpp"

namespace bots::behaviours {

void play(const Adapter& adapter, const Sources& sources) {
    const Definition definition = load_definition(sources, adapter.vocabulary, GivenParams::from_environment());
    play_on_standard_streams([&](Streams streams) { adapter.play(definition, seed_from_environment(), streams); });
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
