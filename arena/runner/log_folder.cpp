#include "arena/runner/log_folder.hpp"

#include "support/bad_input.hpp"
#include "support/output_file.hpp"

#include <fcntl.h>
#include <fnmatch.h>

#include <vector>

namespace arena {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> logs_in(const fs::path& folder) {
    std::vector<fs::path> logs;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const bool named_so = fnmatch("@(events.log|@(referee|+([0-9])-*).@(in|out|err))",
                                      entry.path().filename().c_str(), FNM_EXTMATCH) == 0;
        const bool kept = fnmatch("+([0-9])-*.files", entry.path().filename().c_str(), FNM_EXTMATCH) == 0;
        if (kept ? fs::is_directory(entry.symlink_status()) : named_so && fs::is_regular_file(entry.symlink_status()))
            logs.push_back(entry.path());
    }
    return logs;
}

} // namespace

support::Descriptor claim_log_folder(const std::string& folder) {
    if (folder.empty()) return {};
    support::make_folders(folder);
    support::Descriptor lock = support::open_file(folder, O_RDONLY | O_DIRECTORY);
    if (!lock) support::refuse_to_write(folder);
    if (support::is_locked_by_another(lock.get()))
        throw support::BadInput("--log-dir {}: another match is writing its logs there; give each its own", folder);
    if (const std::vector<fs::path> logs = logs_in(folder); !logs.empty()) {
        const fs::path earlier = support::make_new(fs::file_type::directory, folder + "/earlier");
        for (const fs::path& log : logs) fs::rename(log, earlier / log.filename());
    }
    return lock;
}

void remove_logs(const std::string& folder) {
    for (const fs::path& log : logs_in(folder)) fs::remove_all(log);
    std::error_code not_empty;
    fs::remove(folder, not_empty);
}

} // namespace arena
