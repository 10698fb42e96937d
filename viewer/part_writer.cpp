#include "viewer/part_writer.hpp"

#include "support/json.hpp"
#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace viewer {
namespace {

constexpr std::size_t usual_part_bytes = 256 << 10;
constexpr std::size_t max_effects_of_a_turn = 1000;
constexpr std::size_t max_shown_bytes = 2000;

/// Without the line breaks at its end, and with controls spelled out as the terminal has them.
std::string shown_text(std::string_view bytes, std::size_t limit = max_shown_bytes) {
    while (bytes.ends_with('\n')) bytes.remove_suffix(1);
    std::string text;
    json::append_string(text, support::printable_lines(bytes.substr(0, limit)) + (bytes.size() > limit ? "…" : ""));
    return text;
}

/// A list, without the zeros at its end.
void append_numbers(std::string& text, std::span<const std::int64_t> numbers) {
    while (!numbers.empty() && numbers.back() == 0) numbers = numbers.first(numbers.size() - 1);
    text += '[';
    for (const std::int64_t number : numbers) {
        if (text.back() != '[') text += ',';
        support::append_number(text, number);
    }
    text += ']';
}

void append_item(std::string& list, std::string_view item) { list.append(list.empty() ? "" : ",").append(item); }

std::string json_of(const worlds::Event& event, Turn turn) {
    const std::optional<worlds::PieceId>& piece = event.about().piece;
    return fmt::format("[{},{},{},{},{},{}]", turn, weight_number(event.weight), event.seat,
                       shown_text(event.caption()),
                       event.at.size == 2 ? fmt::format("{},{}", event.at[0], event.at[1]) : "null,null",
                       piece ? fmt::to_string(*piece) : "null");
}

} // namespace

void PartWriter::Track::add(std::int64_t key, std::string json, Turn until) {
    append_item(text_, json);
    std::deque<Entry>& latest = latest_[key];
    if (latest.size() == kept_of_a_key_) latest.pop_front();
    latest.push_back({count_++, until, std::move(json)});
}

std::string PartWriter::Track::take(Turn next_turn) {
    std::vector<const Entry*> in_sight;
    for (const auto& [key, latest] : latest_)
        for (const Entry& entry : latest)
            if (entry.until > next_turn) in_sight.push_back(&entry);
    std::ranges::sort(in_sight, {}, &Entry::number);
    std::string taken = std::exchange(text_, {});
    for (const Entry* entry : in_sight) append_item(text_, entry->json);
    return taken;
}

void PartWriter::add(const Moment& moment, const Picture& picture, std::vector<std::int32_t> cells) {
    const bool first = empty();
    if (first) first_turn_ = moment.turn;
    last_turn_ = moment.turn;

    std::string players;
    for (std::size_t id = 0; id < moment.players.size(); ++id) {
        const auto& [standing, status, skips, errors] = moment.players[id];
        const std::span figures = id < picture.figures.size() ? picture.figures[id] : std::span<const std::int64_t>();
        append_item(players, fmt::format(R"([{},{},"{}",{},{},[{}]])", standing.exact_score(), standing.rank,
                                         name_of(status), skips, errors, fmt::join(figures, ",")));
    }
    const auto indexes_of = [this](const std::vector<std::string>& texts) {
        std::string list;
        for (const std::string& text : texts) append_item(list, fmt::to_string(index_of(text)));
        return list;
    };
    append_item(frames_, fmt::format(R"({{"width":{},"height":{},"players":[{}],"notes":[{}])", picture.width,
                                     picture.height, players, indexes_of(picture.notes)));
    if (!picture.numbers.empty()) frames_ += fmt::format(R"(,"numbers":[{}])", fmt::join(picture.numbers, ","));
    if (!picture.texts.empty()) frames_ += fmt::format(R"(,"texts":[{}])", indexes_of(picture.texts));
    if (picture.focus) frames_ += fmt::format(R"(,"focus":{})", *picture.focus);
    write_cells(std::move(cells));
    write_pieces(picture.pieces);
    frames_ += '}';
    write_tracks(moment, picture);
    if (first) first_size_ = size();
}

void PartWriter::write_cells(std::vector<std::int32_t> cells) {
    if (cells_.size() != cells.size()) cells_.assign(cells.size(), 0);
    std::vector<std::int64_t> gaps;
    std::vector<std::int64_t> changes;
    for (std::size_t cell = 0, last = 0; cell < cells_.size(); ++cell) {
        if (cells_[cell] == cells[cell]) continue;
        gaps.push_back(static_cast<std::int64_t>(cell - std::exchange(last, cell)));
        changes.push_back(std::int64_t{cells[cell]} - cells_[cell]);
    }
    append_numbers(frames_ += R"(,"gaps":)", gaps);
    append_numbers(frames_ += R"(,"changes":)", changes);
    cells_ = std::move(cells);
}

// The pieces that stay keep their order, and the new ones follow. Changes go column by column, where they are most
// alike.
void PartWriter::write_pieces(const std::vector<Piece>& pieces) {
    boost::unordered_flat_map<std::int64_t, const Piece*> unseen(pieces.size());
    for (const Piece& piece : pieces) unseen.emplace(piece.id, &piece);
    std::vector<Row> rows;
    std::vector<std::vector<std::int64_t>> columns;
    const auto add_row = [&](const Piece& piece, std::span<const std::int64_t> before) {
        const Row& row = rows.emplace_back(row_of(piece));
        const std::size_t width = std::max(row.values.size(), before.size());
        if (columns.size() < width) columns.resize(width, std::vector<std::int64_t>(pieces.size()));
        for (std::size_t column = 0; column < width; ++column)
            columns[column][rows.size() - 1] =
                (column < row.values.size() ? row.values[column] : 0) - (column < before.size() ? before[column] : 0);
    };
    std::vector<std::size_t> gone;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (const auto found = unseen.find(rows_[index].id); found != unseen.end()) {
            add_row(*found->second, rows_[index].values);
            unseen.erase(found);
        } else {
            gone.push_back(index);
        }
    }
    std::vector<std::int64_t> born;
    for (const Piece& piece : pieces)
        if (unseen.erase(piece.id) > 0) {
            born.push_back(piece.id);
            add_row(piece, {});
        }
    frames_ += fmt::format(R"(,"gone":[{}],"born":[{}],"columns":[)", fmt::join(gone, ","), fmt::join(born, ","));
    for (const std::vector<std::int64_t>& column : columns)
        append_numbers(frames_ += &column == columns.data() ? "" : ",", column);
    frames_ += ']';
    rows_ = std::move(rows);
}

PartWriter::Row PartWriter::row_of(const Piece& piece) {
    Row row{piece.id};
    row.values.reserve(6 + piece.numbers.size() + piece.texts.size());
    row.values = {piece.look, piece.seat, piece.x, piece.y, index_of(piece.name), std::ssize(piece.numbers)};
    row.values.insert(row.values.end(), piece.numbers.begin(), piece.numbers.end());
    for (const std::string& text : piece.texts) row.values.push_back(index_of(text));
    return row;
}

std::int64_t PartWriter::index_of(const std::string& text) {
    if (text.empty()) return 0;
    const auto [entry, is_new] = text_indices_.try_emplace(text, text_indices_.size() + 1);
    if (is_new) texts_.append(",").append(shown_text(text, SIZE_MAX));
    return entry->second;
}

void PartWriter::write_tracks(const Moment& moment, const Picture& picture) {
    const Turn turn = moment.turn;
    for (const worlds::Event& event : moment.events) events_.add(weight_number(event.weight), json_of(event, turn));
    for (const auto& [seat, text] : moment.logs)
        logs_.add(seat, fmt::format("[{},{},{}]", turn, seat, shown_text(text, SIZE_MAX)));
    for (const auto& [seat, milliseconds, late, sent, answered] : moment.messages)
        messages_.add(seat, fmt::format("[{},{},{},{},{},{}]", turn, seat,
                                        milliseconds ? fmt::format("{:.2f}", *milliseconds) : "null", late,
                                        shown_text(sent), shown_text(answered)));
    for (const std::vector<Effect>* all : {&picture.effects, &moment.marks})
        for (const Effect& each : std::span(*all).first(std::min(all->size(), max_effects_of_a_turn)))
            effects_.add(0,
                         fmt::format("[{},{},{},{},{},{},{},{},{},{}]", turn, static_cast<int>(each.kind), each.turns,
                                     each.seat, each.x, each.y, each.to_x - each.x, each.to_y - each.y, each.amount,
                                     shown_text(each.text)),
                         turn + each.turns);
}

std::size_t PartWriter::size() const {
    return frames_.size() + texts_.size() + events_.size() + logs_.size() + messages_.size() + effects_.size();
}

bool PartWriter::full() const { return size() - first_size_ >= std::max(usual_part_bytes, 2 * first_size_); }

std::string PartWriter::take() {
    const Turn next = last_turn_ + 1;
    cells_.clear();
    rows_.clear();
    text_indices_.clear();
    return fmt::format(
        R"({{"first":{},"texts":[""{}],"frames":[{}],"events":[{}],"logs":[{}],"messages":[{}],"effects":[{}]}})",
        first_turn_, std::exchange(texts_, {}), std::exchange(frames_, {}), events_.take(next), logs_.take(next),
        messages_.take(next), effects_.take(next));
}

} // namespace viewer
