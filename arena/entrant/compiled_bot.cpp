#include "arena/entrant/compiled_bot.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/entrant/build_sources.hpp"
#include "arena/sandbox/containment.hpp"
#include "arena/sandbox/cpu_quota.hpp"
#include "arena/sandbox/words.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

/// More would pass the memory cap of a sandboxed build.
constexpr int max_build_jobs = 4;
/// In a folder of the cache: what the build made, and a link to the executable among that.
constexpr const char* built_folder = "built";
constexpr const char* program_link = "program";

std::string required_tool(const Containment& containment, const std::string& tool, const std::string& bot) {
    if (std::string path = containment.find_program(tool); !path.empty()) return path;
    const fs::path outside = support::find_program(tool);
    if (outside.empty()) throw BadInput("{} needs {}, which is not installed", bot, tool);
    const fs::path real = fs::canonical(outside);
    const std::string flags = real.filename() == "rustup"
                                  ? support::shell_quoted(outside.parent_path().string()) + " --sandbox-read ~/.rustup"
                                  : support::shell_quoted(outside.parent_path().parent_path().string());
    throw BadInput("{} needs {}, which the sandbox hides. Add --sandbox-read {}", bot, outside.string(), flags);
}

/// Machines of a cluster may share a home, and so a cache. What a sandbox has built is kept apart, since a build
/// outside one can compile in any file of the user's.
std::string cache_name(const Containment& containment, const Kind& kind, const BuildSources& sources,
                       const std::string& compiler) {
    utsname system{};
    uname(&system);
    worlds::Hash hash;
    hash.add(containment.sandboxed()).add_text(system.machine).add_text(kind.recipe);
    for (const std::string& tool : {compiler, containment.find_program("cc")})
        if (!tool.empty())
            hash.add_text(fs::canonical(tool).native())
                .add(fs::file_size(tool), fs::last_write_time(tool).time_since_epoch().count());
    sources.add_to(hash);
    return fmt::format("bot-{:016x}", hash.value());
}

Launch compiler_launch(const Kind& kind, const BuildSources& sources, const fs::path& folder) {
    Launch launch{
        {"/bin/sh", "-c", fmt::format("cd \"$0\" || exit\n{}", kind.recipe), "./" + sources.main_folder().string()},
        folder,
        {"LC_ALL=C.UTF-8", "CLASSPATH=" + sources.class_path(folder),
         fmt::format("CMAKE_BUILD_PARALLEL_LEVEL={}", std::min(usable_cores(), max_build_jobs))}};
    append(launch.command, sources.to_compile());
    // rustup finds its compilers by HOME, which a sandbox changes.
    const char* const home = std::getenv("HOME");
    if (const char* const rustup = std::getenv("RUSTUP_HOME"); rustup != nullptr || home != nullptr)
        launch.environment.push_back("RUSTUP_HOME=" + (rustup != nullptr ? rustup : std::string(home) + "/.rustup"));
    return launch;
}

/// Copies programs, libraries and classes, and returns the programs. It follows no link: a stranger's build made them.
std::vector<fs::path> keep_products(const fs::path& from, const fs::path& to) {
    std::vector<fs::path> programs;
    fs::create_directory(to);
    for (fs::recursive_directory_iterator entry(from); entry != fs::end(entry); ++entry) {
        const fs::path path = entry->path().lexically_relative(from);
        const bool cargo_work = entry.depth() == 2 && *path.begin() == "target";
        if (cargo_work || path.filename() == "CMakeFiles") entry.disable_recursion_pending();
        const bool shared_library =
            path.extension() == ".so" || path.filename().string().find(".so.") != std::string::npos;
        if (entry->is_symlink()) {
            const fs::path target = fs::read_symlink(*entry);
            if (!shared_library || target.has_parent_path()) continue;
            fs::create_directories((to / path).parent_path());
            fs::create_symlink(target, to / path);
        } else if (entry->is_regular_file() && (shared_library || is_built(entry->path()))) {
            fs::create_directories((to / path).parent_path());
            fs::copy_file(*entry, to / path);
            if (!shared_library && support::is_program(entry->path())) programs.push_back(path);
        }
    }
    return programs;
}

fs::path bot_among(std::vector<fs::path> programs, const std::string& bot) {
    std::ranges::sort(programs);
    for (const fs::path& program : programs)
        if (const std::string name = support::lower_case(program.filename().string());
            name == "mybot" || name == "my_bot")
            return program;
    if (programs.size() == 1) return programs[0];
    if (programs.empty()) throw BadInput("the build of {} made no program", bot);
    throw BadInput("the build of {} made several programs, such as {} and {}. Call the bot's MyBot", bot,
                   programs[0].string(), programs[1].string());
}

} // namespace

Launch prepare_compiled(Containment& containment, const MainFile& main, const Paths& inputs,
                        const std::string& shown_name) {
    const Kind& kind = *main.kind;
    const bool java = kind.form == Kind::Form::java;
    const std::string compiler = required_tool(containment, kind.tool[0], shown_name);
    const BuildSources sources(main, inputs);
    const auto build = [&](const fs::path& empty) {
        const fs::path copy = empty / "sources";
        sources.write_into(copy);
        const Completion done = containment.build(compiler_launch(kind, sources, copy));
        if (!done.succeeded)
            throw BadInput("{} does not compile: {} {}{}", shown_name, kind.tool[0], done.fate,
                           quoted_whole(done.output));
        std::vector<fs::path> programs = keep_products(containment.stand_in_for(copy), empty / built_folder);
        std::erase_if(programs, [&](const fs::path& program) { return sources.has(program); });
        if (!java) fs::create_symlink(built_folder / bot_among(programs, shown_name), empty / program_link);
        fs::remove_all(copy);
    };
    const fs::path folder =
        cached_folder(cache_name(containment, kind, sources, compiler), java ? built_folder : program_link, build);
    if (!java) return {.command = {folder / fs::read_symlink(folder / program_link)}, .reads = {folder}};
    required_tool(containment, "java", shown_name);
    // The working directory comes last, for resources.
    return {.command = {"java", "-cp", sources.class_path(folder / built_folder) + ":.", sources.main_class()},
            .reads = {folder}};
}

} // namespace arena
