// A replay: its packed bytes, or else its lines, which are packed here. It is played back.

#include "arena/games/games.hpp"
#include "arena/printing/summary.hpp"
#include "arena/replay/feed.hpp"
#include "arena/replay/playback.hpp"
#include "arena/replay/unpack.hpp"
#include "harness.hpp"

#include <zstd.h>

namespace {

std::string packed(std::string_view text) {
    std::string bytes(ZSTD_compressBound(text.size()), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), 1));
    return bytes;
}

class Listener final : public arena::Spectator {
public:
    bool wants_events() const override { return true; }
    void after_exchange(const arena::Match& match) override { feed_.sent_in(match.exchange()); }

private:
    arena::Feed feed_{0};
};

} // namespace

void fuzz::take(std::string_view input) {
    arena::unpack_start(input);
    const arena::Recording recording(input.starts_with(arena::zstd_magic) ? input : packed(input), "file",
                                     arena::find_rules);
    Listener listener;
    const arena::Result result = arena::play_through(recording, std::array<arena::Spectator*, 1>{&listener});
    arena::summary_of(result, recording.start().rules());
    json::to_text(recording.result().value_or(arena::to_json(result)));
}
