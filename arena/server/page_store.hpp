#pragma once

#include "arena/server/http.hpp"

#include <atomic>
#include <list>
#include <map>
#include <mutex>

namespace arena {

/// Keeps the pages of replays that were last asked for, and bounds the memory of all that are kept or still being sent.
/// Any thread may use it.
class PageStore {
public:
    /// As an answer, or 503 if slow clients hold too much memory.
    HttpAnswer answer_with(std::string page, std::string_view type = "text/html; charset=utf-8");
    std::optional<HttpAnswer> find(const std::string& key);
    /// The page that is kept under the key, or else the one that `make` gives.
    HttpAnswer find_or_make(const std::string& key, const std::function<std::string()>& make);

private:
    using Kept = std::list<std::pair<std::string, HttpAnswer>>;

    std::shared_ptr<std::atomic<std::size_t>> bytes_alive_ = std::make_shared<std::atomic<std::size_t>>();
    std::mutex mutex_;
    Kept kept_; ///< The latest to be used is last.
    std::map<std::string, Kept::iterator> by_key_;
    std::size_t bytes_kept_ = 0;
};

} // namespace arena
