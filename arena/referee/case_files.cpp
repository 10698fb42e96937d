#include "arena/referee/case_files.hpp"

#include "arena/process/signals.hpp"
#include "arena/referee/stand_in.hpp"
#include "support/bad_input.hpp"
#include "support/text_file.hpp"
#include "worlds/hash.hpp"

namespace arena {

CaseFiles::CaseFiles(const worlds::referee::Contest& contest) : contest_(&contest), scratch_(StandIn::parent_folder()) {
    while (hashes_.size() < contest.files.size()) {
        throw_if_interrupted();
        hashes_.push_back(worlds::Hash().add_text(content_of(hashes_.size())).value());
    }
}

std::string CaseFiles::content_of(std::uint64_t seed) const {
    constexpr std::uintmax_t max_case_bytes = 256 << 20;
    const std::string path = path_of(seed);
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw support::BadInput("cannot read the case {}: {}", path, error.message());
    if (size > max_case_bytes) throw support::BadInput("the case {} is over the limit of 256 MiB", path);
    return support::read_start_of(path, size);
}

std::string CaseFiles::hash() const {
    worlds::Hash all;
    for (std::size_t seed = 0; seed < hashes_.size(); ++seed) all.add_text(contest_->files[seed]).add(hashes_[seed]);
    return fmt::format("{:016x}", all.value());
}

std::string CaseFiles::read(std::uint64_t seed) const {
    if (hashes_.empty()) return {};
    std::string content = content_of(seed);
    if (worlds::Hash().add_text(content).value() != hash_of(seed))
        throw support::BadInput("the case {} has changed since this command began, so its scores would not compare",
                                contest_->name_of(seed));
    return content;
}

} // namespace arena
