#include "arena/entrant/build_sources.hpp"

#include "arena/entrant/build_cache.hpp"
#include "arena/entrant/java_source.hpp"
#include "arena/sandbox/bubblewrap.hpp"
#include "support/bad_input.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

#include <algorithm>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_source_bytes = 256 << 20;

fs::path full_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

bool defines_main(const std::string& text) {
    return std::ranges::any_of(std::array{"int main(", "int main (", "auto main(", "func main("},
                               [&](const char* start) { return text.find(start) != std::string::npos; });
}

} // namespace

BuildSources::BuildSources(const MainFile& main, const Paths& inputs) {
    fs::path root = full_path(main.path).parent_path();
    std::uintmax_t total = 0;
    for (const fs::path& input : inputs) {
        while (!lies_within(full_path(input), root)) root = root.parent_path();
        total += std::min(fs::file_size(input), max_source_bytes + 1);
    }
    if (total > max_source_bytes)
        throw support::BadInput("the sources of {} come to more than 256 MiB", main.path.string());
    for (const fs::path& input : inputs) {
        std::string bytes = support::read_start_of(input, fs::file_size(input));
        // javac alone takes a byte order mark for an error.
        if (has_extension(input, ".java ")) bytes = support::without_windows_marks(std::move(bytes));
        files_[full_path(input).lexically_relative(root)] = {std::move(bytes), support::is_program(full_path(input))};
    }

    auto file = files_.extract(full_path(main.path).lexically_relative(root));
    if (file.empty()) throw support::BadInput("cannot read {}", main.path.string());
    if (main.kind->form != Kind::Form::project) file.key().replace_extension(main.kind->name);
    if (main.kind->form == Kind::Form::java) {
        const JavaNames names = names_in_java(file.mapped().bytes);
        main_class_ = names.main_class.empty() ? main.path.stem().string() : names.main_class;
        if (!names.public_class.empty()) file.key().replace_filename(names.public_class + ".java");
    }
    main_ = file.key();
    files_[main_] = std::move(file.mapped());
}

void BuildSources::add_to(worlds::Hash& hash) const {
    hash.add_text(main_.native());
    for (const auto& [path, file] : files_) hash.add_text(path.native()).add_text(file.bytes);
}

void BuildSources::write_into(const fs::path& folder) const {
    for (const auto& [path, file] : files_) {
        write_into_cache(folder / path, file.bytes);
        if (file.runnable) fs::permissions(folder / path, fs::perms::owner_exec, fs::perm_options::add);
    }
}

std::vector<std::string> BuildSources::to_compile() const {
    std::set<fs::path> included;
    std::vector<fs::path> other_bots; // Authors keep their earlier versions in folders within the latest.
    for (const auto& [path, file] : files_) {
        if (path.stem() == "MyBot" && path.has_parent_path() && !lies_within(main_, path.parent_path()))
            other_bots.push_back(path.parent_path());
        for (const std::string_view line : support::split(file.bytes, '\n'))
            if (const std::size_t end = line.rfind('"');
                support::trim(line).starts_with("#include") && end != line.npos)
                included.insert(fs::path(line.substr(line.find('"') + 1, end - line.find('"') - 1)).filename());
    }
    const auto argument = [&](const fs::path& path) { return "./" + path.lexically_relative(main_folder()).string(); };
    std::vector<std::string> sources{argument(main_)};
    for (const auto& entry : files_) {
        const fs::path& path = entry.first;
        if (path != main_ && path.extension() == main_.extension() && !included.contains(path.filename()) &&
            !defines_main(entry.second.bytes) &&
            std::ranges::none_of(other_bots, [&](const fs::path& folder) { return lies_within(path, folder); }))
            sources.push_back(argument(path));
    }
    return sources;
}

std::string BuildSources::class_path(const fs::path& root) const {
    std::string text = root / main_folder();
    for (const auto& [path, file] : files_)
        if (path.extension() == ".jar") text += ':' + (root / path).string();
    return text;
}

} // namespace arena
