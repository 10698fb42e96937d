#include "bots/starter_kits.hpp"

#include "bots/embedded.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <filesystem>
#include <map>
#include <random>

namespace bots {
namespace {

namespace fs = std::filesystem;

std::string language_among(const std::vector<std::string>& languages, std::string_view given) {
    static const std::map<std::string, std::string> aliases{{"c++", "cpp"},   {"cxx", "cpp"},    {"javascript", "js"},
                                                            {"node", "js"},   {"nodejs", "js"},  {"pl", "perl"},
                                                            {"py", "python"}, {"perl5", "perl"}, {"python3", "python"}};
    std::string language = support::lower_case(given);
    if (aliases.contains(language)) language = aliases.at(language);
    if (std::ranges::count(languages, language) == 0)
        throw support::BadInput("{}", support::unknown_name("language", given, languages));
    return language;
}

std::string find_language(std::string_view game, std::string_view given) {
    const std::vector<std::string> languages = kit_languages(game);
    if (languages.empty())
        throw support::BadInput("{} has no starter kit. A bot can be any program that speaks the game's protocol on "
                                "standard input and output",
                                game);
    return language_among(languages, given);
}

} // namespace

std::vector<std::string> kit_languages(std::string_view game) {
    std::vector<std::string> languages;
    for (const EmbeddedFile& file : embedded_files()) {
        const std::vector<std::string_view> parts = support::split(file.path, '/');
        if (parts.size() == 4 && parts[0] == "kits" && parts[2] == game && parts[3].starts_with("bot."))
            languages.emplace_back(parts[1]);
    }
    return languages;
}

std::vector<std::string> starter_game_languages() {
    std::vector<std::string> languages;
    for (const EmbeddedFile& file : embedded_files())
        if (file.path.starts_with("starter_games/") && file.path.ends_with(".game.toml"))
            languages.push_back(fs::path(file.path).parent_path().filename());
    return languages;
}

std::vector<std::string> starter_contest_languages() {
    std::vector<std::string> languages;
    for (const EmbeddedFile& file : embedded_files())
        if (const fs::path path = file.path; path.stem() == "scorer")
            languages.push_back(path.parent_path().parent_path().filename());
    return languages;
}

StarterKit starter_kit(std::string_view game, std::string_view language) {
    const fs::path folder = fs::path("kits") / find_language(game, language) / game;
    StarterKit kit;
    for (const auto& [where, content] : embedded_files()) {
        const fs::path path = where;
        if (path.parent_path() != folder && path.parent_path() != folder.parent_path()) continue;
        kit.files.push_back({path.filename(), std::string(content)});
        if (path.stem() == "bot") kit.starter = path.filename();
    }

    // A Perl starter takes along the modules that it uses, which are those of the bundled bots.
    const std::string_view source = embedded((folder / kit.starter).string());
    for (const auto& [where, content] : embedded_files()) {
        const fs::path path = where;
        if (path.extension() == ".pm" && !where.starts_with("kits/") &&
            source.find("\nuse " + path.stem().string() + ' ') != std::string_view::npos)
            kit.files.push_back({path.filename(), std::string(content)});
    }

    kit.files.push_back({"README.md", fmt::format(fmt::runtime(embedded("kits/README.md")), fmt::arg("game", game),
                                                  fmt::arg("starter", kit.starter))});
    return kit;
}

StarterKit starter_game(std::string_view language) {
    const fs::path folder = fs::path("starter_games") / language_among(starter_game_languages(), language);
    StarterKit kit;
    for (const auto& [where, content] : embedded_files()) {
        const fs::path path = where;
        if (path.parent_path() != folder) continue;
        kit.files.push_back({path.filename(), std::string(content)});
        if (path.stem() == "referee") kit.starter = path.filename();
    }
    return kit;
}

StarterKit starter_contest(std::string_view language) {
    const fs::path folder = fs::path("kits") / language_among(starter_contest_languages(), language) / "contest";
    StarterKit kit;
    std::string game_file(embedded("kits/tour.game.toml"));
    for (const auto& [where, content] : embedded_files()) {
        const fs::path path = where;
        if (path.parent_path() != folder) continue;
        kit.files.push_back({path.filename(), std::string(content)});
        if (path.stem() == "solver") kit.starter = path.filename();
        if (path.stem() == "scorer") boost::replace_first(game_file, "SCORER", path.filename().string());
    }
    kit.files.push_back({"tour.game.toml", game_file});

    constexpr int cases = 50;
    std::mt19937 random(cases); // Its numbers are the same everywhere, unlike those of a distribution.
    for (int number = 0; number < cases; ++number) {
        const auto points = 20 + random() % 181;
        std::string text = fmt::format("{}\n", points);
        for (std::size_t place = 0; place < 2 * points; ++place)
            text += fmt::format("{}{}", random() % 10'000, place % 2 == 0 ? ' ' : '\n');
        kit.files.push_back({fmt::format("in/{:04}.txt", number), text});
    }
    return kit;
}

} // namespace bots
