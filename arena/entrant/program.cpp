#include "arena/entrant/program.hpp"

#include "arena/entrant/behaviour_files.hpp"
#include "arena/entrant/param_argument.hpp"
#include "arena/entrant/program_files.hpp"
#include "arena/process/signals.hpp"
#include "bots/embedded.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"
#include "worlds/hash.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <fstream>

namespace arena {
namespace {

namespace fs = std::filesystem;

std::string hexadecimal(const worlds::Hash& hash) { return fmt::format("{:016x}", hash.value()); }

std::string hash_of_files(const Paths& paths, worlds::Hash hash = {}) {
    for (const fs::path& path : paths) {
        std::ifstream file(path, std::ios::binary);
        std::array<char, 65536> chunk;
        while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
            throw_if_interrupted();
            hash.add_text({chunk.data(), static_cast<std::size_t>(file.gcount())});
        }
    }
    return hexadecimal(hash);
}

} // namespace

Program::Program(const bots::GameBots& game, const std::string& argument) : argument_(ParamArgument(argument).bot) {
    Hashes hashes;
    worlds::Hash hash;
    for (const bots::Bundled& bot : game.bundled) {
        if (!support::equal_ignoring_case(argument_, fmt::format("@{}", bot.name))) continue;
        const auto* const command = std::get_if<bots::Bundled::Command>(&bot.program);
        bundled_text_ = command != nullptr ? command->back() : std::string(bot.name);
        grows_stronger_ = bot.grows_stronger;
        hash.add_text(bundled_text_);
        if (command == nullptr) {
            for (const auto& [path, content] : bots::embedded_files())
                if (path.starts_with(fmt::format("{}/{}", game.folder, bot.name))) hash.add_text(content);
            stamps_[own_binary()] = stamp_of(own_binary());
        }
        hashes[fmt::format("@{}", bot.name)] = hexadecimal(hash);
    }
    const Paths files = argument_.starts_with('@') ? Paths() : files_of_argument(argument_);
    for (const fs::path& file : files) {
        stamps_[file] = stamp_of(file);
        hashes[support::valid_utf8(file.string())] = hash_of_files({file});
    }
    fingerprint_ = hash_of_files(files, hash);
    hashes_ = std::make_shared<const Hashes>(std::move(hashes));
}

Program::Stamp Program::stamp_of(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_size, static_cast<std::int64_t>(status.st_ino), status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

std::string Program::change() const {
    for (const auto& [path, stamp] : stamps_) {
        const Stamp now = stamp_of(folder_ / path);
        if (now == stamp) continue;
        if (now == Stamp{}) return path + " is gone";
        const auto before = hashes_->find(support::valid_utf8(path));
        if (before == hashes_->end() || before->second != hash_of_files({folder_ / path})) return path + " has changed";
    }
    return {};
}

std::string Program::change_since(const Hashes& earlier) const {
    for (const auto& [path, hash] : earlier) {
        if (!hashes_->contains(path)) return path + " is gone";
        if (hashes_->at(path) != hash) return path + " has changed";
    }
    for (const auto& [path, hash] : *hashes_)
        if (!earlier.contains(path) && (is_source(path) || earlier.empty())) return path + " is new";
    return {};
}

std::array<std::string, 2> Program::first_release_fingerprints() const {
    std::error_code ignored;
    if (fs::is_directory(argument_, ignored))
        return {hash_of_files(files_below(argument_, !fs::is_regular_file(fs::path(argument_) / "build", ignored))),
                hash_of_files(files_below(argument_, false))};
    Paths files;
    const bool is_file = fs::is_regular_file(argument_, ignored);
    for (const std::string& word : is_file ? std::vector{argument_} : support::shell_words(argument_)) {
        if (!fs::is_regular_file(word, ignored) || !(is_file || is_source(word) || is_built(word))) continue;
        files.merge(is_behaviour_bot(word) ? files_of_file(word) : Paths{word});
    }
    worlds::Hash hash;
    if (!bundled_text_.empty()) hash.add_text(bundled_text_);
    return {hash_of_files(files, hash)};
}

} // namespace arena
