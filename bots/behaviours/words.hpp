#pragma once

#include "bots/behaviours/raw_bot.hpp"

namespace bots::behaviours {

using Names = std::vector<std::string>;

/// Its place in the list.
std::optional<int> find_name(const Names& names, std::string_view name);
/// Refuses a name that could not be told from the rest of a phrase.
void check_name(const Phrase& where, std::string_view name);

/// A phrase, cut into names, numbers and signs, to be read from left to right.
class Words {
public:
    /// Refuses brackets that do not pair up, or lie too deep.
    explicit Words(const Phrase& phrase);

    /// Empty at the end.
    std::string_view peek() const { return next_ < words_.size() ? words_[next_] : std::string_view(); }
    /// The word after the bracket that closes the next word, which must be an opening one.
    std::string_view peek_past_brackets() const;
    bool at_end() const { return next_ == words_.size(); }
    /// Takes the next word if it is this one.
    bool accept(std::string_view word);
    /// Takes a word that must come next.
    void expect(std::string_view word);
    /// Takes any word. `what` is for the complaint if there is none.
    std::string_view take(std::string_view what);
    /// Takes one of the names, and gives its place among them.
    int take_one_of(const Names& names, std::string_view kind);

    /// What has been taken so far, with single spaces, and with the value of each parameter in its place.
    std::string taken(const Params& params) const;
    const Phrase& phrase() const { return phrase_; }

    [[noreturn]] void refuse(std::string_view message) const;
    [[noreturn]] void refuse_next(std::string_view expected) const;

private:
    void check_brackets() const;

    const Phrase& phrase_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

} // namespace bots::behaviours
