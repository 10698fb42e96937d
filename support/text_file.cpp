#include "support/text_file.hpp"

#include "support/bad_input.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <system_error>

namespace support {

InputFile::InputFile(std::string path) : path_(std::move(path)), file_(open_file(path_, O_RDONLY)) {
    if (!file_) refuse();
}

std::string InputFile::read(std::size_t max_bytes) const {
    std::string bytes;
    while (bytes.size() < max_bytes) {
        char chunk[65536];
        const ssize_t count = ::read(file_.get(), chunk, std::min(sizeof chunk, max_bytes - bytes.size()));
        if (count < 0) refuse();
        if (count == 0) break;
        bytes.append(chunk, count);
    }
    return bytes;
}

void InputFile::refuse() const { throw BadInput("cannot read {}: {}", path_, std::generic_category().message(errno)); }

std::string read_start_of(const std::string& path, std::size_t max_bytes) { return InputFile(path).read(max_bytes); }

std::string without_windows_marks(std::string text) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return boost::algorithm::replace_all_copy(text, "\r\n", "\n");
}

std::string read_text_file(const std::string& path, std::size_t max_mebibytes) {
    std::string bytes = read_start_of(path, (max_mebibytes << 20) + 1);
    if (bytes.size() > max_mebibytes << 20) throw BadInput("{} is over the limit of {} MiB", path, max_mebibytes);
    if (bytes.find('\0') != std::string::npos)
        throw BadInput("{} is not UTF-8 text; if it was saved as UTF-16 (\"Unicode\"), save it as UTF-8", path);
    return without_windows_marks(std::move(bytes));
}

} // namespace support
