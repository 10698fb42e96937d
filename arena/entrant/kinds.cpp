#include "arena/entrant/kinds.hpp"

#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

const std::vector<Kind>& all_kinds() {
    using enum Kind::Form;
    constexpr std::string_view cpp =
        R"(c++ -std=gnu++20 -O2 -pthread -I. -Ihlt -o "$OUT/MyBot" -x c++ "$@" -x none $FLAGS)";
    static const std::vector<Kind> kinds{
        {".pl", script, {"perl"}},
        {".py", script, {"python3"}},
        {".js", script, {"node"}},
        {".sh", script, {"sh"}},
        {".rb", script, {"ruby"}},
        {".php", script, {"php"}},
        {".lua", script, {"lua"}},
        {".jl", script, {"julia", "--project"}},
        {".jar", jar, {"java", "-jar"}},
        {".c",
         native,
         {"cc"},
         R"(cc -O2 -pthread -I. -Ihlt -o "$OUT/MyBot" -x c "$@" -x none $FLAGS -lm)",
         "CMakeLists.txt"},
        {".cpp", native, {"c++"}, cpp, "CMakeLists.txt"},
        {".cc", native, {"c++"}, cpp, "CMakeLists.txt"},
        {".rs",
         native,
         {"rustc"},
         R"sh(set -- "$1"
                                     case "$(echo $FLAGS)" in *--edition*) ;; *) set -- --edition=2021 "$1" ;; esac
                                     case "$(echo $FLAGS)" in *opt-level*) ;; *) set -- -O "$@" ;; esac
                                     rustc --crate-name bot $FLAGS -o "$OUT/MyBot" "$@")sh",
         "Cargo.toml"},
        // Go compiles one folder, and finds the other packages itself.
        {".go", native, {"go"}, R"(for file; do shift; [ "${file%/*}" != . ] || set -- "$@" "$file"; done
                                   GO111MODULE=${GO111MODULE:-auto} go build $FLAGS -o "$OUT/MyBot" "$@")"},
        {".java",
         java,
         {"javac"},
         R"(javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -Xprefer:source -sourcepath "$OUT:." \
                  $FLAGS -d "$OUT" "$1")"},
        // CMake 4 refuses the old versions that the contests' kits ask for, and not every system has make.
        {"CMakeLists.txt", project, {"cmake"}, R"(export CMAKE_POLICY_VERSION_MINIMUM=3.5
            command -v make >/dev/null || export CMAKE_GENERATOR=Ninja
            cmake -Wno-deprecated -DCMAKE_BUILD_TYPE=Release -DCMAKE_BUILD_RPATH_USE_ORIGIN=ON $FLAGS . >/dev/null &&
            cmake --build .)"},
        {"Cargo.toml", project, {"cargo"}, "cargo build --quiet --release --target-dir target $FLAGS"}};
    return kinds;
}

} // namespace

const Kind* kind_of_file(const fs::path& file) {
    const std::string extension = support::lower_case(file.extension().string());
    const auto found = std::ranges::find(all_kinds(), extension, &Kind::name);
    return found == all_kinds().end() ? nullptr : &*found;
}

std::string known_extensions() {
    std::string text;
    for (const Kind& kind : all_kinds())
        if (kind.form != Kind::Form::project) text += (text.empty() ? "" : " ") + std::string(kind.name);
    return text;
}

bool is_interpreter(std::string_view name) {
    return name == "bash" || name == "python" || std::ranges::any_of(all_kinds(), [&](const Kind& kind) {
               return kind.form == Kind::Form::script && kind.tool[0] == name;
           });
}

bool is_main_file(const fs::path& name) {
    return kind_of_file(name) != nullptr ? support::equal_ignoring_case(name.stem().string(), "MyBot")
                                         : name == "CMakeLists.txt" || name == "Cargo.toml";
}

bool is_build_output(const fs::path& path, const fs::path& project) {
    const std::string name = path.filename();
    std::error_code ignored;
    if (name == "CMakeFiles" || name == "CMakeCache.txt" || name == "cmake_install.cmake") return true;
    return (path == project / "target" && fs::exists(project / "Cargo.toml", ignored)) ||
           (path != project && path.native().starts_with(project.native()) &&
            fs::exists(path / "CMakeCache.txt", ignored));
}

std::optional<MainFile> main_file_of(const fs::path& folder) {
    std::error_code ignored;
    std::vector<MainFile> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        if (const Kind* kind = kind_of_file(entry);
            kind != nullptr && is_main_file(entry.path().filename()) && entry.is_regular_file(ignored))
            found.push_back({kind, entry});
    // Beside a source, a jar is what was once built from it.
    if (found.size() > 1) std::erase_if(found, [](const MainFile& main) { return main.kind->form == Kind::Form::jar; });
    std::ranges::sort(found, {}, &MainFile::path);
    if (found.size() > 1)
        throw support::BadInput("the folder {} holds both {} and {}; name the one that plays, or add a file called run",
                                folder.filename().empty() ? folder.string() : folder.filename().string(),
                                found[0].path.filename().string(), found[1].path.filename().string());
    for (const Kind& kind : all_kinds())
        if (kind.form == Kind::Form::project && (found.empty() || found[0].kind->project == kind.name) &&
            fs::is_regular_file(folder / kind.name, ignored))
            return MainFile{&kind, folder / kind.name};
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

} // namespace arena
