#include "arena/entrant/build_products.hpp"

#include "arena/files/file_list.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;
using support::BadInput;

constexpr const char* program_link = "program";

fs::path bot_among(const Paths& programs, const fs::path& sources) {
    for (const fs::path& program : programs)
        if (const std::string name = support::lower_case(program.filename().string());
            name == "mybot" || name == "my_bot")
            return program;
    if (programs.size() == 1) return programs[0];
    if (programs.empty()) throw BadInput("the build of {} made no program", sources.filename().string());
    throw BadInput("the build of {} made several programs, such as {} and {}. Call the bot's MyBot",
                   sources.filename().string(), programs[0].string(), programs[1].string());
}

} // namespace

void keep_products(const Kind& kind, const fs::path& work, const fs::path& made, const fs::path& sources,
                   const fs::path& into) {
    std::error_code missing;
    const fs::path from = fs::canonical(work / made, missing);
    // A stranger's build may have put links anywhere.
    if (!support::lies_within(from, fs::canonical(work))) throw BadInput("the build has removed its own folder");
    const auto is_library = [](const fs::path& file) {
        return (file.filename().string() + '.').find(".so.") != std::string::npos;
    };
    FileList files = list_files({from}, [&](const fs::path& path) {
        const fs::path name = path.lexically_relative(from);
        if (fs::is_directory(fs::symlink_status(path)))
            return name.filename() == "CMakeFiles" || name.parent_path() == "target/release";
        if (fs::is_symlink(path)) return !is_library(path) || fs::read_symlink(path).has_parent_path();
        const bool is_new = fs::last_write_time(path) != fs::last_write_time(sources / name, missing);
        const bool runs = (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
        return !is_library(path) && name.extension() != ".class" && !(runs && is_new);
    });
    std::erase_if(files,
                  [&](const auto& file) { return file.second.form == ListedFile::Form::folder && file.first != from; });
    copy_files(files, from, classes_in(into), Readers::anyone);
    if (kind.form == Kind::Form::java) return;
    Paths programs;
    for (const auto& [path, file] : files)
        if (file.form == ListedFile::Form::program && !is_library(path))
            programs.push_back(path.lexically_relative(from));
    fs::create_symlink(classes_in("") / bot_among(programs, sources), into / program_link);
}

fs::path program_in(const fs::path& kept) { return kept / fs::read_symlink(kept / program_link); }

fs::path classes_in(const fs::path& kept) { return kept / "built"; }

} // namespace arena
