#include "arena/referee/referee.hpp"

#include "arena/match/result_json.hpp"
#include "arena/referee/old_referee.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace arena {
namespace {

class JsonLinesReferee final : public Referee {
public:
    JsonLinesReferee(const Match& match, Answerer& bots, const RefereeProcess::Options& options)
        : Referee(match, bots, options) {}

private:
    std::string open() override {
        const worlds::Setup& setup = match_->setup();
        process_.send(json::to_text(json::object{{"seed", setup.seed},
                                                 {"players", setup.names.size()},
                                                 {"turn_limit", setup.turn_limit.value_or(worlds::max_turn_limit)},
                                                 {"settings", to_json(setup.settings)}}) +
                      '\n');
        return next_message();
    }

    /// It is written for every turn, so it builds no JSON value.
    std::string pass_on(const Exchange& exchange, bool last) override {
        text_ = "{\"turn\":";
        support::append_number(text_, exchange.turn);
        text_ += last ? R"(,"last":true,"answers":[)" : R"(,"last":false,"answers":[)";
        for (std::size_t seat = 0; seat < exchange.replies.size(); ++seat) {
            if (seat > 0) text_ += ',';
            if (exchange.offers[seat].answers_owed == 0)
                text_ += "null";
            else
                append_answer(exchange.replies[seat]);
        }
        process_.send(text_ += "]}\n");
        return next_message();
    }

    void append_answer(const worlds::Reply& reply) {
        text_ += reply.attendance == Attendance::answered ? R"({"status":"answered","lines":[)"
                 : reply.attendance == Attendance::gone   ? R"({"status":"gone","lines":[)"
                                                          : R"({"status":"late","lines":[)";
        for (std::size_t line = 0; line < reply.lines.size(); ++line) {
            if (line > 0) text_ += ',';
            json::append_string(text_, reply.lines[line]);
        }
        text_ += "]}";
    }

    std::string next_message() {
        process_.start_waiting();
        std::string line;
        while (support::trim(line).empty()) line = process_.next_line();
        return line;
    }

    void close() override { process_.let_exit(); }

    std::string text_;
};

} // namespace

std::unique_ptr<Referee> Referee::start(const Match& match, Answerer& bots, const RefereeProcess::Options& options) {
    if (match.rules().game_file->protocol == worlds::referee::Protocol::arena)
        return std::make_unique<JsonLinesReferee>(match, bots, options);
    return std::make_unique<OldReferee>(match, bots, options);
}

void Referee::answer(Exchange& exchange) {
    bots_->answer(exchange);
    if (exchange.phase == Phase::opening)
        exchange.referee_message = open();
    else if (exchange.phase == Phase::turn)
        exchange.referee_message =
            pass_on(exchange, exchange.turn >= match_->setup().turn_limit.value_or(worlds::max_turn_limit));
    else
        close();
}

} // namespace arena
