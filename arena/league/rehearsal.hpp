#pragma once

#include "arena/entrant/bundle.hpp"
#include "arena/files/mirror.hpp"

namespace arena {

/// Where a bot is built or tried before it joins a league. It runs in a mirror, so it finds all that its original would
/// find, and changes none of that. The mirror then knows which files a copy needs.
class Rehearsal final : public UseLog {
public:
    /// `top` is made. `known` are the files that are the bot's anyway.
    Rehearsal(const std::filesystem::path& top, const Bundle& original, const BotContext& context,
              const FileList& known);

    Interest interest() const override { return Interest::opens_and_looks; }
    void note(const FileUse& use) override;
    /// Throws BadInput, naming a file, if a copy could not play as the original does.
    void require_copyable() const;

    Mirror mirror;
    FileList needed;                        ///< The further files that it has read, and the links that led to them.
    std::set<std::filesystem::path> remade; ///< The originals of the files that it made anew without reading them.
    /// Whether it has named a file that it would find if it started in the user's folder.
    bool names_a_file_here = false;

private:
    void note_folder(std::filesystem::path path, const FileUse& use);
    void note_link(const std::filesystem::path& link, const FileUse& use);
    void note_hidden(const FileUse& use);

    const Bundle* original_;
    bool sandboxed_;
    Installations installed_;
    std::set<std::filesystem::path> read_;
    std::string problem_;
    /// A younger file was made for this match, as by the referee.
    std::chrono::system_clock::time_point began_ = std::chrono::system_clock::now() - std::chrono::milliseconds(4);
};

/// Throws BadInput if the link leads out of these folders to anything but an installation. Otherwise returns it as a
/// copy needs it.
ListedFile link_for_copy(const std::filesystem::path& link, const Paths& folders, const Installations& installed);

} // namespace arena
