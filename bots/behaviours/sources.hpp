#pragma once

#include <array>
#include <string>
#include <string_view>

namespace bots::behaviours {

struct Source {
    std::string path; ///< For messages.
    std::string text;
};

/// The files of one bot. One that is missing has no text.
struct Sources {
    Source activities;
    Source resolvers;
    Source shortcuts;
    Source map;
};

/// A file is called NAME and a suffix.
struct SourceKind {
    std::string_view suffix;
    Source Sources::* source;
};
inline constexpr std::array<SourceKind, 4> source_kinds{{{".bots.toml", &Sources::activities},
                                                         {".setups.toml", &Sources::resolvers},
                                                         {".shortcuts.toml", &Sources::shortcuts},
                                                         {".nav-edges.toml", &Sources::map}}};

/// The NAME of a path that ends in NAME.bots.toml.
inline std::string name_in(std::string_view path) {
    const std::string_view file = path.substr(path.rfind('/') + 1);
    return std::string(file.substr(0, file.size() - source_kinds[0].suffix.size()));
}

} // namespace bots::behaviours
