#include "arena/entrant/player_names.hpp"

#include "arena/entrant/archive.hpp"
#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/param_argument.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/files/file_list.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_name_bytes = 256;

BotName of_path(const std::string& written) {
    fs::path path = fs::absolute(written).lexically_normal();
    if (!path.has_filename() || path.filename() == plug_in_file) path = path.parent_path();
    const std::string stem = is_behaviour_bot(path) ? behaviour_bot_name(path)
                             : is_archive(path)     ? archive_stem(path)
                                                    : path.stem().string();
    std::error_code ignored;
    return {fs::is_directory(path, ignored) ? path.filename().string() : stem, path.parent_path().filename(), written};
}

BotName of_argument(const std::string& argument) {
    std::error_code ignored;
    if (argument.starts_with('@')) return {support::lower_case(argument.substr(1))};
    if (fs::exists(argument, ignored)) return of_path(argument);
    if (const auto frozen = league_bot_in(argument))
        return {frozen->name, support::plain_path(frozen->league).filename()};
    const std::vector<std::string> words = support::shell_words(argument);
    const auto file = std::find_if(words.rbegin(), words.rend(),
                                   [&](const std::string& word) { return fs::is_regular_file(word, ignored); });
    if (file != words.rend()) return of_path(*file);
    return {words.empty() ? "" : fs::path(words[0]).filename().string().substr(0, max_name_bytes)};
}

} // namespace

BotName name_of_bot(const std::string& argument) {
    const BotName found = of_argument(ParamArgument(argument).bot);
    // Results hold names as UTF-8, and two that differ must differ there too.
    return {found.name.empty() ? "bot" : support::valid_utf8(found.name), support::valid_utf8(found.folder),
            found.path};
}

std::optional<LeagueBot> league_bot_in(const std::string& argument) {
    std::error_code ignored;
    for (std::size_t colon = 0; (colon = argument.find(':', colon + 1)) != std::string::npos;)
        if (stamp_of(fs::path(argument.substr(0, colon)) / league_file) && !fs::exists(argument, ignored))
            return LeagueBot{argument.substr(0, colon), argument.substr(colon + 1)};
    return std::nullopt;
}

std::vector<std::string> name_players(const std::vector<std::string>& bots, const std::vector<std::string>& given) {
    if (given.size() > bots.size())
        throw support::BadInput("--name is given {} times, but there are {} bots", given.size(), bots.size());
    for (const std::string& name : given)
        if (name.empty() || name.size() > max_name_bytes)
            throw support::BadInput("--name must be 1 to {} bytes long, not {}", max_name_bytes, name.size());

    std::vector<BotName> candidates;
    std::map<std::string, std::set<std::string>> folders_by_name;
    for (std::size_t index = 0; index < bots.size(); ++index) {
        BotName candidate =
            index < given.size() ? BotName{support::valid_utf8(given[index])} : name_of_bot(bots[index]);
        folders_by_name[candidate.name].insert(candidate.folder);
        candidates.push_back(std::move(candidate));
    }

    std::vector<std::string> names;
    names.reserve(candidates.size());
    for (const auto& [name, folder, path] : candidates)
        names.push_back(folders_by_name[name].size() > 1 && !folder.empty() ? fmt::format("{}/{}", folder, name)
                                                                            : name);
    std::set<std::string> taken(names.begin(), names.end());
    std::map<std::string, int> last_numbers;
    for (std::string& name : names) {
        int& number = last_numbers[name];
        if (++number == 1) continue;
        while (!taken.insert(fmt::format("{}-{}", name, number)).second) ++number;
        name += fmt::format("-{}", number);
    }
    return names;
}

} // namespace arena
