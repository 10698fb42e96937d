#include "bots/standard_streams.hpp"

#include "support/bad_input.hpp"
#include "support/descriptor.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <iostream>

namespace bots {
namespace {

/// The longest real line is a Botwar React with 16 MiB of properties.
constexpr std::size_t max_line_mib = 32;

class BoundedLineInput final : public std::streambuf {
    int_type underflow() override {
        ssize_t count = 0;
        while ((count = read(STDIN_FILENO, bytes_.data(), bytes_.size())) < 0)
            if (errno != EINTR) support::throw_errno("cannot read standard input");
        if (count == 0) return traits_type::eof();

        const std::string_view text(bytes_.data(), count);
        const std::size_t end = text.rfind('\n');
        line_bytes_ = end == std::string_view::npos ? line_bytes_ + text.size() : text.size() - end - 1;
        if (line_bytes_ > max_line_mib << 20)
            throw support::BadInput("a line of standard input is over the limit of {} MiB", max_line_mib);
        setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
        return traits_type::to_int_type(text.front());
    }

    std::array<char, 65536> bytes_{};
    std::size_t line_bytes_ = 0;
};

} // namespace

void play_on_standard_streams(const std::function<void(Streams)>& play) {
    std::ios::sync_with_stdio(false);
    BoundedLineInput buffer;
    std::istream input(&buffer);
    input.exceptions(std::ios::badbit); // Otherwise the stream swallows what its buffer throws.
    play({input, std::cout, std::cerr});
    if (!input.eof())
        throw support::BadInput("standard input has a message that is not of this game, or that has an impossible "
                                "count, position or amount");
}

} // namespace bots
