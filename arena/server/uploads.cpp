#include "arena/server/uploads.hpp"

#include "arena/frozen/json_file.hpp"
#include "support/output.hpp"
#include "support/secrets.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* uploads_folder = "uploads";
constexpr const char* passing_prefix = ".passing-";

/// Nothing if it has just been taken.
std::optional<Upload> read_upload(const fs::path& folder) try {
    Upload upload{folder.filename()};
    read_json_file(folder / "upload.json", [&](const json::object& object) {
        upload.entrant = json::text_in(object, "entrant");
        upload.file = json::text_in(object, "file");
        upload.at = json::text_in(object, "at");
    });
    upload.stage = support::read_text_file(folder / "stage", 1);
    return upload;
} catch (const support::BadInput&) {
    return std::nullopt;
}

void sync_to_disk(const fs::path& path) {
    const support::Descriptor file = support::open_file(path, O_RDONLY);
    if (!file || fsync(file.get()) != 0) support::refuse_to_write(path);
}

} // namespace

std::vector<Upload> stored_uploads(const LeagueFolder& league) {
    std::vector<Upload> uploads;
    if (access((league / uploads_folder).c_str(), R_OK) != 0) return uploads; // Only the league's owner sees them.
    for (const std::string& id : names_in_folder(league / uploads_folder))
        if (std::optional<Upload> upload = read_upload(league / uploads_folder / id))
            uploads.push_back(std::move(*upload));
    return uploads;
}

void take_upload(const LeagueFolder& league, const std::string& id, Runner& runner, const worlds::Setup& setup,
                 const Admission::Say& say) {
    if (!runner.limits().sandbox) throw support::BadInput("no upload is run without --sandbox");
    Admission admission(league, runner, setup, say);
    const fs::path folder = support::plain_path(league / uploads_folder / id);
    const std::optional<Upload> upload = read_upload(folder);
    if (!upload) return;
    const auto note_stage = [&](std::string_view stage) { support::replace_file(folder / "stage", stage); };
    note_stage("building");
    const Attempt attempt = admission.admit(
        folder / "files" / upload->file, upload->entrant,
        {.retire_old = true, .explains_changes = false, .is_upload = true, .on_trial = [&] { note_stage("trial"); }});
    const HeldFolder bin(league / uploads_folder, passing_prefix);
    fs::rename(folder, bin.path() / "upload");
    if (attempt.outcome == Attempt::Outcome::left_out)
        support::complain(fmt::format("{} of {} is left out: {}", attempt.file, attempt.family,
                                      support::printable_lines(attempt.reason.substr(0, 600))));
}

IncomingUpload::IncomingUpload(const LeagueFolder& league, std::string entrant, std::string file)
    : entrant_(std::move(entrant)), uploads_(league / uploads_folder), scratch_(uploads_, passing_prefix),
      path_(scratch_.path() / "upload/files" / std::move(file)) {
    support::make_folders(path_.parent_path());
    file_ = support::open_file(path_, O_WRONLY | O_CREAT | O_EXCL);
    if (!file_) support::refuse_to_write(path_);
}

void IncomingUpload::append(std::string_view bytes) {
    support::write_all(file_.get(), bytes, path_);
    size_ += bytes.size();
}

void IncomingUpload::store() {
    file_ = {};
    // HTTP carries no run bit.
    if (support::read_start_of(path_, 4) == "\177ELF")
        fs::permissions(path_, fs::perms::owner_exec, fs::perm_options::add);
    const fs::path folder = scratch_.path() / "upload";
    support::replace_file(folder / "stage", "waiting");
    support::replace_file(folder / "upload.json", json::to_text(json::object{{"entrant", entrant_},
                                                                             {"file", path_.filename().string()},
                                                                             {"at", support::utc_time_now()}}));
    for (const fs::path& path : {path_, path_.parent_path(), folder / "stage", folder / "upload.json", folder})
        sync_to_disk(path);
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    fs::rename(folder, uploads_ / fmt::format("{:020}-{}", now.count(), support::random_token().substr(0, 8)));
    sync_to_disk(uploads_);
}

void IncomingUpload::prepare(const LeagueFolder& league) {
    if (fs::create_directory(league / uploads_folder)) fs::permissions(league / uploads_folder, fs::perms::owner_all);
    HeldFolder::remove_abandoned(league / uploads_folder, passing_prefix);
}

} // namespace arena
