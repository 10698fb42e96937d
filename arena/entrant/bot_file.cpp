#include "arena/entrant/bot_file.hpp"

#include "arena/entrant/kinds.hpp"
#include "arena/sandbox/words.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

/// The program that a #! line runs in the end, also through `env`.
std::string interpreter_of(const Words& words) {
    if (fs::path(words[0]).filename() != "env") return words[0];
    const auto program = std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
        return !word.starts_with('-') && word.find('=') == std::string::npos;
    });
    return program == words.end() ? words[0] : *program;
}

Words from_first_line(std::string_view start) {
    return start.starts_with("#!") ? support::shell_words(start.substr(2, start.find('\n') - 2)) : Words{};
}

/// CodinGame gives a JavaScript bot these three functions.
constexpr const char* node_prelude = R"(process.execArgv.splice(process.execArgv.indexOf("-e"), 2);
((fs, text = "", decoder = new TextDecoder(), buffer = Buffer.alloc(65536)) => Object.assign(globalThis, {
    print: console.log,
    printErr: console.error,
    readline() {
        for (let size = 1; size > 0 && !text.includes("\n");) {
            size = fs.readSync(0, buffer);
            text += decoder.decode(buffer.subarray(0, size), {stream: true});
        }
        const end = (text + "\n").indexOf("\n"), line = text ? text.slice(0, end) : null;
        text = text.slice(end + 1);
        return line;
    }}))(require("fs"));
setImmediate(require("module").runMain, process.argv[1]);)";

Words from_extension(const fs::path& file) {
    const Kind* const kind = kind_of_file(file);
    if (kind != nullptr && kind->name == ".js") return {kind->tool[0], "-e", node_prelude};
    return kind == nullptr || kind->is_compiled() ? Words{} : kind->tool;
}

bool is_shell(const std::string& program) {
    const fs::path name = fs::path(program).filename();
    return name == "sh" || name == "bash" || name == "dash";
}

} // namespace

bool needs_compiling(const fs::path& file) {
    const Kind* const kind = kind_of_file(file);
    if (kind == nullptr || !kind->is_compiled()) return false;
    const std::string start = support::without_windows_marks(support::read_start_of(file, 8));
    return !start.starts_with("\177ELF") &&
           (!start.starts_with("#!") || start.starts_with("#![")); // Rust's attributes.
}

Words command_for_file(const fs::path& file, const fs::path& seen_as) {
    const std::string path = fs::absolute(seen_as).string();
    const bool executable = support::is_program(fs::absolute(file));
    const std::string raw_start = support::read_start_of(file, 4096);
    if (executable && raw_start.starts_with("\177ELF")) return {path};

    const std::string start = support::without_windows_marks(raw_start);
    Words command = from_first_line(start);
    const auto usable = [&] { return support::is_program(command[0]) && support::is_program(interpreter_of(command)); };
    if (const Words known = from_extension(file); !known.empty() && (command.empty() || !usable())) command = known;
    // A folder's `run` and `build` have no extension, and lose their run bit in a zip file.
    const bool plain_text = start.find('\0') == std::string::npos;
    if (command.empty() && plain_text && (executable || file.filename() == "run" || file.filename() == "build"))
        command = {"sh"};
    if (command.empty() && executable) return {path};
    if (command.empty() && support::lower_case(file.extension().string()) == ".toml")
        throw support::BadInput("{} is no bot. One of behaviours is called NAME.bots.toml, and the files beside it "
                                "load with it",
                                file.string());
    if (command.empty())
        throw support::BadInput("{} has no run bit (chmod +x), no #! line, and none of the extensions {}",
                                file.string(), known_extensions());
    if (!usable())
        throw support::BadInput("{} needs {}, which is not installed", seen_as.string(), interpreter_of(command));

    // Shells cannot read a script that was saved on Windows, so they are given its clean text.
    if (start != raw_start && is_shell(interpreter_of(command)))
        command.insert(command.end(), {"-c", support::read_text_file(file, 1)});
    command.push_back(path);
    return command;
}

} // namespace arena
