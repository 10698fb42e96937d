#pragma once

#include <filesystem>
#include <memory>
#include <set>

namespace arena {

/// What a process is about to do with a path, which need not exist.
struct FileUse {
    enum class Kind : std::uint8_t {
        look,    ///< It asks about the path, or enters it.
        adjust,  ///< It changes its permissions, or makes or removes a folder there.
        read,    ///< It reads, lists or runs it.
        update,  ///< It may both read and write it.
        log,     ///< It appends to it, and may read it.
        extend,  ///< It writes, and keeps what is there.
        replace, ///< It makes it anew, or removes it.
    };

    Kind kind;
    std::filesystem::path path;     ///< Absolute, with any `..` and links as the process gave them.
    std::filesystem::path as_given; ///< Empty if it starts at an open folder.

    bool reads() const { return kind == Kind::read || kind == Kind::update || kind == Kind::log; }
    bool writes() const { return kind > Kind::read; }
};

/// Is told of the files that a program uses, and all that the program starts.
class FileObserver {
public:
    enum class Interest : std::uint8_t { nothing, opens, opens_and_looks };

    virtual ~FileObserver() = default;

    virtual Interest interest() const { return Interest::opens; }
    /// Any thread may call it. The process waits meanwhile, so it finds whatever this puts at the path.
    virtual void note(const FileUse& use) = 0;
};

/// Who observes a program.
struct Observers {
    std::shared_ptr<FileObserver> own;
    /// A descendant is not observed from the time that it runs one of these.
    std::set<std::filesystem::path> unobserved_scripts;

    FileObserver::Interest interest() const;
};

} // namespace arena
