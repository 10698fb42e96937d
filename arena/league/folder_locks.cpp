#include "arena/league/folder_locks.hpp"

#include "arena/process/signals.hpp"
#include "support/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>

namespace arena {

support::Descriptor wait_for_lock(const std::filesystem::path& file, std::string_view command) {
    support::make_folders(file.parent_path());
    support::Descriptor lock = support::open_file(file, O_RDWR | O_CREAT);
    if (!lock) support::refuse_to_write(file.parent_path());
    if (lockf(lock.get(), F_TLOCK, 0) == 0) return lock;
    if (errno == EAGAIN || errno == EACCES)
        support::complain(fmt::format("waiting for another `arena league {}` to end", command));
    if (lockf(lock.get(), F_LOCK, 0) == 0) return lock;
    throw_if_interrupted();
    support::throw_errno("cannot lock " + file.string());
}

HeldFolder::HeldFolder(const std::filesystem::path& parent, std::string_view prefix)
    : folder_(parent, prefix), lock_(support::open_file(folder_.path(), O_RDONLY | O_DIRECTORY)) {
    if (!lock_ || support::is_locked_by_another(lock_.get())) support::refuse_to_write(folder_.path());
}

void HeldFolder::remove_abandoned(const std::filesystem::path& parent, std::string_view prefix) {
    std::error_code ignored;
    for (const std::filesystem::path& folder : std::filesystem::directory_iterator(parent, ignored)) {
        if (!folder.filename().native().starts_with(prefix)) continue;
        const support::Descriptor lock = support::open_file(folder, O_RDONLY | O_DIRECTORY);
        if (lock && !support::is_locked_by_another(lock.get())) std::filesystem::remove_all(folder, ignored);
    }
}

} // namespace arena
