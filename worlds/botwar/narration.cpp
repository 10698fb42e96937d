#include "support/text.hpp"
#include "worlds/botwar/world.hpp"

namespace worlds::botwar {

void World::gain(Bot& bot, Energy amount, Figure source, ExchangeReport& report) {
    bot.energy += amount;
    players_[bot.player].counts.add(source, amount);
    if (amount == 0 || !report.narrating()) return;
    // One step's figures on one cell would hide each other, so they add up.
    for (auto mark = decorations_.rbegin(); mark != decorations_.rend() && mark->made == time(); ++mark) {
        if (mark->kind != Decoration::Kind::energy || mark->at != bot.at || mark->player != bot.player) continue;
        mark->amount += amount;
        return;
    }
    decorate(bot, {.kind = Decoration::Kind::energy, .at = bot.at, .amount = amount}, report);
}

void World::decorate(const Bot& bot, Decoration decoration, const ExchangeReport& report) {
    if (!report.narrating()) return;
    decoration.player = bot.player;
    decoration.made = time();
    (decoration.kind == Decoration::Kind::blast ? blasts_ : decorations_).push_back(std::move(decoration));
}

/// A bot never learns where it is, so it counts from its master.
std::optional<Coordinates> World::take_cell(SeatId seat, std::string_view& words) const {
    const std::optional<Coordinates> way = worlds::World::take_cell(seat, words);
    if (!way) return std::nullopt;
    const Position at =
        board_.wrapped(bots_[seat].at + Offset{(*way)[0] % board_.width(), (*way)[1] % board_.height()});
    return Coordinates::of(at.x, at.y);
}

void World::expire_decorations() {
    const auto expire = [&](std::deque<Decoration>& all, int lifetime) {
        while (!all.empty() && all.front().made + lifetime <= time()) all.pop_front();
    };
    expire(blasts_, Decoration::blast_lifetime);
    expire(decorations_, Decoration::lifetime);
}

void World::tell(std::string_view kind, Weight weight, const Bot& bot, std::string_view deed, Energy amount,
                 ExchangeReport& report, const Bot* other) const {
    const auto party_of = [&](const Bot& named) {
        constexpr std::size_t max_name_length = 24;
        const std::string& player = bots_[named.player].name;
        return Party{named.player, named.id,
                     named.is_master() ? player : player + '/' + support::excerpt(named.name, max_name_length)};
    };
    report.tell([&] {
        return Event{.kind = kind,
                     .weight = weight,
                     .subject = party_of(bot),
                     .deed = std::string(deed),
                     .object = other == nullptr ? Party{} : party_of(*other),
                     .rest = amount == 0 ? "" : fmt::format("({:+})", amount),
                     .facts = {{"bot", bot.id}, {"energy", amount}},
                     .at = Coordinates::of(bot.at.x, bot.at.y)};
    });
}

} // namespace worlds::botwar
