#include "arena/entrant/compiler_run.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/entrant/build_products.hpp"
#include "arena/entrant/java_source.hpp"
#include "arena/files/mirror.hpp"
#include "arena/sandbox/containment.hpp"
#include "arena/sandbox/cpu_quota.hpp"
#include "arena/sandbox/words.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

/// More would pass the memory cap of a sandboxed build.
constexpr int max_build_jobs = 4;

std::string text_of(const fs::path& source) { return support::read_start_of(source, 64 << 20); }

/// Those of the main file's language that are neither included nor another program's.
std::vector<std::string> others_to_link(const fs::path& main, const std::set<fs::path>& names) {
    std::set<fs::path> left_out;
    Paths other_bots; // Authors keep their earlier versions in folders within the latest.
    for (const fs::path& name : names) {
        if (name.stem() == "MyBot" && name.has_parent_path()) other_bots.push_back(name.parent_path());
        if (name.extension() != main.extension() && !name.extension().string().starts_with(".h")) continue;
        const std::string text = support::without_windows_marks(text_of(main.parent_path() / name));
        for (const std::string_view line : support::split(text, '\n'))
            if (support::trim(line).starts_with("#include") && line.find('"') != line.rfind('"'))
                left_out.insert(
                    fs::path(line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1)).filename());
        for (const char* start : {"int main(", "int main (", "auto main(", "func main("})
            if (text.find(start) != std::string::npos) left_out.insert("." / name);
    }
    std::vector<std::string> others;
    for (const fs::path& name : names)
        if (name != main.filename() && name.extension() == main.extension() && !left_out.contains(name.filename()) &&
            !left_out.contains("." / name) && std::ranges::none_of(other_bots, [&](const fs::path& folder) {
                return support::lies_within(name, folder);
            }))
            others.push_back("." / name);
    return others;
}

/// Fills a mirror, and notes the uses of its files as uses of the originals.
class BuildObserver final : public FileObserver {
public:
    BuildObserver(UseLog& log, Mirror* mirror, bool fills) : log_(&log), mirror_(mirror), fills_(fills) {}

    Interest interest() const override { return mirror_ != nullptr ? Interest::opens_and_looks : Interest::opens; }
    void note(const FileUse& use) override {
        if (fills_) mirror_->prepare_for(use);
        const fs::path original = mirror_ == nullptr ? "" : mirror_->original_of(support::plain_path(use.path));
        log_->note(original.empty() ? use : FileUse{use.kind, original, "."});
    }

private:
    UseLog* log_;
    Mirror* mirror_;
    bool fills_;
};

} // namespace

CompilerRun::CompilerRun(const Bundle& bundle, const BotContext& context, BuildRequest request,
                         std::vector<std::string> variables, bool is_traced)
    : bundle_(&bundle), context_(&context), request_(std::move(request)), variables_(std::move(variables)),
      is_traced_(is_traced), folder_(support::plain_path(request_.main.path).parent_path()),
      to_compile_{"." / request_.main.path.filename()} {
    if (!request_.is_whole_folder) return;
    const bool sandboxed = context.containment.sandboxed();
    const auto left_out = [&](const fs::path& path) {
        return is_litter(path) || is_build_output(path, folder_) || path.filename().string().starts_with('.') ||
               path == folder_ / "build" || path == folder_ / "target" || path == folder_ / "MyBot.jar";
    };
    // `hlt` may be a link, which several versions of a bot share.
    walk_files({folder_, sandboxed ? "" : folder_ / "hlt"}, left_out, [&](const fs::directory_entry& entry) {
        const auto holds = [&](const fs::path& part) { return support::lies_within(entry, part); };
        if ((kind_of_file(entry) != nullptr || entry.path().extension().string().starts_with(".h")) &&
            entry.is_regular_file() &&
            (sandboxed ? support::lies_within(fs::canonical(entry), folder_)
                       : std::ranges::any_of(bundle.parts, holds)))
            names_.insert(entry.path().lexically_relative(folder_));
    });
    if (request_.main.kind->form == Kind::Form::native) append(to_compile_, others_to_link(request_.main.path, names_));
}

std::string CompilerRun::description() const {
    return fmt::format("{}\n{}\n{}\n{}", request_.main.kind->recipe, hash_of_file(request_.main.path), to_compile_,
                       std::vector<std::string>(names_.begin(), names_.end()));
}

std::string CompilerRun::jars() const {
    std::string text;
    for (const fs::path& name : names_)
        if (name.extension() == ".jar") text += ':' + name.string();
    return text;
}

/// javac takes a byte order mark for an error, and wants a public class in a file of its name.
fs::path CompilerRun::stage_java(const fs::path& into) const {
    for (const fs::path& name : names_)
        if (name.extension() == ".java" && support::read_start_of(folder_ / name, 3) == "\xEF\xBB\xBF")
            write_into_cache(into / name, text_of(folder_ / name).substr(3));
    const std::string text = support::without_windows_marks(text_of(request_.main.path));
    const std::string name = names_in_java(text).public_class;
    const fs::path main = into / ((name.empty() ? request_.main.path.stem().string() : name) + ".java");
    write_into_cache(main, text);
    return main;
}

Completion CompilerRun::run_recipe(const fs::path& into, UseLog& log) const {
    Containment& containment = context_->containment;
    const Kind& kind = *request_.main.kind;
    const bool is_project = kind.form == Kind::Form::project;
    const bool fills = is_project && is_traced_ && !containment.sandboxed();
    const auto left_out = [&](const fs::path& path) { return is_litter(path) || is_build_output(path, folder_); };
    const support::ScratchFolder work = scratch_in_cache();
    std::optional<Mirror> mirror;
    if (is_project || containment.sandboxed()) {
        mirror.emplace(work.path() / "mirror", left_out);
        mirror->add(list_files(fills ? Paths{request_.main.path} : request_.parts, left_out));
        for (const fs::path& shown : containment.shown_user_files())
            mirror->add({{shown, {ListedFile::Form::link, shown}}});
    }
    const fs::path sources = mirror ? mirror->of(folder_) : folder_;
    const fs::path products = is_project ? sources : work.path() / "made";
    fs::create_directories(products);

    std::string flags;
    for (const std::string& flag : bundle_->stated.flags) flags += support::sh_quoted(flag) + ' ';
    std::string script = fmt::format("cd \"$0\" || exit\nunset {}\n", build_variable_names);
    for (const std::string& variable : variables_) script += "export " + support::sh_quoted(variable) + '\n';
    // A compiler cache would answer without opening the files.
    Launch launch{
        {"/bin/sh", "-c", script + boost::replace_all_copy(std::string(kind.recipe), "$FLAGS", flags), sources},
        work.path(),
        {"LC_ALL=C.UTF-8", "CCACHE_DISABLE=1", "RUSTC_WRAPPER=", "OUT=" + products.string(),
         "CLASSPATH=" + products.string() + jars(),
         fmt::format("CMAKE_BUILD_PARALLEL_LEVEL={}", std::min(usable_cores(), max_build_jobs))}};
    append(launch.command, kind.form == Kind::Form::java ? Words{stage_java(products)} : to_compile_);
    // rustup finds its compilers by HOME, which a sandbox changes.
    const char* const rustup = std::getenv("RUSTUP_HOME");
    launch.environment.push_back("RUSTUP_HOME=" +
                                 (rustup != nullptr ? rustup : support::home_folder() / ".rustup").string());
    if (is_traced_) launch.observers.own = std::make_shared<BuildObserver>(log, mirror ? &*mirror : nullptr, fills);

    Completion done = containment.build(launch);
    std::erase_if(log.reads, [&](const auto& read) {
        return support::lies_within(read.first, work.path()) ||
               (is_project && support::lies_within(read.first, folder_ / "target"));
    });
    if (mirror) done.output = mirror->with_original_paths(done.output);
    if (done.succeeded)
        keep_products(kind, containment.stand_in_for(work.path()), products.lexically_relative(work.path()), folder_,
                      into);
    return done;
}

/// A lone C or C++ file is linked with the source beside each header that it read, and with all of a kit's library.
bool CompilerRun::add_companions(const UseLog& log) {
    const std::size_t before = to_compile_.size();
    const auto add = [&](const fs::path& source) {
        const std::string word = "." / source.lexically_relative(folder_);
        if (source.extension() == request_.main.path.extension() && stamp_of(source) && !log.reads.contains(source) &&
            std::ranges::count(to_compile_, word) == 0)
            to_compile_.push_back(word);
    };
    for (const auto& [path, read] : log.reads) {
        if (!read.stamp || !read.is_relative || !path.extension().string().starts_with(".h")) continue;
        add(fs::path(path).replace_extension(request_.main.path.extension()));
        if (path.parent_path() == folder_ / "hlt")
            for (const fs::path& other : std::set<fs::path>(fs::directory_iterator(folder_ / "hlt"), {})) add(other);
    }
    return to_compile_.size() > before;
}

std::optional<UseLog> CompilerRun::build(const fs::path& into) {
    const Containment& containment = context_->containment;
    const std::string bot = request_.is_whole_folder ? bundle_->program : request_.place;
    while (true) {
        UseLog log;
        const Completion done = run_recipe(into, log);
        const auto is_hidden = [&](const auto& read) {
            const auto holds = [&](const fs::path& part) {
                return support::lies_within(support::real_path(read.first), support::real_path(part));
            };
            return containment.sandboxed() && !containment.shows_to_all(read.first) &&
                   !containment.shows_to_all(support::real_path(read.first)) &&
                   std::ranges::none_of(request_.parts, holds);
        };
        std::string advice;
        for (const auto& read : log.reads)
            if (read.second.stamp && read.second.is_relative && is_hidden(read) && !request_.is_whole_folder)
                advice = fmt::format(
                    "\nThe sandbox hides {}. Make the bot a folder with a MyBot{}, or add --sandbox-read PATH",
                    support::shown_path(read.first), request_.main.kind->name);
        std::erase_if(log.reads, is_hidden);
        // These make every path absolute, and find their sources from the folder that they start in.
        if (request_.main.kind->form == Kind::Form::java || request_.main.kind->name == ".go")
            for (auto& [path, read] : log.reads) read.is_relative = true;
        if (done.succeeded) return is_traced_ ? std::optional(std::move(log)) : std::nullopt;
        if (request_.is_whole_folder || !add_companions(log))
            throw support::BadInput("{} does not compile: {} {}{}{}", bot, request_.main.kind->tool[0], done.fate,
                                    quoted_whole(done.output), advice);
    }
}

Launch CompilerRun::launch_from(const fs::path& built) const {
    if (request_.main.kind->form != Kind::Form::java) return {.command = {program_in(built)}, .reads = {built}};
    const std::string name = names_in_java(support::without_windows_marks(text_of(request_.main.path))).main_class;
    // The working directory comes last, for resources.
    return {.command = {"java", "-cp", classes_in(built).string() + jars() + ":.",
                        name.empty() ? request_.main.path.stem().string() : name},
            .reads = {built}};
}

} // namespace arena
