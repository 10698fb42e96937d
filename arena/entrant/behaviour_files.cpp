#include "arena/entrant/behaviour_files.hpp"

#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/futile_phrases.hpp"
#include "bots/behaviours/limits.hpp"
#include "bots/behaviours/loader.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;
namespace behaviours = bots::behaviours;
using behaviours::source_kinds;
using support::BadInput;

/// By kind of source; empty where there is none. A suffix may be in any letter case.
std::array<fs::path, source_kinds.size()> files_by_kind(const fs::path& file) {
    std::array<fs::path, source_kinds.size()> files{file};
    const std::string name = behaviour_bot_name(file);
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(file).parent_path(), error)) {
        const std::string other = entry.path().filename();
        if (!other.starts_with(name)) continue;
        for (std::size_t kind = 1; kind < files.size(); ++kind) {
            if (!support::equal_ignoring_case(other.substr(name.size()), source_kinds[kind].suffix)) continue;
            if (!files[kind].empty())
                throw BadInput("{} and {} differ only in letter case; remove one", files[kind].string(), other);
            files[kind] = file.parent_path() / other;
        }
    }
    if (error) throw BadInput("cannot look for the files beside {}: {}", file.string(), error.message());
    return files;
}

behaviours::Sources read_sources(const fs::path& file) {
    behaviours::Sources sources;
    const auto files = files_by_kind(file);
    for (std::size_t kind = 0; kind < files.size(); ++kind)
        if (!files[kind].empty())
            sources.*source_kinds[kind].source = {
                files[kind], support::read_text_file(files[kind], behaviours::limits::file_mebibytes)};
    return sources;
}

const behaviours::Adapter& adapter_for(const bots::GameBots& game, const fs::path& file) {
    const behaviours::Adapter* adapter = game.behaviours;
    if (adapter == nullptr)
        throw BadInput("{0} is a bot of behaviours, which play botwar and halite but not {1}. `arena new {1} LANG DIR` "
                       "starts a bot in code",
                       file.string(), game.game);
    return *adapter;
}

} // namespace

bool is_behaviour_bot(const fs::path& file) {
    return support::lower_case(file.filename().string()).ends_with(source_kinds[0].suffix);
}

std::string behaviour_bot_name(const fs::path& file) { return behaviours::name_in(file.string()); }

std::vector<fs::path> behaviour_files(const fs::path& file) {
    std::vector<fs::path> files;
    for (const fs::path& path : files_by_kind(file))
        if (!path.empty()) files.push_back(path);
    return files;
}

Launch prepare_behaviours(const bots::GameBots& game, const fs::path& file) {
    const behaviours::Adapter& adapter = adapter_for(game, file);
    behaviours::load_definition(read_sources(file), adapter.vocabulary);
    Launch launch = {{own_binary(), "bot", std::string(game.game), fs::absolute(file)}};
    for (const fs::path& path : behaviour_files(file)) launch.reads.push_back(fs::absolute(path));
    return launch;
}

std::vector<bots::DeclaredParam> behaviour_params(const fs::path& file) {
    return behaviours::declared_params(read_sources(file));
}

std::vector<behaviours::FutilePhrase> futile_phrases_of(const bots::GameBots& game, const fs::path& file) {
    return behaviours::find_futile_phrases(read_sources(file), adapter_for(game, file).vocabulary);
}

void play_behaviours(const bots::GameBots& game, const fs::path& file) {
    const behaviours::Adapter& adapter = adapter_for(game, file);
    behaviours::play(adapter, read_sources(file));
}

} // namespace arena
