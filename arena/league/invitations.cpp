#include "arena/league/invitations.hpp"

#include "arena/frozen/json_file.hpp"
#include "arena/league/folder_locks.hpp"
#include "support/output.hpp"
#include "support/output_file.hpp"
#include "support/secrets.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

constexpr const char* invitations_file = "invitations.json";

void require_invitable(const std::string& name, const std::vector<std::string>& all, const Entries& entries) {
    constexpr std::size_t max_bytes = 256;
    if (name.empty() || name.size() > max_bytes || support::printable(name) != name)
        throw support::BadInput("a name must be 1 to {} bytes of printable UTF-8, not '{}'", max_bytes,
                                support::excerpt(name));
    if (std::ranges::count(all, name) > 1) throw support::BadInput("{} is named twice", name);
    for (const Entry& entry : entries.all()) {
        if (entry.name == name && entry.family != name)
            throw support::BadInput("{} is a version of {}; invite that name", name, entry.family);
        if (entry.family == name && entry.is_bundled())
            throw support::BadInput("{} is a bundled bot, which an upload would retire; invite another name", name);
    }
}

} // namespace

std::vector<std::string> Invitations::invite(const std::vector<std::string>& names) {
    const Entries entries(league_->path());
    for (const std::string& name : names) require_invitable(name, names, entries);
    const support::Descriptor lock = wait_for_lock(*league_ / ".inviting", "invite");
    stamp_ = {};
    refresh();
    json::object hashes;
    for (const auto& [hash, name] : names_by_hash_) hashes[name] = hash;
    for (const std::string& name : names)
        for (const auto& [hash, known] : names_by_hash_)
            if (!hashes.contains(name) && support::equal_ignoring_case(name, known))
                support::complain(fmt::format(
                    "warning: {0} is a new entrant, and the link of {1} stays as it is. To replace that, invite {1}",
                    name, known));
    std::vector<std::string> tokens;
    for (const std::string& name : names)
        hashes[name] = support::one_way_hash(tokens.emplace_back(support::random_token()));
    support::replace_file(*league_ / invitations_file, json::to_text(hashes) + '\n');
    return tokens;
}

std::optional<std::string> Invitations::holder_of(std::string_view token) {
    refresh();
    // The time that this takes tells only of hashes.
    const auto found = names_by_hash_.find(support::one_way_hash(token));
    return found == names_by_hash_.end() ? std::nullopt : std::optional(found->second);
}

void Invitations::refresh() {
    const Stamp now = stamp_of(*league_ / invitations_file);
    if (now && now == stamp_) return;
    names_by_hash_.clear();
    if (now)
        read_json_file(*league_ / invitations_file, [&](const json::object& hashes) {
            for (const auto& each : hashes) names_by_hash_[std::string(json::text_in(hashes, each.key()))] = each.key();
        });
    stamp_ = now;
}

} // namespace arena
