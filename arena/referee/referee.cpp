#include "arena/referee/referee.hpp"

#include "arena/match/result_json.hpp"
#include "arena/referee/brutaltester_referee.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "worlds/referee/world.hpp"

#include <algorithm>

namespace arena {
namespace {

class JsonLinesReferee final : public Referee {
public:
    JsonLinesReferee(const Match& match, Answerer& bots, const RefereeProcess::Options& options)
        : Referee(match, bots, options), turn_timeout_(options.turn_timeout) {
        if (options.records) record_folder_.emplace(std::filesystem::absolute(std::filesystem::temp_directory_path()));
    }

    std::string record() const override {
        constexpr std::size_t max_record_bytes = 256 << 20;
        std::error_code missing;
        if (!record_folder_ || std::filesystem::file_size(record_file(), missing) > max_record_bytes) return {};
        return support::read_start_of(record_file(), max_record_bytes);
    }

private:
    std::string record_file() const { return record_folder_.value().path() / "record"; }

    std::string open() override {
        const worlds::Setup& setup = match_->setup();
        json::object opening{{"seed", setup.seed},
                             {"players", setup.names.size()},
                             {"turn_limit", setup.turn_limit.value_or(worlds::max_turn_limit)},
                             {"settings", to_json(setup.settings)},
                             {"timeout_ms", turn_timeout_ / std::chrono::milliseconds(1)},
                             {"watched", watched_}};
        if (record_folder_) opening["record"] = record_file();
        process_.send(json::to_text(opening) + '\n');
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
                append_answer(exchange, static_cast<SeatId>(seat));
        }
        process_.send(text_ += "]}\n");
        return next_message();
    }

    void append_answer(const Exchange& exchange, SeatId seat) {
        const worlds::Reply& reply = exchange.replies[seat];
        text_ += reply.attendance == Attendance::answered ? R"({"status":"answered","lines":[)"
                 : reply.attendance == Attendance::gone   ? R"({"status":"gone","lines":[)"
                                                          : R"({"status":"late","lines":[)";
        for (std::size_t line = 0; line < reply.lines.size(); ++line) {
            if (line > 0) text_ += ',';
            json::append_string(text_, reply.lines[line]);
        }
        text_ += ']';
        if (!match_->rules().time_bank_setting.empty()) append_account(exchange, seat);
        text_ += '}';
    }

    /// The arena keeps the time bank, but the referee tells the bots of it, and judges an overdraft.
    void append_account(const Exchange& exchange, SeatId seat) {
        const std::chrono::duration<double, std::milli> elapsed = exchange.deliveries[seat].elapsed;
        if (turn_timeout_.count() > 0) text_ += fmt::format(R"(,"ms":{:.3f})", elapsed.count());
        const auto fault = std::ranges::find(exchange.faults, seat, &worlds::Departure::seat);
        if (fault != exchange.faults.end()) text_ += fmt::format(R"(,"fault":"{}")", name_of(fault->status));
    }

    std::string next_message() {
        process_.start_waiting();
        std::string line;
        while (support::trim(line).empty()) line = process_.next_line();
        return line;
    }

    void close() override {
        if (dynamic_cast<const worlds::referee::World&>(match_->world()).referee_plays_again())
            process_.keep();
        else
            process_.let_exit();
    }

    Duration turn_timeout_;
    std::optional<support::ScratchFolder> record_folder_;
    std::string text_;
};

} // namespace

std::unique_ptr<Referee> Referee::start(const Match& match, Answerer& bots, const RefereeProcess::Options& options) {
    if (match.rules().game_file->protocol == worlds::referee::Protocol::arena)
        return std::make_unique<JsonLinesReferee>(match, bots, options);
    return std::make_unique<BrutaltesterReferee>(match, bots, options);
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
