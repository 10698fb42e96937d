#include "bots/file_kinds.hpp"

#include "protocol/text.hpp"

namespace bots {

std::optional<FileKind> kind_of(const std::filesystem::path& file) {
    static constexpr FileKind kinds[] = {
        {FileKind::Id::plug_in, ".jar", "a Scalatron plug-in", "botwar",
         "A jar that is a program is run by a command: \"java -jar FILE\""},
    };
    const std::string name = protocol::lower_case(file.filename().string());
    for (const FileKind& kind : kinds)
        if (name.ends_with(kind.suffix)) return kind;
    return std::nullopt;
}

} // namespace bots
