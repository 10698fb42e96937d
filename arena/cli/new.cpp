#include "arena/cli/commands.hpp"
#include "arena/cli/output.hpp"
#include "arena/cli/shell.hpp"
#include "arena/games.hpp"
#include "arena/process/descriptor.hpp"
#include "bots/bundled.hpp"
#include "bots/starter_kits.hpp"
#include "protocol/bad_input.hpp"

#include <fcntl.h>

#include <filesystem>

namespace arena {
namespace {

namespace fs = std::filesystem;
using protocol::BadInput;

/// All of the files or none, so that the same command can be given again.
void write_kit(const fs::path& folder, const std::vector<bots::KitFile>& files) {
    std::error_code error;
    for (const bots::KitFile& file : files)
        if (fs::exists(fs::symlink_status(folder / file.name, error)))
            throw BadInput("{} exists already, so nothing was written; name another folder",
                           (folder / file.name).string());
    fs::create_directories(folder, error);
    if (error) throw BadInput("cannot make the folder {}: {}", folder.string(), error.message());

    std::vector<fs::path> created;
    try {
        for (const auto& [name, content] : files) {
            const fs::path path = folder / name;
            const mode_t mode = content.starts_with("#!") ? 0777 : 0666;
            const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
            if (!file) throw BadInput("cannot create {}: {}", path.string(), std::generic_category().message(errno));
            created.push_back(path);
            write_all(file.get(), content, path.string());
        }
    } catch (...) {
        for (const fs::path& path : created) fs::remove(path, error);
        throw;
    }
}

} // namespace

ExitStatus run_new(const NewOptions& options) {
    const std::string_view game = find_game(options.game).rules.name;
    const bots::StarterKit kit = bots::starter_kit(game, options.language);
    write_kit(options.folder, kit.files);

    // As a BOT, a name with one of these in front would be a bundled bot or a flag.
    const std::string folder = options.folder.find_first_of("@-") == 0 ? "./" + options.folder : options.folder;
    print(fmt::format("Your bot is {starter}. It plays as it is:\n"
                      "  arena play {game} {bot} @{opponent}\n"
                      "  arena check {game} {bot}\n",
                      fmt::arg("starter", shell_quoted((fs::path(folder) / kit.starter).string())),
                      fmt::arg("game", game), fmt::arg("bot", shell_quoted(folder)),
                      fmt::arg("opponent", bots::bundled(game).at(0).name)));
    return ExitStatus::done;
}

} // namespace arena
