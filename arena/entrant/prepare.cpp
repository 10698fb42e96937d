// How each form of bot is built and started.

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/bot_file.hpp"
#include "arena/entrant/bundle.hpp"
#include "arena/entrant/compiled_bot.hpp"
#include "arena/entrant/plug_in.hpp"
#include "arena/entrant/shell_command.hpp"
#include "arena/sandbox/containment.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

bool is_jar(const Kind* kind) { return kind != nullptr && kind->form == Kind::Form::jar; }

Launch start_agent(const bots::PythonAdapter& adapter, const std::string& source) {
    return {.command = adapter.command_for("agent", source), .environment = adapter.environment, .greets = true};
}

Launch start_bundled(const bots::GameBots& game, const std::string& argument) {
    const bots::Bundled bot = find_bundled(game, argument);
    if (game.python) return start_agent(*game.python, fmt::format("@{}", bot.name));
    const auto* command = std::get_if<bots::Bundled::Command>(&bot.program);
    if (!command) return {{own_binary(), "bot", std::string(game.game), std::string(bot.name)}};
    if (!support::is_program(command->front()))
        throw BadInput("{} needs {}, which is not installed", argument, command->front());
    return {*command};
}

/// `launch` is that of the command's first word, if the arena starts that.
Launch in_shell(Launch launch, const ShellCommand& command, std::string text) {
    if (launch.greets && command.is_simple && command.rest.empty()) return launch; // So that an agent can be forked.
    if (!launch.command.empty()) {
        text.clear();
        for (const std::string& word : launch.command) text += support::sh_quoted(word) + ' ';
        text += command.rest;
    }
    // With exec, the seat is the program itself: its signal and processor time are seen, and no shell holds its pipes.
    launch.command = {"/bin/sh", "-c", command.is_simple ? "exec " + text : text};
    return launch;
}

/// `place` is where the bot finds `file`, of which a sandbox has a copy. `parts` are what a sandboxed compiler sees.
Launch start_file(Bundle& bundle, const BotContext& context, const fs::path& file, const fs::path& place,
                  const Paths& parts) {
    const Kind* const kind = kind_of_file(file);
    if (needs_compiling(file)) return compile(bundle, context, {{kind, file}, parts, place});
    if (context.game.python && kind != nullptr && kind->name == ".py") {
        Launch launch = start_agent(*context.game.python, support::plain_path(place));
        launch.needs_empty_folder = !context.containment.sandboxed(); // A sandbox has a /tmp of its own.
        return launch;
    }
    if (is_behaviour_bot(file)) {
        for (const fs::path& beside : behaviour_files(file))
            if (beside != file) context.containment.refuse_link_out(beside);
        return prepare_behaviours(context.game, file);
    }
    if (is_jar(kind) && context.game.takes_plug_ins)
        return prepare_plug_in(context.containment, file, context.scala_library);
    if (is_jar(kind) && looks_like_plug_in(file))
        throw BadInput("{} is taken for a Scalatron plug-in, which plays botwar and not {}. A jar that is a program is "
                       "run by a command: \"java -jar FILE\"",
                       place.string(), context.game.game);
    return {command_for_file(file, place)};
}

/// A sandbox shows its stand-in for the folder at the place of the original.
class FolderStarter {
public:
    FolderStarter(Bundle& bundle, const BotContext& context) : bundle_(&bundle), context_(&context) {
        if (!context.containment.sandboxed()) return;
        place_ = bundle.root;
        folder_ = context.containment.stand_in_for(place_, bundle.list(context));
    }

    Launch start() {
        const bool builds = has("build");
        if (builds) run_build();
        if (bundle_->stated.exists) bundle_->sources.push_back(bundle_->root / BotToml::file_name);
        Launch launch = start_main();
        if (builds) std::erase_if(bundle_->main_files, [](const fs::path& file) { return file.filename() != "run"; });
        if (!launch.keeps_files || bundle_->stated.command) launch.folder = place_; // A plug-in is told its folder.
        launch.reads.push_back(place_);
        return launch;
    }

private:
    bool has(const fs::path& name) const {
        context_->containment.refuse_link_out(folder_ / name);
        std::error_code ignored;
        return fs::is_regular_file(folder_ / name, ignored);
    }

    void run_build() {
        bundle_->sources.push_back(bundle_->root / "build");
        if (bundle_->is_built) return;
        Launch launch{command_for_file(folder_ / "build", place_ / "build"), place_};
        if (!context_->containment.sandboxed() && bundle_->is_traceable()) {
            if (!bundle_->build_log && context_->written) bundle_->build_log = std::make_shared<UseLog>();
            launch.observers.own = bundle_->build_log;
        }
        if (const Completion done = context_->containment.build(launch); !done.succeeded)
            throw BadInput("{} {}{}", (bundle_->program / "build").string(), done.fate, quoted_whole(done.output));
    }

    Launch start_named(const fs::path& name) {
        if (!needs_compiling(folder_ / name)) bundle_->main_files.push_back(support::plain_path(place_ / name));
        return start_file(*bundle_, *context_, folder_ / name, place_ / name, {folder_});
    }

    Launch start_stated(const std::string& text) {
        const ShellCommand command(text, folder_);
        const fs::path name = support::plain_path(command.program).lexically_relative(support::plain_path(folder_));
        // A stranger's command may name any path, which only the sandbox may then look for.
        std::error_code missing;
        const bool is_own = !command.program.empty() &&
                            support::lies_within(support::plain_path(command.program), support::plain_path(folder_));
        if (is_own && !fs::is_regular_file(command.program, missing))
            throw BadInput("{}: its command names {}, which is none of its files",
                           (bundle_->program / BotToml::file_name).string(), name.string());
        const bool starts = is_own && support::lies_within(fs::canonical(command.program), fs::canonical(folder_));
        return in_shell(starts ? start_named(name) : Launch(), command, text);
    }

    Launch start_main() {
        if (bundle_->stated.command) return start_stated(*bundle_->stated.command);
        const bool takes_plug_ins = context_->game.takes_plug_ins;
        if (has(plug_in_file) && (takes_plug_ins || !has("run"))) return start_named(plug_in_file);
        if (has("run")) return start_named("run");
        if (context_->game.python && has("main.py")) return start_named("main.py");
        const std::optional<MainFile> main = main_file_of(folder_);
        if (!main || !has(main->path.filename()))
            throw BadInput("the folder {} has no file called run{}, MyBot.*, CMakeLists.txt or Cargo.toml, and no {} "
                           "with a command, which would start the bot. MyBot may end in {}",
                           bundle_->program.string(),
                           takes_plug_ins          ? fmt::format(", {}", plug_in_file)
                           : context_->game.python ? ", main.py"
                                                   : "",
                           BotToml::file_name, known_extensions());
        if (!main->kind->is_compiled()) return start_named(main->path.filename());
        return compile(*bundle_, *context_, {*main, {folder_}, place_ / main->path.filename(), true});
    }

    Bundle* bundle_;
    const BotContext* context_;
    fs::path place_ = bundle_->program;
    fs::path folder_ = place_;
};

Launch start_program(Bundle& bundle, const BotContext& context) {
    if (bundle.program.empty()) return {};
    if (fs::is_directory(bundle.program)) return FolderStarter(bundle, context).start();
    return start_file(bundle, context, bundle.program, bundle.program, bundle.parts);
}

} // namespace

void prepare(Bundle& bundle, const BotContext& context) {
    const ParamArgument& given = bundle.argument;
    if (!given.values.empty() && !bundle.is_built)
        if (const auto declared = declared_params_of(context.game, given.bot, bundle.from))
            for (const auto& [name, value] : given.values) find_declared(*declared, name, given.bot);
    Launch launch =
        bundle.form == Bundle::Form::bundled ? start_bundled(context.game, given.bot) : start_program(bundle, context);
    if (bundle.form == Bundle::Form::command)
        launch = in_shell(std::move(launch), ShellCommand(given.bot, bundle.from), given.bot);
    if (launch.folder.empty()) launch.folder = bundle.from;

    for (const fs::path& part : bundle.parts) {
        if (fs::is_directory(bundle.program) && support::lies_within(part, bundle.root)) continue;
        const bool is_compiled = part == support::plain_path(bundle.program) && !bundle.compiler.empty();
        if (!is_compiled) launch.reads.push_back(part);
        // Any other word of a command may name a log.
        const bool is_program = part == support::plain_path(bundle.program) || kind_of_file(part) != nullptr ||
                                is_behaviour_bot(bundle.program) || support::is_program(part);
        if (!is_program || is_compiled) continue;
        bundle.main_files.push_back(part);
        if (launch.home.empty() && bundle.root == support::plain_path(bundle.from)) launch.home = part.parent_path();
    }
    if (launch.home.empty() && bundle.form != Bundle::Form::bundled) launch.home = bundle.root;
    bundle.launch = given.applied_to(context.containment.confine(std::move(launch)));
}

} // namespace arena
