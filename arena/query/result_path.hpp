#pragma once

#include "worlds/metrics.hpp"

#include <boost/json/fwd.hpp>

#include <optional>
#include <set>

namespace arena {

/// A way into the result object, such as `settings.width` or `players[0].name`. Where it meets a list and names no
/// place in it, as in `players.status`, it leads into each item. Keys may be in any letter case.
/// `players` alone is their number.
class ResultPath {
public:
    /// `flag` is named in errors. Throws BadInput.
    ResultPath(std::string_view flag, std::string_view text);

    /// Whether it leads to a value of each player.
    bool is_per_player() const;
    /// Whether it leads to something that a match has before it is played.
    bool is_known_beforehand() const;
    /// The numbers, words and truth values that it leads to. With a `seat`, only that player is looked into.
    std::vector<worlds::Value> values_in(const boost::json::object& result, std::optional<std::size_t> seat = {});
    /// Whether it may lead through a key, at any depth. Any thread may ask.
    bool may_pass(std::string_view key) const;
    /// Whether one of so many calls of `values_in` may also list the other keys, for `require_found`.
    bool may_list(std::size_t calls) const;
    /// Throws BadInput, listing the paths that there are, if it has led to nothing in any result so far.
    void require_found() const;

private:
    bool is_number_of_players() const;
    void follow(const boost::json::value& value, std::string_view rest, std::vector<worlds::Value>& found);
    void follow(const boost::json::object& object, std::string_view rest, std::vector<worlds::Value>& found);
    void list_paths(const boost::json::value& value, const std::string& path);

    std::string flag_;
    std::string written_;
    std::string dotted_;                  ///< With `.0` for `[0]`.
    std::vector<std::size_t> key_starts_; ///< In that.
    bool found_ = false;
    std::int64_t misses_ = 0;
    std::set<std::string> others_; ///< Of the results that lacked it.
};

/// One --where.
class ResultFilter {
public:
    /// Such as `settings.width>=48`. Throws BadInput.
    explicit ResultFilter(std::string_view text);

    /// Whether any value at the path passes. A result that lacks the path does not.
    bool passes(const boost::json::object& result);
    const ResultPath& path() const { return path_; }

private:
    bool holds_for(const worlds::Value& value) const;

    ResultPath path_;
    bool if_less_ = false;
    bool if_equal_ = false;
    bool if_greater_ = false;
    std::string text_;
    std::optional<double> number_;
};

/// Nothing for a word or a truth value.
std::optional<double> number_of(const worlds::Value& value);

} // namespace arena
