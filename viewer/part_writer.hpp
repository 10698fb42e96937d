#pragma once

#include "viewer/moment.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <deque>
#include <map>

namespace viewer {

/// Writes the turns of a match as *parts*: pieces of JSON, each of which can be read without the others, so that a
/// browser seeks by unpacking one. Within a part, a picture is stored as its changes from the one before.
/// web/replay/types.d.ts describes the JSON.
class PartWriter {
public:
    /// The `cells` are the picture's, row by row.
    void add(const Moment& moment, const Picture& picture, std::vector<std::int32_t> cells);
    /// Whether it is time to `take` the part. The larger its first picture, the more turns share that cost.
    bool full() const;
    bool empty() const { return frames_.empty(); }
    std::string take();

private:
    /// Things that stay on the page after their turn. Each part repeats those that are still in sight at its start.
    class Track {
    public:
        explicit Track(std::size_t kept_of_a_key) : kept_of_a_key_(kept_of_a_key) {}

        void add(std::int64_t key, std::string json, Turn until = INT64_MAX);
        std::size_t size() const { return text_.size(); }
        std::string take(Turn next_turn);

    private:
        struct Entry {
            std::int64_t number = 0;
            Turn until = 0;
            std::string json;
        };

        std::size_t kept_of_a_key_;
        std::map<std::int64_t, std::deque<Entry>> latest_;
        std::int64_t count_ = 0;
        std::string text_;
    };
    struct Row {
        std::int64_t id = 0;
        std::vector<std::int64_t> values;
    };

    void write_cells(std::vector<std::int32_t> cells);
    void write_pieces(const std::vector<Piece>& pieces);
    void write_tracks(const Moment& moment, const Picture& picture);
    Row row_of(const Piece& piece);
    std::int64_t index_of(const std::string& text);
    std::size_t size() const;

    Turn first_turn_ = 0;
    Turn last_turn_ = 0;
    std::size_t first_size_ = 0;
    std::string frames_;
    std::string texts_;
    boost::unordered_flat_map<std::string, std::int64_t> text_indices_;
    std::vector<std::int32_t> cells_;
    std::vector<Row> rows_;
    Track events_{40};
    Track logs_{20};
    Track messages_{1};
    Track effects_{10'000};
};

} // namespace viewer
