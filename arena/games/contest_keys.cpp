#include "arena/games/contest_keys.hpp"

#include "support/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/regex.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <filesystem>

namespace arena {
namespace {

using support::TomlFile;
using worlds::referee::Contest;

constexpr std::int64_t max_cases = 1'000'000;
constexpr std::size_t max_figures = 32;
constexpr const char* usual_score_pattern =
    R"(\bScore\s*=\s*([-+]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d*)?(?:[eE][-+]?\d+)?))";

/// What a file manager or an editor leaves among the cases.
bool is_stray(const std::string& name) {
    return name.starts_with('.') || name.ends_with('~') || support::equal_ignoring_case(name, "Thumbs.db") ||
           support::equal_ignoring_case(name, "desktop.ini");
}

void list_cases(const TomlFile& file, const toml::node& node, const std::string& game_path, Contest& contest) {
    namespace fs = std::filesystem;
    const std::string& written = file.string(node, "cases");
    contest.folder = fs::absolute(game_path).parent_path() / written;
    std::error_code error;
    for (fs::directory_iterator entry(contest.folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_directory(ignored) || is_stray(entry->path().filename())) continue;
        if (std::error_code ignored; !entry->is_regular_file(ignored))
            file.refuse(node, fmt::format("the case {} is no plain file", entry->path().filename().string()));
        if (std::ssize(contest.files) == max_cases)
            file.refuse(node, fmt::format("there are more than {} cases", max_cases));
        contest.files.push_back(entry->path().filename());
    }
    if (error)
        file.refuse(node,
                    fmt::format("cases must name a folder, from that of this file. {}: {}", written, error.message()));
    if (contest.files.empty()) file.refuse(node, fmt::format("the folder {} holds no case", written));
    // So that 2.txt comes before 10.txt.
    std::ranges::sort(contest.files,
                      [](const std::string& a, const std::string& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
    contest.count = static_cast<std::uint32_t>(contest.files.size());
}

void read_seeds(const TomlFile& file, const toml::node& node, Contest& contest) {
    const toml::array* const range = node.as_array();
    if (range == nullptr || range->size() != 2)
        file.refuse(node, "seeds must be the first and the last, as in [1, 100]");
    const std::int64_t first = file.integer((*range)[0], "the first seed", 0, INT32_MAX);
    const std::int64_t last =
        file.integer((*range)[1], "the last seed", first, std::min<std::int64_t>(first + max_cases - 1, INT32_MAX));
    contest.first_seed = static_cast<std::uint32_t>(first);
    contest.count = static_cast<std::uint32_t>(last - first + 1);
}

/// A command that cannot reach the case or the answer would give every solver the same score.
void require_words(const TomlFile& file, const toml::node& node, const worlds::referee::GameFile& game,
                   bool has_files) {
    const auto has = [&](std::string_view word) { return game.referee.find(word) != std::string::npos; };
    if (!has("{bot1}") && !(has_files && has("{output}")))
        file.refuse(node, has_files ? "referee needs {output}, the solver's answer, or {bot1} to start the solver"
                                    : "with seeds, the referee makes the case, so it needs {bot1} to start the solver");
    if (!has_files && has("{input}")) file.refuse(node, "{input} is a file of cases; with seeds, use {seed}");
    if (has("{bot1}") && !has("{input}") && !has("{seed}"))
        file.refuse(node, fmt::format("referee needs {}, or it plays the same case every time",
                                      has_files ? "{input}" : "{seed}"));
}

boost::regex read_pattern(const TomlFile& file, const toml::node& node) {
    // Python and Rust spell a named group so.
    const std::string text = boost::replace_all_copy(file.string(node, "score_pattern"), "(?P<", "(?<");
    try {
        boost::regex pattern(text);
        if (pattern.mark_count() > 0) return pattern;
    } catch (const std::runtime_error& error) {
        file.refuse(node, fmt::format("score_pattern is no regular expression: {}", error.what()));
    }
    file.refuse(node, R"(score_pattern needs a group for the number, as in 'Cost: (\d+)')");
}

std::optional<Contest::ScoreText> last_score_in(std::string_view line, const boost::regex& pattern) try {
    std::optional<Contest::ScoreText> score;
    for (boost::cregex_iterator found(line.data(), line.data() + line.size(), pattern), end; found != end; ++found) {
        const auto value =
            support::parse_number<double>(support::trim(boost::replace_all_copy(found->str(1), ",", "")));
        if (value && std::isfinite(*value)) score = {found->str(), *value};
    }
    return score;
} catch (const std::runtime_error&) {
    return std::nullopt; // The pattern would take too long on this line.
}

} // namespace

Contest read_contest(const TomlFile& file, const TomlFile::Fields& fields, const worlds::referee::GameFile& game) {
    Contest contest;
    const bool has_files = fields.contains("cases");
    if (has_files == fields.contains("seeds"))
        file.refuse(has_files ? *fields.at("seeds") : *fields.at("protocol"),
                    R"(give either cases = "FOLDER", or seeds = [1, 100] for a tester that makes its own cases)");
    require_words(file, *fields.at("referee"), game, has_files);
    if (fields.contains("objective")) {
        const std::string& written = file.string(*fields.at("objective"), "objective");
        contest.minimises = support::equal_ignoring_case(written, "min");
        if (!contest.minimises && !support::equal_ignoring_case(written, "max"))
            file.refuse(*fields.at("objective"), support::unknown_name("objective", written, {"max", "min"}));
    }
    if (fields.contains("figures")) {
        const toml::node& node = *fields.at("figures");
        if (!has_files) file.refuse(node, "figures are read from the files of cases, and there are none");
        for (const toml::node& name : file.array(node, "figures"))
            contest.figures.push_back(file.string(name, "a figure"));
        if (contest.figures.size() > max_figures)
            file.refuse(node, fmt::format("there may be {} figures", max_figures));
    }
    contest.score_in = [pattern = fields.contains("score_pattern") ? read_pattern(file, *fields.at("score_pattern"))
                                                                   : boost::regex(usual_score_pattern)](
                           std::string_view line) { return last_score_in(line, pattern); };
    if (has_files)
        list_cases(file, *fields.at("cases"), game.path, contest);
    else
        read_seeds(file, *fields.at("seeds"), contest);
    return contest;
}

} // namespace arena
