// The files that entrants have handed in, and that have no outcome yet. Each is a folder that appears by one rename,
// and goes by another once its outcome is stored, so a kill at any moment loses none.
//
//     uploads/TIME-RANDOM/upload.json, stage, files/FILE

#pragma once

#include "arena/league/admission.hpp"
#include "arena/league/folder_locks.hpp"
#include "arena/league/league_folder.hpp"

#include <optional>
#include <string>
#include <vector>

namespace arena {

struct Upload {
    std::string id;
    std::string entrant;
    std::string file;
    std::string at;
    std::string stage; ///< "waiting", "building" or "trial".
};

/// Oldest first.
std::vector<Upload> stored_uploads(const LeagueFolder& league);
/// Builds and tries it, unless it is gone, and removes it. It complains of one that is left out. Throws if the arena
/// itself fails; it then stays.
void take_upload(const LeagueFolder& league, const std::string& id, Runner& runner, const worlds::Setup& setup,
                 const Admission::Say& say);

/// One that is on its way in. Unless it is stored, nothing of it stays. All of it throws if the disk refuses.
class IncomingUpload {
public:
    IncomingUpload(const LeagueFolder& league, std::string entrant, std::string file);

    void append(std::string_view bytes);
    std::size_t size() const { return size_; }
    /// Returns once it is on the disk.
    void store();

    /// Makes the league ready for them, and removes what a kill has left of others.
    static void prepare(const LeagueFolder& league);

private:
    std::string entrant_;
    std::filesystem::path uploads_;
    HeldFolder scratch_;
    std::filesystem::path path_;
    support::Descriptor file_;
    std::size_t size_ = 0;
};

} // namespace arena
