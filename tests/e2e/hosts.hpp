#pragma once

#include "tests/e2e/leagues.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

/// What the tests of hosting share. The league is in the folder `l`.
namespace testing {

/// All that the files in a folder hold, with the packed data of pages unpacked.
inline std::string unpacked_text_in(const std::string& folder) {
    const Finished finished = run({"python3", "-c", R"(
import base64, pathlib, re, sys, zlib
text = b"".join(bytes(file) + file.read_bytes() for file in pathlib.Path(sys.argv[1]).rglob("*") if file.is_file())
parts = re.findall(rb'<script type="text/plain"[^>]*>([^<]*)<', text)
assert parts
sys.stdout.buffer.write(re.sub(rb"base64,[^\"]*", b"", text) + b"".join(zlib.decompress(base64.b64decode(part)) for part in parts)))",
                                   folder});
    BOOST_TEST_REQUIRE(finished.code == 0, finished.err);
    return finished.out;
}

/// Returns the path of the entrant's page.
inline std::string invite(const std::string& name) {
    const std::string line = done({"invite", "l", name});
    BOOST_TEST_REQUIRE(line.starts_with(name + "\t/u/"));
    return line.substr(name.size() + 1, line.size() - name.size() - 2);
}

/// `league run --serve` on a free port of the loopback.
class Served {
public:
    struct Answer {
        int status = 0;
        std::string head;
        std::string body;
    };

    explicit Served(const std::string& games = "6")
        : arena_({"sh", "-c", R"(TMPDIR=$PWD exec "$@" 2>server.err)", "sh", ARENA_BINARY, "league", "run", "l",
                  "--serve", "0", "--games", games, "--no-tui"}) {
        BOOST_TEST_REQUIRE(eventually([] { return contains(read_file("server.err"), "\n"); }));
        const std::string said = read_file("server.err");
        BOOST_TEST_REQUIRE(said.starts_with("arena: serving l at http://127.0.0.1:"), said);
        port_ = std::stoi(said.substr(said.find("1:") + 2));
    }
    Served(const Served&) = delete;
    Served& operator=(const Served&) = delete;
    ~Served() {
        if (!has_stopped_) stop(SIGTERM);
    }

    void stop(int signal) {
        has_stopped_ = true;
        kill(arena_.pid(), signal);
        BOOST_TEST(arena_.wait().code == 128 + signal, read_file("server.err"));
        std::filesystem::remove("server.err");
    }
    std::string url(const std::string& path) const { return fmt::format("http://127.0.0.1:{}{}", port_, path); }

    /// Sends the bytes as they are, and reads until the server closes. The status is 0 if it says nothing.
    Answer exchange(const std::string& bytes) const {
        const int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port_)), {htonl(INADDR_LOOPBACK)}};
        std::string text;
        if (connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
            send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
            std::string piece(1 << 16, '\0');
            for (ssize_t size = 0; (size = read(socket, piece.data(), piece.size())) > 0;) text.append(piece, 0, size);
        }
        close(socket);
        if (text.empty()) return {};
        const std::size_t end = text.find("\r\n\r\n") + 4;
        return {std::stoi(text.substr(9)), text.substr(0, end), text.substr(end)};
    }
    Answer ask(const std::string& request, const std::string& headers = {}, const std::string& body = {}) const {
        return exchange(
            fmt::format("{} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{}\r\n{}", request, headers, body));
    }
    Answer get(const std::string& path) const { return ask("GET " + path); }
    Answer put(const std::string& path, const std::string& body) const {
        return ask("PUT " + path, fmt::format("Content-Length: {}\r\n", body.size()), body);
    }

    bool has_played(const std::string& name) const {
        const boost::json::value standings = boost::json::parse(get("/standings.json").body);
        return std::ranges::any_of(standings.at("standings").as_array(), [&](const boost::json::value& row) {
            return text_at(row, "/name") == name && number_at(row, "/games") > 0;
        });
    }

    /// Stores the page at `top` and all the pages that it lists, as `wget -r` would.
    void mirror(const std::string& top, const std::string& folder) const {
        write_file(folder + "/index.html", get(top).body);
        const std::string text = unpacked_text_in(folder);
        for (std::size_t at = 0; (at = text.find(R"("page":")", at)) != std::string::npos;) {
            at += 8;
            const std::string page = text.substr(at, text.find('"', at) - at);
            if (page.starts_with("..")) continue;
            const Answer answer = get(top + page);
            BOOST_TEST(answer.status == 200, page);
            write_file(folder + '/' + page, answer.body);
        }
    }

private:
    Running arena_;
    int port_ = 0;
    bool has_stopped_ = false;
};

} // namespace testing
