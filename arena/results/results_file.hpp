#pragma once

#include "arena/results/results_reader.hpp"
#include "support/descriptor.hpp"

namespace arena {

/// The file that a batch adds its results to. No other batch can have it at the same time.
class ResultsFile {
public:
    /// Makes it if it is not there, and changes nothing in it. Throws BadInput.
    explicit ResultsFile(std::string path);

    const std::string& path() const { return path_; }
    bool empty() const { return end_.whole_bytes == 0; }
    /// Whether what is printed would land among the results, or on top of them.
    bool is_standard_output() const;
    bool is_terminal() const;
    /// A descriptor for reading it while it grows, or -1 if it is no regular file. To open and close it by its path
    /// would drop its lock.
    int lend();

    void read(const TakeResult& take);
    /// After `read`: cuts off a torn last line with a warning, or ends a whole one.
    void mend();
    /// Leaves a whole line or none, also on a full disk. Of a bot's `files`, it writes only what this run has not yet.
    void append(Result result);
    /// Some file systems tell only now that they are full.
    void sync() const;

private:
    void write(const std::string& text);

    std::string path_;
    support::Descriptor file_;
    support::Descriptor lent_;
    bool regular_ = false;
    ResultsEnd end_;
    std::map<std::string, std::shared_ptr<const FileHashes>> written_files_; ///< By bot.
    std::shared_ptr<const FileHashes> written_referee_files_;
};

} // namespace arena
