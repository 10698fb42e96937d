// The files that a shell command runs. It is a guess from the command's words, which errs towards more files.

#include "arena/entrant/program_files.hpp"
#include "arena/sandbox/bubblewrap.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <fstream>

namespace arena {
namespace {

namespace fs = std::filesystem;

/// With a leading ~, and with $NAME and ${NAME}, filled in.
std::string expanded(std::string word, const fs::path& folder) {
    if (word.starts_with("~/")) word.replace(0, 1, "$HOME");
    for (std::size_t at = 0; (at = word.find('$', at)) != std::string::npos;) {
        const std::size_t braces = word[at + 1] == '{' ? 1 : 0;
        const std::size_t start = at + 1 + braces;
        std::size_t end = start;
        while (std::isalnum(static_cast<unsigned char>(word[end])) != 0 || word[end] == '_') ++end;
        const std::string name = word.substr(start, end - start);
        const char* const variable = std::getenv(name.c_str());
        const std::string value = name == "PWD" ? fs::absolute(folder).string() : variable != nullptr ? variable : "";
        word.replace(at, end + braces - at, value);
        at += value.size();
    }
    return word;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

bool is_script(const fs::path& file) {
    std::string line;
    return std::getline(std::ifstream(file), line, '!') && line == "#";
}

class CommandReader {
public:
    void read(const std::string& command, int depth = 0) {
        std::string before;
        for (const std::string& written : support::shell_words(command)) {
            const std::string word = expanded(written, folder_);
            std::error_code ignored;
            if (is_one_of(before, {"cd", "pushd", "-C", "--chdir"}) && fs::is_directory(folder_ / word, ignored))
                enter(word);
            else if (is_one_of(before, {"-c", "-lc", "-ec"}) && depth < 2)
                read(word, depth + 1);
            else
                add_word(word, before);
            before = word;
        }
    }

    /// `cd v1 && make run` and a program on the PATH name no file, and still have some.
    Paths files(const std::string& command) && {
        if (files_.empty() && folder_ != ".") add_folder(folder_);
        const std::vector<std::string> words = support::shell_words(command);
        if (!words.empty() && !support::is_program(words[0])) add_bot(words[0]);
        if (files_.empty() && !words.empty()) add_file(support::find_program(words[0]), true);
        return std::move(files_);
    }

    CommandPaths paths() && { return std::move(paths_); }

private:
    void enter(const std::string& word) {
        folder_ = (folder_ / word).lexically_normal();
        if (add_path(folder_)) paths_.entered = folder_;
    }

    /// Returns whether it is the command's own.
    bool add_path(const fs::path& path) {
        std::error_code error;
        const fs::path real = fs::canonical(path, error);
        if (error || is_system_path(real) || lies_within("/tmp", real)) return false;
        const bool shared = lies_within(fs::current_path(), real);
        (shared ? paths_.shared : paths_.own).insert(path);
        return !shared;
    }

    /// A first word that the arena builds or starts by its kind.
    void add_bot(const fs::path& path) {
        std::error_code ignored;
        const Kind* const kind = kind_of_file(path);
        if (kind != nullptr && kind->is_compiled() && fs::is_regular_file(path, ignored))
            files_.merge(inputs_of_file(path));
        else if (fs::is_directory(path, ignored) && !fs::exists(path / "run", ignored))
            files_.merge(files_of_bot_folder(path));
        else
            add_folder(path);
    }

    void add_word(std::string word, const std::string& before) {
        const bool follows_interpreter = is_one_of(fs::path(before).filename().string(),
                                                   {"bash", "node", "perl", "python", "python3", "ruby", "sh"});
        const bool searched = is_one_of(before, {"-cp", "-classpath", "--class-path", "-I", "-m"}) ||
                              word.starts_with("-I") || word.find("PATH=") != std::string::npos ||
                              word.find("LIB=") != std::string::npos;
        if (before == "-m") {
            std::ranges::replace(word, '.', '/');
            add_file(folder_ / (word + ".py"), true);
        }
        add_file(folder_ / word, follows_interpreter);
        if (word.starts_with("-I")) word.erase(0, 2);
        for (std::string_view part : support::split(std::string_view(word).substr(word.find('=') + 1), ':')) {
            if (part.ends_with('*')) part.remove_suffix(1);
            add_file(folder_ / part, false);
            if (searched || follows_interpreter) add_folder(folder_ / part);
            if ((searched && !word.starts_with("PATH=")) || (follows_interpreter && !part.empty()))
                add_path(folder_ / part);
        }
        add_file(folder_ / (word + ".class"), true);
    }

    void add_file(const fs::path& file, bool is_code) {
        std::error_code ignored;
        if (!fs::is_regular_file(file, ignored) || is_system_path(fs::absolute(file).lexically_normal())) return;
        if (is_code || is_source(file) || is_built(file) || is_script(file)) files_.merge(files_of_file(file));
    }

    /// The current folder and those above it hold other bots too.
    void add_folder(const fs::path& folder) {
        std::error_code error;
        const fs::path real = fs::canonical(folder, error);
        if (error || !fs::is_directory(real, error) || is_system_path(real) || lies_within(fs::current_path(), real))
            return;
        const bool has_project = fs::exists(real / "Makefile", error) || fs::exists(real / "Cargo.toml", error);
        Paths found = has_project ? files_below(folder, false) : files_of_folder(folder);
        std::erase_if(found,
                      [&](const fs::path& file) { return lies_within(file, (folder / "target").lexically_normal()); });
        files_.merge(found);
    }

    fs::path folder_ = ".";
    Paths files_;
    CommandPaths paths_;
};

} // namespace

Paths files_of_command(const std::string& command) {
    CommandReader reader;
    reader.read(command);
    return std::move(reader).files(command);
}

CommandPaths paths_of_command(const std::string& command) {
    CommandReader reader;
    reader.read(command);
    return std::move(reader).paths();
}

} // namespace arena
