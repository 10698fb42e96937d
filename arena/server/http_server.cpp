#include "arena/server/http.hpp"

#include "arena/process/signals.hpp"
#include "support/bad_input.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

#include <utility> // Asio needs it first.

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include <algorithm>
#include <array>
#include <list>

namespace arena {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::use_awaitable;
using asio::ip::tcp;
using std::chrono::seconds;

constexpr std::size_t max_connections = 900;
constexpr std::size_t max_jobs_in_a_lane = 256;
constexpr std::size_t piece_bytes = 64 << 10;
constexpr seconds time_for_a_header{20};
constexpr seconds time_for_an_upload{600};
constexpr seconds time_to_hear_a_refusal{5};
constexpr std::size_t slowest_bytes_a_second = 20'000;

struct Lane {
    asio::thread_pool thread{1};
    std::shared_ptr<void> ticket = std::make_shared<char>(); ///< Each job holds a copy.
};

asio::awaitable<HttpAnswer> answer_of(const HttpJob& job) { co_return job.make(); }

class Connection {
public:
    /// The one that has waited longest for its client comes first.
    using All = std::list<Connection*>;

    Connection(tcp::socket socket, All& all, std::array<Lane, 3>& lanes)
        : stream_(std::move(socket)), all_(&all), place_(all.insert(all.end(), this)), lanes_(&lanes) {}
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { all_->erase(place_); }

    bool can_be_dropped() const { return !is_receiving_ && stream_.socket().is_open(); }
    void drop() { stream_.close(); }

    /// Returns whether another request may follow. Throws if the client is gone, too slow, or does not speak HTTP.
    asio::awaitable<bool> answer_request(const HttpHandler& handler) {
        Parser parser;
        parser.body_limit(UINT64_MAX); // The receiver has the limit.
        stream_.expires_after(time_for_a_header);
        co_await http::async_read_header(stream_, buffer_, parser, use_awaitable);
        all_->splice(all_->end(), *all_, place_);
        const auto& header = parser.get();
        const bool is_head = header.method() == http::verb::head;
        HttpRequest request{is_head ? "GET" : std::string(header.method_string()), std::string(header.target())};
        if (parser.content_length()) request.length = *parser.content_length();

        HttpAnswer answer;
        try {
            HttpReaction reaction = handler(request);
            if (const auto* receiver = std::get_if<HttpReceiver>(&reaction))
                answer = co_await receive(parser, *receiver);
            else if (const auto* job = std::get_if<HttpJob>(&reaction))
                answer = co_await run(*job);
            else
                answer = std::get<HttpAnswer>(std::move(reaction));
        } catch (const boost::system::system_error&) {
            throw;
        } catch (const std::exception& error) { // Its text may hold the host's paths.
            support::complain(fmt::format("warning: a request failed: {}", error.what()));
            answer = HttpAnswer::saying(500, "The server could not do that. Its host has been told why.");
        }
        is_receiving_ = false;
        if (!answer.tag.empty() && header[http::field::if_none_match].find(answer.tag) != std::string::npos)
            answer.status = 304;
        const bool goes_on = parser.is_done() && header.keep_alive();
        co_await send(answer, !is_head && answer.status != 304, goes_on);
        if (!parser.is_done()) co_await discard_input();
        co_return goes_on;
    }

private:
    using Parser = http::request_parser<http::buffer_body>;

    asio::awaitable<HttpAnswer> run(const HttpJob& job) {
        Lane& lane = lanes_->at(static_cast<std::size_t>(job.lane));
        if (std::cmp_greater(lane.ticket.use_count(), max_jobs_in_a_lane))
            co_return HttpAnswer::saying(503, "The server is busy. Try again.");
        const std::shared_ptr<void> ticket = lane.ticket;
        co_return co_await asio::co_spawn(lane.thread, answer_of(job), use_awaitable);
    }

    asio::awaitable<HttpAnswer> receive(Parser& parser, const HttpReceiver& receiver) {
        is_receiving_ = true;
        stream_.expires_after(time_for_an_upload);
        const std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
        if (beast::iequals(parser.get()[http::field::expect], "100-continue"))
            co_await asio::async_write(stream_, asio::buffer(go_on), use_awaitable);
        buffer_.reserve(piece_bytes);
        std::string piece(piece_bytes, '\0');
        while (!parser.is_done()) {
            http::buffer_body::value_type& room = parser.get().body();
            room.data = piece.data();
            room.size = piece.size();
            co_await http::async_read_some(stream_, buffer_, parser, use_awaitable);
            std::optional<HttpAnswer> refusal = receiver.take({piece.data(), piece.size() - room.size});
            if (refusal) co_return *refusal;
        }
        co_return co_await run(receiver.finish);
    }

    asio::awaitable<void> send(const HttpAnswer& answer, bool with_body, bool goes_on) {
        // An entrant's address is their key, so no other site may be told it or frame it, and no proxy may keep it.
        std::string head = fmt::format(
            "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n"
            "Cache-Control: private, no-cache\r\nReferrer-Policy: no-referrer\r\nX-Content-Type-Options: nosniff\r\n"
            "Content-Security-Policy: frame-ancestors 'none'\r\n",
            answer.status, std::string(http::obsolete_reason(http::int_to_status(answer.status))), answer.type,
            answer.body->size(), goes_on ? "keep-alive" : "close");
        if (!answer.tag.empty()) head += fmt::format("ETag: \"{}\"\r\n", answer.tag);
        for (const auto& [name, value] : answer.headers) head += fmt::format("{}: {}\r\n", name, value);
        head += "\r\n";
        const std::array<asio::const_buffer, 2> all{asio::buffer(head),
                                                    asio::buffer(*answer.body, with_body ? SIZE_MAX : 0)};
        stream_.expires_after(time_for_a_header + seconds(answer.body->size() / slowest_bytes_a_second));
        co_await asio::async_write(stream_, all, use_awaitable);
    }

    /// To close a socket with unread input would reset it, and the client might never see the answer.
    asio::awaitable<void> discard_input() {
        stream_.socket().shutdown(tcp::socket::shutdown_send);
        stream_.expires_after(time_to_hear_a_refusal);
        buffer_.clear();
        while (true) co_await stream_.async_read_some(buffer_.prepare(piece_bytes), use_awaitable);
    }

    beast::tcp_stream stream_;
    beast::flat_buffer buffer_{piece_bytes};
    All* all_;
    All::iterator place_;
    std::array<Lane, 3>* lanes_;
    bool is_receiving_ = false;
};

asio::awaitable<void> converse(std::unique_ptr<Connection> connection, const HttpHandler& handler) {
    for (bool goes_on = true; goes_on;) goes_on = co_await connection->answer_request(handler);
}

} // namespace

Listener listen_on(const std::string& where) {
    const std::size_t colon = where.rfind(':');
    std::string host = colon == std::string::npos ? "127.0.0.1" : where.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    boost::system::error_code error;
    const asio::ip::address address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
    const std::optional<std::uint16_t> port = support::parse_number<std::uint16_t>(where.substr(colon + 1));
    if (error || !port)
        throw support::BadInput("--serve takes a port, or an IP address and a port as in 0.0.0.0:8080, not '{}'",
                                support::excerpt(where));
    try {
        asio::io_context context;
        tcp::acceptor acceptor(context, {address, *port});
        std::string url =
            fmt::format("http://{}:{}/", address.is_v6() ? '[' + address.to_string() + ']' : address.to_string(),
                        acceptor.local_endpoint().port());
        return {support::Descriptor(acceptor.release()), std::move(url)};
    } catch (const boost::system::system_error& failure) {
        throw support::BadInput("cannot listen on {}: {}", where, failure.code().message());
    }
}

void serve_http(int socket, const HttpHandler& handler) {
    Connection::All connections;
    asio::io_context context;
    std::array<Lane, 3> lanes;
    tcp::acceptor acceptor(context, tcp::v6(), socket); // The protocol only sizes the addresses, which are not used.
    const std::function<void()> accept = [&] {
        acceptor.async_accept([&](const boost::system::error_code& error, tcp::socket client) {
            // Clients that say nothing must not keep the others out.
            if (error || connections.size() >= max_connections)
                if (const auto idle = std::ranges::find_if(connections, &Connection::can_be_dropped);
                    idle != connections.end())
                    (*idle)->drop();
            if (!error)
                asio::co_spawn(context,
                               converse(std::make_unique<Connection>(std::move(client), connections, lanes), handler),
                               asio::detached);
            accept();
        });
    };
    accept();
    asio::posix::stream_descriptor stop(context, dup(stop_descriptor()));
    stop.async_wait(asio::posix::descriptor_base::wait_read, [&](const auto& /*error*/) { context.stop(); });
    context.run();
}

} // namespace arena
