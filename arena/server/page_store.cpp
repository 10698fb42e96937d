#include "arena/server/page_store.hpp"

#include "support/secrets.hpp"

namespace arena {
namespace {

constexpr std::size_t max_bytes_kept = 32 << 20;
constexpr std::size_t max_bytes_alive = 512 << 20;

} // namespace

HttpAnswer PageStore::answer_with(std::string page, std::string_view type) {
    if (*bytes_alive_ > max_bytes_alive) return HttpAnswer::saying(503, "The server is busy. Try again.");
    page.shrink_to_fit();
    *bytes_alive_ += page.size();
    const std::shared_ptr<const std::string> body(new std::string(std::move(page)),
                                                  [alive = bytes_alive_](const std::string* gone) {
                                                      *alive -= gone->size();
                                                      delete gone;
                                                  });
    return {200, type, body, support::one_way_hash(*body).substr(0, 32)};
}

std::optional<HttpAnswer> PageStore::find(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = by_key_.find(key);
    if (found == by_key_.end()) return std::nullopt;
    kept_.splice(kept_.end(), kept_, found->second);
    return found->second->second;
}

HttpAnswer PageStore::find_or_make(const std::string& key, const std::function<std::string()>& make) {
    if (std::optional<HttpAnswer> kept = find(key)) return *kept;
    HttpAnswer answer = answer_with(make());
    const std::scoped_lock lock(mutex_);
    if (answer.status != 200 || by_key_.contains(key)) return answer;
    for (; bytes_kept_ > max_bytes_kept; kept_.pop_front()) {
        bytes_kept_ -= kept_.front().second.body->size();
        by_key_.erase(kept_.front().first);
    }
    by_key_[key] = kept_.emplace(kept_.end(), key, answer);
    bytes_kept_ += answer.body->size();
    return answer;
}

} // namespace arena
