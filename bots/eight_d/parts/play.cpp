#include "bots/eight_d/parts/member.hpp"
#include "bots/params.hpp"

#include <iostream>

namespace bots::eight_d {

void play(const MakeMember& make, std::istream& input, std::ostream& output) {
    const Rules rules = Rules::from_environment();
    Reader reader;
    const std::unique_ptr<Member> member = make({&rules, &reader.seen(), mix(seed_from_environment(), 0)});
    for (std::string_view shown; reader.read(input); shown = member->activity()) {
        const std::string command = wire::format_command(member->answer());
        if (member->activity() != shown) std::cerr << std::string(member->activity()) + '\n';
        output << command << '\n' << std::flush;
    }
}

} // namespace bots::eight_d
