#include "worlds/referee/illustrator.hpp"

#include "support/text.hpp"
#include "worlds/referee/world.hpp"

#include <map>

namespace worlds::referee {
namespace {

namespace wire = protocol::referee;

/// A referee may change its legend in every turn. Past so many looks, new ones are drawn as a question mark.
constexpr std::size_t max_looks = 4096;

/// Where a player has a letter in both cases, as for a head and a trail, the small one is muted.
Look look_of(char32_t sign, const wire::Legend& legend) {
    const auto entry = legend.find(sign);
    const wire::Symbol symbol = entry == legend.end() ? wire::Symbol{} : entry->second;
    Look look{.name = symbol.name, .player = symbol.player.value_or(no_player)};
    const bool blank = sign == ' ' || sign == '.';
    if (blank && !symbol.rgb && !symbol.player) return look;
    const bool muted = !symbol.rgb && sign >= 'a' && sign <= 'z' && legend.contains(sign - 'a' + 'A');
    look.shape = !symbol.player ? Shape::block : muted ? Shape::trail : Shape::tile;
    look.colour = symbol.rgb ? fmt::format("#{:06x}", *symbol.rgb) : symbol.player ? "" : "wall";
    if (!blank) look.sign = sign;
    return look;
}

class RefereeIllustrator final : public Illustrator {
public:
    Picture draw(const worlds::World& any, Turn /*since*/) override {
        const auto& world = dynamic_cast<const World&>(any);
        const wire::Sketch* const source = world.picture();
        if (source == nullptr) return {};
        has_pictures_ = true;
        Picture picture{.height = static_cast<int>(source->rows.size()), .notes = source->text};
        for (const std::u32string& row : source->rows)
            picture.width = std::max(picture.width, static_cast<int>(row.size()));
        std::map<char32_t, std::int32_t> indices;
        std::vector<std::int32_t> cells;
        for (const std::u32string& row : source->rows) {
            if (source->plain) picture.lines.push_back(support::encode_utf8(row));
            for (const char32_t sign : row) {
                const auto [known, is_new] = indices.try_emplace(sign);
                if (is_new) known->second = index_of(look_of(sign, world.legend()));
                cells.push_back(known->second);
            }
            cells.resize(cells.size() + picture.width - row.size());
        }
        picture.cell = [all = std::move(cells), width = picture.width](int x, int y) { return all[y * width + x]; };
        return picture;
    }

    Style style() const override { return {.board = has_pictures_ ? "grid" : "text", .cells = looks_}; }

private:
    std::int32_t index_of(Look look) {
        std::string key = fmt::format("{} {} {} {} {}", static_cast<int>(look.shape), look.colour, look.player,
                                      static_cast<std::uint32_t>(look.sign), look.name);
        if (const auto known = indices_.find(key); known != indices_.end()) return known->second;
        if (looks_.size() == max_looks) return 1;
        looks_.push_back(std::move(look));
        return indices_[std::move(key)] = static_cast<std::int32_t>(looks_.size()) - 1;
    }

    bool has_pictures_ = false;
    std::vector<Look> looks_{{}, {.shape = Shape::block, .colour = "wall", .sign = '?'}};
    std::map<std::string, std::int32_t> indices_;
};

} // namespace

std::unique_ptr<Illustrator> make_illustrator() { return std::make_unique<RefereeIllustrator>(); }

} // namespace worlds::referee
