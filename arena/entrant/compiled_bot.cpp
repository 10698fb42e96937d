#include "arena/entrant/compiled_bot.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/entrant/build_inputs.hpp"
#include "arena/entrant/compiler_run.hpp"
#include "arena/sandbox/advice.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <fmt/ranges.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

constexpr const char* inputs_file = "inputs";

std::string required_tool(const Containment& containment, const std::string& tool, const fs::path& bot) {
    if (std::string path = containment.find_program(tool); !path.empty()) return path;
    const std::string outside = support::find_program(tool);
    if (outside.empty()) throw BadInput("{} needs {}, which is not installed", bot.string(), tool);
    throw BadInput("{} needs {}, which the sandbox hides. Add {}", bot.string(), outside, flags_to_show_tool(outside));
}

/// The variables by which tools find their files and choose their versions.
std::string tool_variables() {
    std::set<std::string_view> all;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view name(*entry, std::strcspn(*entry, "="));
        const auto begins = [&](std::string_view start) { return name.starts_with(start); };
        if (name.ends_with("PATH") ||
            std::ranges::any_of(std::array{"CARGO_", "CGO_", "CMAKE_", "GO", "JAVA_", "RUST"}, begins))
            all.insert(*entry);
    }
    return fmt::to_string(fmt::join(all, "\n"));
}

std::string version_of(const std::string& tool) {
    const char* const flag = tool.ends_with("/go") ? "version" : tool.ends_with("/javac") ? "-version" : "--version";
    return run_to_end({{tool, flag}, "/"}, std::chrono::minutes(2)).output;
}

/// A file that is edited meanwhile would leave a program that no state of it stands for.
fs::path build_into_cache(CompilerRun& run, const std::string& shelf, const Installations& installed) {
    for (int tries = 0; tries < 3; ++tries) {
        const support::ScratchFolder made = scratch_in_cache();
        const std::optional<UseLog> log = run.build(made.path());
        const std::optional<BuildInputs> inputs = BuildInputs::of_log(log.value_or(UseLog()), run.folder(), installed);
        if (!inputs) continue;
        if (log) write_into_cache(made.path() / inputs_file, inputs->text());
        // What was built unseen is never used again, and is named so that the same program is kept once.
        std::string content = inputs->text();
        if (!log)
            for (const auto& [path, file] : list_files({made.path()}, {}))
                if (file.is_regular()) content += hash_of_file(path);
        return move_into_cache(made, fs::path(shelf) / hash_of_text(content));
    }
    throw BadInput("the sources in {} keep changing while they are compiled", support::shown_path(run.folder()));
}

BuildInputs inputs_in(const fs::path& build) {
    const fs::path file = build / inputs_file;
    return BuildInputs::of_text(fs::exists(file) ? support::read_start_of(file, fs::file_size(file)) : "");
}

} // namespace

std::vector<std::string> build_variables() {
    std::vector<std::string> variables;
    for (const std::string_view name : support::split(build_variable_names, ' '))
        if (const char* const value = std::getenv(std::string(name).c_str()))
            variables.push_back(fmt::format("{}={}", name, value));
    return variables;
}

Launch compile(Bundle& bundle, const BotContext& context, const BuildRequest& request) {
    const Containment& containment = context.containment;
    const Kind& kind = *request.main.kind;
    const std::string tool = required_tool(containment, kind.tool[0], request.place);
    if (kind.form == Kind::Form::java) required_tool(containment, "java", request.place);
    // Only the tools that build a project read these.
    const bool reads_variables = !containment.sandboxed() && (kind.form == Kind::Form::project || kind.name == ".go");
    const auto variables =
        reads_variables ? bundle.build_variables.value_or(build_variables()) : std::vector<std::string>();
    // A snap gains privileges as it starts, which a traced program cannot.
    CompilerRun run(bundle, context, request, variables, bundle.is_traceable() && !tool.starts_with("/snap/"));
    bundle.compiler = hash_of_text(fmt::format("{}\n{}\n{}", version_of(tool), bundle.stated.flags, variables));

    // Machines of a cluster may share a home, and so a cache. What a sandbox has built is kept apart, since a build
    // outside one can compile in any file of the user's.
    utsname system{};
    uname(&system);
    const std::string shelf =
        "bot-" + hash_of_text(fmt::format("{} {} {} {}\n{}\n{}", system.machine, containment.sandboxed(), tool,
                                          bundle.compiler, run.description(), tool_variables()));
    fs::path build;
    std::error_code none_yet;
    for (const fs::path& earlier : fs::directory_iterator(cache_folder() / shelf, none_yet))
        if (build.empty() && fs::exists(earlier / inputs_file) && inputs_in(earlier).hold_for(run.folder()))
            build = earlier;
    const Installations installed(run.folder(), bundle.stated.installed);
    if (build.empty()) build = build_into_cache(run, shelf, installed);

    bundle.sources.push_back(support::plain_path(request.place));
    for (const fs::path& input : inputs_in(build).own_files()) {
        if (installed.hold(run.folder() / input)) continue;
        bundle.sources.push_back(support::plain_path(request.place.parent_path() / input));
        if (input.is_absolute()) bundle.outside_inputs.push_back(input);
    }
    return run.launch_from(build);
}

} // namespace arena
