#include "arena/files/use_log.hpp"

#include <utility>

namespace arena {

namespace fs = std::filesystem;

fs::path file_meant_by(const FileUse& use) {
    fs::path above; // Up to the last `..`, which may lead out of a link.
    fs::path below;
    for (const fs::path& name : use.path) {
        below /= name;
        if (name == "..") above /= std::exchange(below, {});
    }
    std::error_code missing;
    const fs::path real = above.empty() ? above : fs::canonical(above, missing);
    fs::path path = support::plain_path(missing ? use.path : real / below);
    if (path.parent_path().filename() != "__pycache__" || path.extension() != ".pyc" || use.writes()) return path;
    const std::string name = path.filename();
    return path.parent_path().parent_path() / (name.substr(0, name.find('.')) + ".py");
}

void UseLog::note(const FileUse& use) {
    constexpr std::size_t max_paths = 1'000'000; // A stranger's build must not fill the arena's memory.
    if (reads.size() + looks.size() + writes.size() > max_paths) throw std::length_error("too many files");
    const fs::path path = file_meant_by(use);
    auto& uses = use.reads() ? reads : looks;
    if ((use.reads() || use.kind == FileUse::Kind::look) && !uses.contains(path))
        uses[path] = {stamp_of(path), !use.as_given.empty() && use.as_given.is_relative()};
    if (use.writes()) writes.insert(path);
}

} // namespace arena
