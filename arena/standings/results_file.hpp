#pragma once

#include "arena/standings/results_reader.hpp"
#include "support/descriptor.hpp"

namespace arena {

/// The file that a batch adds its results to. No other batch can have it at the same time.
class ResultsFile {
public:
    /// Makes it if it is not there, and changes nothing in it. Throws BadInput.
    explicit ResultsFile(std::string path);

    bool empty() const { return end_.whole_bytes == 0; }
    ResultsEnd read(const std::function<void(const json::object&)>& take);
    /// After `read`: cuts off a torn last line, or ends a whole one.
    void mend();
    /// Leaves a whole line or none, also on a full disk.
    void append(const json::object& result);
    /// Some file systems tell only now that they are full.
    void sync() const;

private:
    void write(const std::string& text);

    std::string path_;
    support::Descriptor file_;
    bool regular_ = false;
    ResultsEnd end_;
};

} // namespace arena
