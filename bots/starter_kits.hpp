#pragma once

#include <string>
#include <vector>

/// A kit is the files of bots/kits/, of bots/kits/LANGUAGE/ and of bots/kits/LANGUAGE/GAME/ in one folder.
namespace bots {

struct KitFile {
    std::string name;
    std::string content;
};

struct StarterKit {
    std::vector<KitFile> files;
    /// The file that the author edits.
    std::string starter;
};

/// The languages that the three functions below take.
std::vector<std::string> kit_languages(std::string_view game);
std::vector<std::string> starter_game_languages();
std::vector<std::string> starter_contest_languages();

/// The language may be in any letter case, or go by another common name. Throws BadInput if there is no such kit.
StarterKit starter_kit(std::string_view game, std::string_view language);
/// A whole game, from bots/starter_games/LANGUAGE/: a game file, a bot, and the referee as its `starter`.
StarterKit starter_game(std::string_view language);
/// A score contest: cases, a scorer, a game file, and a solver as the starter. Throws BadInput.
StarterKit starter_contest(std::string_view language);

} // namespace bots
