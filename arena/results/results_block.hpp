#pragma once

#include "arena/results/results_cache.hpp"
#include "arena/results/results_reader.hpp"
#include "support/json_flat.hpp"

#include <boost/container/vector.hpp>
#include <boost/json/monotonic_resource.hpp>

namespace arena {

/// Some lines of a results file, and what they say. `ResultsReader` fills it, has any thread prepare it, and hands it
/// on. It is used again and again, so that its results keep their memory.
class ResultsBlock {
public:
    /// Parses the text, unless a cache has its results. It is the block of this `number` in its file.
    void prepare(const ResultsReader& reader, const ResultsCache* cache, std::size_t number);
    /// Gives the reader's taker the results, up to the first problem.
    void hand_on(const ResultsReader& reader);

    std::string_view text() const { return {bytes.data(), bytes.size()}; }

    boost::container::vector<char> bytes; ///< Only the file's last line may lack its end.
    std::size_t lines = 0;
    std::string problem; ///< Of the line after those.
    std::size_t torn_bytes = 0;

private:
    struct Line {
        std::size_t place = 0;
        std::string_view text;
    };

    void parse(const ResultsReader& reader);

    json::Flat flat_;
    std::vector<Result> results_;
    std::vector<Line> sources_; ///< Of each result.
    /// One that is only released doubles its next piece each time.
    std::optional<json::monotonic_resource> memory_;
    std::vector<json::value> objects_;
    std::string space_;
    std::string_view packed_; ///< In place of the results, if a cache had them.
};

} // namespace arena
