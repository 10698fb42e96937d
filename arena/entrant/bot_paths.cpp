#include "arena/entrant/bot_paths.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_file.hpp"
#include "arena/entrant/compiled_bot.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

/// A compiler's sources are copied outside the sandbox, so they may be only what the sandbox would show: these paths,
/// and nothing that a link within them leads to.
Paths shown_among(const Containment& containment, Paths files, const std::vector<fs::path>& own) {
    if (!containment.sandboxed()) return files;
    std::erase_if(files, [&](const fs::path& file) {
        const fs::path real = fs::canonical(file);
        return !containment.shows_to_all(real) &&
               std::ranges::none_of(own, [&](const fs::path& path) { return lies_within(real, fs::canonical(path)); });
    });
    return files;
}

std::optional<fs::path> own_kit_library(const fs::path& file) {
    const std::optional<fs::path> library = kit_library_of(file);
    return library && !fs::is_symlink(*library) ? library : std::nullopt;
}

bool is_jar(const Kind* kind) { return kind != nullptr && kind->form == Kind::Form::jar; }

Launch prepare_compiled_file(Containment& containment, const MainFile& main) {
    const Paths all = inputs_of_file(main.path);
    const Paths shown = shown_among(containment, all, {main.path, own_kit_library(main.path).value_or(main.path)});
    try {
        return prepare_compiled(containment, main, shown, main.path.string());
    } catch (const BadInput& error) {
        if (shown == all) throw;
        throw BadInput("{}\nThe sandbox hides {}. Make the bot a folder with a MyBot{}, or add --sandbox-read PATH",
                       error.what(), std::ranges::mismatch(all, shown).in1->string(), main.kind->name);
    }
}

/// What a `run` file names outside its folder.
std::vector<std::string> paths_outside(const fs::path& script, const fs::path& folder) {
    std::vector<std::string> paths;
    for_each_line(script, [&](const std::vector<std::string>& names) {
        for (std::string name : names) {
            if (name.ends_with('*')) name.pop_back();
            std::error_code error;
            const fs::path path = fs::canonical(folder / name, error);
            if (!error && !lies_within(path, folder) && !lies_within(folder, path) && path != "/tmp")
                paths.push_back(path);
        }
    });
    return paths;
}

} // namespace

void add_script(Launch& launch, const fs::path& file) {
    launch.reads.push_back(file);
    if (const std::optional<fs::path> library = own_kit_library(file)) launch.reads.push_back(*library);
    if (launch.home.empty() && is_source(file)) launch.home = fs::absolute(file).parent_path();
    const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
    for (const fs::path& module : files_of_file(file)) {
        const fs::path way = fs::absolute(module).lexically_normal().lexically_relative(folder);
        launch.may_need.push_back(*way.begin() == ".." ? module : folder / *way.begin());
    }
}

Launch prepare_file(const BotContext& context, const fs::path& file) {
    if (is_behaviour_bot(file)) return prepare_behaviours(context.game, file);
    const Kind* const kind = kind_of_file(file);
    if (is_jar(kind) && context.game.takes_plug_ins)
        return prepare_plug_in(context.containment, file, context.scala_library);
    if (is_jar(kind) && looks_like_plug_in(file))
        throw BadInput("{} is taken for a Scalatron plug-in, which plays botwar and not {}. A jar that is a program is "
                       "run by a command: \"java -jar FILE\"",
                       file.string(), context.game.game);
    if (needs_compiling(file)) return prepare_compiled_file(context.containment, {kind, file});
    Launch launch{command_for_file(file)};
    if (context.containment.sandboxed()) add_script(launch, file);
    return launch;
}

Launch prepare_folder(const BotContext& context, const fs::path& original) {
    Containment& containment = context.containment;
    // A sandbox shows the stand-in at the place of the original.
    const fs::path place = containment.sandboxed() ? fs::canonical(original) : original;
    const fs::path folder = containment.stand_in_for(place);
    const auto has = [&](const fs::path& name) {
        containment.refuse_link_out(folder / name);
        std::error_code ignored;
        return fs::is_regular_file(folder / name, ignored);
    };
    const auto launch_of = [&](const fs::path& name) {
        Launch launch{command_for_file(folder / name, place / name), place};
        if (containment.sandboxed()) launch.may_need = paths_outside(folder / name, place);
        return launch;
    };
    if (!context.is_built && has("build")) {
        const Completion build = containment.build(launch_of("build"));
        if (!build.succeeded)
            throw BadInput("{} {}{}", (original / "build").string(), build.fate, quoted_whole(build.output));
    }
    const bool has_run = has("run");
    const bool takes_plug_ins = context.game.takes_plug_ins;
    if (has(plug_in_file) && (takes_plug_ins || !has_run)) return prepare_file(context, folder / plug_in_file);
    if (has_run) return launch_of("run");

    const std::optional<MainFile> main = main_file_of(folder);
    if (!main || !has(main->path.filename()))
        throw BadInput("the folder {} has no file called run{}, MyBot.*, CMakeLists.txt or Cargo.toml, which would "
                       "start the bot. MyBot may end in {}",
                       original.string(), takes_plug_ins ? fmt::format(", {}", plug_in_file) : "", known_extensions());
    if (is_jar(main->kind) && takes_plug_ins) return prepare_file(context, main->path);
    if (!main->kind->is_compiled()) return launch_of(main->path.filename());
    Launch launch =
        prepare_compiled(containment, *main, shown_among(containment, inputs_of_folder(*main), {folder}), original);
    launch.folder = place;
    return launch;
}

} // namespace arena
