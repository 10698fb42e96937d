#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace bots {

/// A kind of file that is no program by itself: something in the binary plays it, in one game.
struct FileKind {
    enum class Id : std::uint8_t { plug_in };

    Id id;
    std::string_view suffix;
    std::string_view title;
    std::string_view game;
    /// What to do with such a file in another game.
    std::string_view advice;
};

/// By the end of its name, in any letter case.
std::optional<FileKind> kind_of(const std::filesystem::path& file);

} // namespace bots
