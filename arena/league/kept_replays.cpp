#include "arena/league/kept_replays.hpp"

#include "support/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <set>

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t replays_of_each_kind = 5;

/// Nothing else is ever removed, whatever a results file says or a user puts there.
bool is_leagues_replay(std::string_view path) {
    return path.starts_with("replays/") && path.ends_with(".replay") && path.find("..") == std::string_view::npos &&
           path.substr(path.rfind('/')).starts_with("/game-");
}

/// A run locks its results file before it makes its folder of replays.
bool has_ended(const fs::path& results) {
    const support::Descriptor file = support::open_file(results, O_RDONLY);
    return file && lockf(file.get(), F_TEST, 0) == 0;
}

} // namespace

KeptReplays::KeptReplays(const LeagueFolder& league)
    : league_(league.path()), max_bytes_(league.settings().replay_mb << 20) {
    for (const std::string& run : names_in_folder(league / "replays"))
        if (has_ended(league / "results" / (run + ".jsonl"))) folders_of_ended_runs_.push_back("replays/" + run);
}

void KeptReplays::note(const Result& result) {
    if (!is_leagues_replay(result.replay)) return;
    Uses just_this{{std::make_shared<Replay>(Replay{result.ended_at, result.replay})}};
    const Replay& replay = *just_this[0].replay;
    if (settled_) measure(*just_this[0].replay);
    const std::vector<int> places = places_in(result);
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
        const Result::Player& player = result.players[seat];
        Uses& uses = by_bot_[player.name][player.status != Status::ok ? fault : places[seat] > 1 ? loss : other];
        const auto place =
            std::ranges::find_if(uses, [&](const Use& use) { return use.replay->ended_at <= replay.ended_at; });
        if (place != uses.end() && place->replay.get() == &replay) continue;
        uses.insert(place, {just_this[0].replay});
        // A solver's answers are what its author hands in, or looks at in the contest's own viewer.
        if (uses.size() > replays_of_each_kind && !result.solved) drop_oldest(uses);
    }
    drop_oldest(just_this);
    keep_to_size();
}

void KeptReplays::measure(Replay& replay) {
    std::error_code gone;
    const std::uintmax_t bytes = fs::file_size(league_ / replay.path, gone);
    bytes_ += replay.bytes = gone ? 0 : bytes;
}

void KeptReplays::drop_oldest(Uses& uses) {
    if (const std::shared_ptr<Replay>& replay = uses.back().replay; settled_ && replay.use_count() == 1) {
        bytes_ -= replay->bytes;
        std::error_code gone;
        fs::remove(league_ / replay->path, gone);
    }
    uses.pop_back();
}

void KeptReplays::keep_to_size() {
    while (bytes_ > max_bytes_) {
        Uses* least_needed = nullptr;
        std::tuple<bool, std::size_t, int> highest;
        for (auto& [name, by_kind] : by_bot_) {
            for (const Kind kind : {fault, loss, other}) {
                const std::tuple<bool, std::size_t, int> order{kind != fault, by_kind[kind].size(), kind};
                if (by_kind[kind].empty() || order <= highest) continue;
                highest = order;
                least_needed = &by_kind[kind];
            }
        }
        drop_oldest(*least_needed);
    }
}

void KeptReplays::settle() {
    settled_ = true;
    std::set<std::string> kept;
    for (auto& [name, by_kind] : by_bot_) {
        for (Uses& uses : by_kind) {
            for (const Use& use : uses)
                if (kept.insert(use.replay->path).second) measure(*use.replay);
            std::erase_if(uses, [](const Use& use) { return use.replay->bytes == 0; });
        }
    }
    keep_to_size();
    std::error_code ignored; // Another run may be at the same work.
    for (const std::string& folder : folders_of_ended_runs_) {
        for (fs::directory_iterator file(league_ / folder, ignored); file != fs::end(file); file.increment(ignored))
            if (const std::string path = folder / file->path().filename();
                is_leagues_replay(path) && !kept.contains(path))
                fs::remove(*file, ignored);
        fs::remove(league_ / folder, ignored); // If it is empty.
    }
}

} // namespace arena
