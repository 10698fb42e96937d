// The files of a bot of behaviours, with a form feed between them. A bot that loads plays a short match.

#include "arena/games/games.hpp"
#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/loader.hpp"
#include "harness.hpp"
#include "support/bad_input.hpp"
#include "support/text.hpp"

#include <sstream>

namespace {

namespace behaviours = bots::behaviours;

/// The input of the first seat. Whenever the bot has read all of it, the world moves on by what the bot has answered.
class Wire final : public std::streambuf {
public:
    Wire(const worlds::Rules& rules, std::ostringstream& answers) : answers_(answers) {
        worlds::Setup setup = fuzz::setup_of(rules, "width=40,height=40", 30);
        setup.names.resize(1);
        world_ = rules.create(setup);
    }

private:
    int_type underflow() override {
        for (text_.clear(); text_.empty();) {
            if (offer_) resolve();
            if (world_->progress().phase == worlds::Phase::over) return traits_type::eof();
            world_->offer({&offer_.emplace(), 1});
            text_ = offer_->notices + offer_->requests;
        }
        setg(text_.data(), text_.data(), text_.data() + text_.size());
        return traits_type::to_int_type(text_[0]);
    }

    void resolve() {
        const std::string text = std::exchange(answers_, {}).str();
        worlds::Reply reply;
        for (const std::string_view line : support::split(text, '\n')) reply.lines.push_back(line);
        fuzz::require(reply.lines.size() == offer_->answers_owed, "a bot answers each request with one line");
        worlds::ExchangeReport report(1);
        world_->resolve({&reply, 1}, report);
        offer_.reset();
    }

    std::ostringstream& answers_;
    std::unique_ptr<worlds::World> world_;
    std::optional<worlds::Offer> offer_;
    std::string text_;
};

} // namespace

void fuzz::take(std::string_view input) {
    behaviours::Sources sources;
    for (const auto& [suffix, source] : behaviours::source_kinds)
        sources.*source = {"file" + std::string(suffix), std::string(support::take_until(input, '\f'))};
    for (const arena::Game& game : arena::games()) {
        const behaviours::Adapter* adapter = game.bots.behaviours;
        if (adapter == nullptr) continue;
        behaviours::Definition definition;
        try {
            definition = behaviours::load_definition(sources, adapter->vocabulary);
        } catch (const support::BadInput& error) {
            require(std::string_view(error.what()).starts_with("file."), "an error names the file");
            continue;
        }
        std::ostringstream answers;
        std::ostringstream log;
        Wire wire(game.rules, answers);
        std::istream messages(&wire);
        messages.exceptions(std::ios::badbit);
        adapter->play(definition, 1, {messages, answers, log});
    }
}
