#include "bots/eight_d/champion/book.hpp"

#include "bots/eight_d/champion/chances.hpp"

namespace bots::eight_d {

Rows<5> Book::facts(int slot, const Tactic& before, int tactic) {
    const Tactic& next = tactics[tactic];
    const Fact<Timetable::slots> when{slot};
    const bool has_posts = next.motion != Tactic::Motion::free && before.motion != Tactic::Motion::free;
    const Change change = before.within(Timetable::open_axes_in(slot)) == next ? no_change
                          : has_posts && before.shape == next.shape            ? same_shape
                                                                               : new_shape;
    return rows_of<rows>(when * Fact<changes>{change},
                         Fact<Timetable::stages>{slot / Timetable::slots_per_stage} * Fact<tactic_count>{tactic},
                         when * Fact<Tactic::shape_count>{static_cast<int>(next.shape)},
                         when * Fact<Tactic::motion_count>{static_cast<int>(next.motion)},
                         when * yes_no(next.motion == Tactic::Motion::still) * up_to<4>(next.reach));
}

Timetable Book::draw(std::uint64_t key) const {
    Timetable timetable;
    Tactic before;
    for (int slot = 0; slot < Timetable::slots; ++slot) {
        std::array<float, tactic_count> chances{};
        for (int tactic = 0; tactic < tactic_count; ++tactic) {
            if (tactics[tactic].axes() > Timetable::open_axes_in(slot)) chances[tactic] = -1e6F;
            for (const int row : facts(slot, before, tactic)) chances[tactic] += ratings[row];
        }
        make_chances(chances);
        before = timetable.tactics[slot] = tactics[draw_index(chances, mix(key, slot))];
    }
    for (int stage = 0; stage < Timetable::stages; ++stage)
        timetable.warnings[stage] = 3 + static_cast<int>(mix(~key, stage) % 16);
    return timetable;
}

Timetable with_surprise(Timetable timetable, std::uint64_t key) {
    const std::uint64_t bits = mix(key, Timetable::slots);
    if (bits % 10 >= 3) return timetable;
    const int first_axes = bits % 10 == 0 ? 5 : 4;
    const int first = (axis_count - first_axes) * Timetable::slots_per_stage + static_cast<int>(bits >> 63);
    for (int slot = first; Timetable::open_axes_in(slot) >= 4; ++slot)
        timetable.tactics[slot] = {Tactic::Motion::sweep, Tactic::Shape::ring, Timetable::open_axes_in(slot) - 2};
    return timetable;
}

} // namespace bots::eight_d
