#include "arena/games/kaggle/adapter.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/process/run_to_end.hpp"
#include "bots/embedded.hpp"
#include "support/bad_input.hpp"
#include "support/json.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

namespace arena::kaggle {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view adapter_folder = "kaggle/";
constexpr std::chrono::minutes longest_adapter_run{10};

void write_adapter(const fs::path& folder) {
    for (const auto& [path, content] : bots::embedded_files())
        if (path.starts_with(adapter_folder)) write_into_cache(folder / path.substr(adapter_folder.size()), content);
    // A sandbox's user reads them, whatever the umask is.
    fs::permissions(folder, fs::perms{0755});
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        fs::permissions(entry, fs::perms{entry.is_directory() ? 0755U : 0644U});
}

} // namespace

std::vector<std::string> adapter_command(const std::string& python, const std::string& environment) {
    worlds::Hash hash;
    for (const auto& [path, content] : bots::embedded_files())
        if (path.starts_with(adapter_folder)) hash.add_text(path).add_text(content);
    return {python, cached_folder(fmt::format("kaggle-{:016x}", hash.value()), "__main__.py", write_adapter),
            environment};
}

std::string run_adapter(const std::string& environment, const std::vector<std::string>& part) {
    constexpr std::size_t lines_quoted = 8;
    const std::string game = "kaggle:" + support::excerpt(environment);
    if (!support::is_program("python3"))
        throw support::BadInput("{} needs python3, and then: python3 -m pip install kaggle-environments", game);
    Launch launch{adapter_command("python3", environment)};
    launch.command.insert(launch.command.end(), part.begin(), part.end());
    const Completion done = run_to_end(launch, longest_adapter_run);
    const std::string_view output = std::string_view(done.output).substr(0, done.output.rfind('\n'));
    const std::string_view last_line = output.substr(output.rfind('\n') + 1);
    if (done.succeeded) return std::string(last_line);
    json::error_code error;
    const json::value report = json::parse(last_line, error);
    const json::value* const problem = report.is_object() ? report.get_object().if_contains("problem") : nullptr;
    if (problem != nullptr && problem->is_string())
        throw support::BadInput("{}: {}", game, support::printable(problem->get_string()));
    throw support::BadInput("{}: python3 {}{}", game, done.fate, quoted_tail(done.output, lines_quoted));
}

} // namespace arena::kaggle
