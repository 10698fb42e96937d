#include "arena/referee/old_protocol.hpp"

#include "protocol/referee.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <utility>

namespace arena {

using protocol::referee::BadMessage;

bool OldProtocol::take_line(std::string_view line) {
    if (!line.starts_with("###")) {
        if (addressee_) inputs_[*addressee_].append(line) += '\n';
        bytes_in_turn_ += line.size() + 1;
        if (bytes_in_turn_ > protocol::referee::max_line_bytes) throw BadMessage("wrote more than 16 MiB for one turn");
        return false;
    }
    std::string_view rest = support::trim(line);
    const std::string_view command = support::take_until(rest, ' ');
    addressee_.reset();
    note_error(line);
    if (command == "###End") {
        ranks_ = ranks_in(rest);
        end_ = "finished";
        return true;
    }
    if (command != "###Input" && command != "###Output") return false;
    addressee_ = player_in(support::take_until(rest, ' '));
    if (!addressee_) throw BadMessage("gave {} no player from 0 to {}", command, players_ - 1);
    if (command == "###Input") return false;
    lines_owed_ = support::parse_number<std::int64_t>(support::trim(rest)).value_or(-1);
    if (lines_owed_ < 0 || lines_owed_ > protocol::referee::max_lines_owed)
        throw BadMessage("gave ###Output no number of lines from 0 to {}", protocol::referee::max_lines_owed);
    order_.note_request(*addressee_);
    return true;
}

void OldProtocol::take_stderr(std::string_view bytes) {
    constexpr std::size_t max_line_bytes = 1000;
    while (!bytes.empty()) {
        const bool ends = bytes.find('\n') != std::string_view::npos;
        stderr_line_ += support::take_until(bytes, '\n').substr(0, max_line_bytes - stderr_line_.size());
        if (ends) note_error(std::exchange(stderr_line_, {}));
    }
}

void OldProtocol::cut_short(std::string_view reason) {
    end_ = reason;
    ranks_ = order_.ranks();
}

bool OldProtocol::has_refused_the_start() const {
    return std::ranges::any_of(errors_,
                               [](const std::string& error) { return error.find("###Start") != std::string::npos; });
}

std::string OldProtocol::take_message() { return ended() ? end_message() : ask_message(); }

std::string OldProtocol::ask_message() {
    const std::optional<int> asked = std::exchange(addressee_, std::nullopt);
    bytes_in_turn_ = 0;
    json::array asks;
    for (int player = 0; player < players_; ++player)
        if (player == asked || !inputs_[player].empty())
            asks.push_back(json::object{{"player", player},
                                        {"send", std::exchange(inputs_[player], {})},
                                        {"lines", player == asked ? lines_owed_ : 0}});
    return json::to_text(json::object{{"ask", std::move(asks)}});
}

/// Errors are told only now, since the turn in which one is read from standard error is a matter of timing.
std::string OldProtocol::end_message() {
    note_error(stderr_line_);
    json::array refusals;
    for (int player = 0; player < players_; ++player)
        if (!errors_[player].empty()) refusals.push_back(json::object{{"player", player}, {"reason", errors_[player]}});
    return json::to_text(json::object{
        {"end", end_}, {"ranks", json::array(ranks_.begin(), ranks_.end())}, {"refuse", std::move(refusals)}});
}

std::vector<int> OldProtocol::ranks_in(std::string_view groups) const {
    std::vector<int> ranks(players_, INT32_MAX); // A player that is not listed is last.
    if (support::trim(groups) == "tie") return ranks;
    int rank = 1;
    for (const char sign : support::trim(groups)) {
        const std::optional<int> player = player_in({&sign, 1});
        if (sign == ' ')
            ++rank;
        else if (!player || ranks[*player] != INT32_MAX)
            throw BadMessage("must follow ###End with each player's digit once, from 0 to {}, as in ###End 1 0",
                             players_ - 1);
        else
            ranks[*player] = rank;
    }
    return ranks;
}

std::optional<int> OldProtocol::player_in(std::string_view word) const {
    const std::optional<int> player = support::parse_number<int>(word);
    return player >= 0 && player < players_ ? player : std::nullopt;
}

void OldProtocol::note_error(std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (support::take_until(line, ' ') != "###Error") return;
    const std::optional<int> player = player_in(support::take_until(line, ' '));
    if (player && errors_[*player].empty()) errors_[*player] = line.substr(0, 1000);
}

} // namespace arena
