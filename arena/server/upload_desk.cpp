#include "arena/server/upload_desk.hpp"

#include "arena/entrant/archive.hpp"
#include "arena/server/route.hpp"
#include "arena/server/uploads.hpp"

#include <algorithm>

namespace arena {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_uploads_an_hour = 20;
constexpr std::size_t max_uploads_waiting = 3;

HttpAnswer too_large() {
    return HttpAnswer::saying(413, fmt::format("A file may have up to {} MiB.", max_archive_bytes >> 20));
}

HttpAnswer too_many(const std::string& text, std::chrono::seconds wait) {
    HttpAnswer answer = HttpAnswer::saying(429, text);
    answer.headers.emplace_back("Retry-After", std::to_string(wait.count()));
    return answer;
}

} // namespace

UploadDesk::UploadDesk(const LeagueFolder& league, bool sandboxed) : league_(&league) {
    if (sandboxed)
        IncomingUpload::prepare(league);
    else
        refusal_ = "This league takes no uploads, because it was made without --sandbox.";
}

std::optional<HttpAnswer> UploadDesk::refusal_for_rate(const std::string& entrant) {
    Sender& sender = senders_[entrant];
    const auto hour_ago = std::chrono::steady_clock::now() - 1h;
    while (!sender.begun.empty() && sender.begun.front() < hour_ago) sender.begun.pop_front();
    if (sender.begun.size() >= max_uploads_an_hour) {
        const auto wait = std::chrono::ceil<std::chrono::minutes>(sender.begun.front() - hour_ago);
        return too_many(
            fmt::format("You may hand in {} files an hour. Try again in {} min.", max_uploads_an_hour, wait.count()),
            wait);
    }
    std::erase_if(sender.under_way, [](const auto& upload) { return upload.expired(); });
    if (sender.under_way.size() + std::ranges::count(stored_uploads(*league_), entrant, &Upload::entrant) >=
        max_uploads_waiting)
        return too_many(
            fmt::format("{} files of yours are waiting already. Send this one again once they have been tried.",
                        max_uploads_waiting),
            10s);
    return std::nullopt;
}

HttpReaction UploadDesk::receive(const std::string& entrant, const std::string& file,
                                 std::optional<std::uint64_t> length) {
    if (!refusal_.empty()) return HttpAnswer::saying(403, refusal_);
    if (file.empty())
        return HttpAnswer::saying(400,
                                  "The address lacks the file's name. curl adds it if the link ends with a slash.");
    if (!is_upload_name(file))
        return HttpAnswer::saying(400, "The address must end with the file's name: up to 100 printable bytes, with no "
                                       "slash and no dot in front.");
    if (length > max_archive_bytes) return too_large();
    if (std::optional<HttpAnswer> refusal = refusal_for_rate(entrant)) return *refusal;

    const auto upload = std::make_shared<IncomingUpload>(*league_, entrant, file);
    senders_[entrant].begun.push_back(std::chrono::steady_clock::now());
    senders_[entrant].under_way.push_back(upload);
    const auto take = [upload](std::string_view piece) -> std::optional<HttpAnswer> {
        if (upload->size() + piece.size() > max_archive_bytes) return too_large();
        upload->append(piece);
        return std::nullopt;
    };
    const auto finish = [upload, file] {
        if (upload->size() == 0) return HttpAnswer::saying(400, "The file is empty.");
        upload->store();
        return HttpAnswer::saying(202, file + " is stored. Your page shows what becomes of it.");
    };
    return HttpReceiver{take, {HttpJob::Lane::disk, finish}};
}

} // namespace arena
