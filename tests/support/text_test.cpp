#include "protocol/lines.hpp"
#include "support/text.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

using namespace protocol;
using namespace support;
using Strings = std::vector<std::string>;

BOOST_AUTO_TEST_SUITE(text)

BOOST_AUTO_TEST_CASE(invalid_utf8_is_replaced_and_the_text_around_it_is_kept) {
    BOOST_TEST(valid_utf8("é→😀") == "é→😀");
    BOOST_TEST(valid_utf8("a\xffz") == "a\ufffdz");
    BOOST_TEST(valid_utf8("caf\xe9 noir") == "caf\ufffd noir");
    BOOST_TEST(valid_utf8("\xe2\x86\nz") == "\ufffd\ufffd\nz");
    BOOST_TEST(valid_utf8("a\xf0z") == "a\ufffdz");
    BOOST_TEST(valid_utf8("\xed\xa0\x80") == "\ufffd\ufffd\ufffd");
}

BOOST_AUTO_TEST_CASE(what_a_terminal_would_obey_is_spelled_out) {
    BOOST_TEST(printable("\x1b[2J\t\r\n\x7f\u009b") == "\\x1b[2J \\x0d\\x0a\\x7f\\x9b");
    BOOST_TEST(printable(encode_utf8(std::u32string(1, 0x202e))) == "\\u202e");
    BOOST_TEST(printable_lines("a\r\n\nb\a") == "a\n\nb\\x07");
}

BOOST_AUTO_TEST_CASE(any_bytes_become_printable_text) {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        std::string bytes(random() % 20, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
        const std::string shown = printable(bytes);
        BOOST_REQUIRE_EQUAL(valid_utf8(shown), shown);
        BOOST_REQUIRE(std::ranges::none_of(shown, [](unsigned char c) { return c < ' '; }));
        for (const char c : bytes) BOOST_REQUIRE(c < '!' || c > '~' || shown.find(c) != std::string::npos);
    }
}

BOOST_AUTO_TEST_CASE(an_excerpt_ends_between_characters) {
    BOOST_TEST(excerpt("abc", 3) == "abc");
    BOOST_TEST(excerpt("abcd", 3) == "abc...");
    BOOST_TEST(excerpt("a→b", 3) == "a...");
}

BOOST_AUTO_TEST_CASE(a_number_is_the_whole_text) {
    BOOST_CHECK(parse_number<int>("+7") == 7);
    BOOST_CHECK(parse_number<int>("-7") == -7);
    for (const char* bad : {"", "+", "+-1", "++1", " 1", "1 ", "1.0", "0x1", "2147483648"})
        BOOST_TEST(!parse_number<int>(bad), bad);
    std::string longest;
    append_number(longest, std::numeric_limits<long long>::min());
    BOOST_TEST(longest == "-9223372036854775808");
}

BOOST_AUTO_TEST_CASE(a_final_separator_starts_no_new_piece) {
    BOOST_CHECK(std::ranges::equal(split("a,,b,", ','), Strings{"a", "", "b"}));
    BOOST_TEST(split("", ',').empty());
}

BOOST_AUTO_TEST_CASE(only_a_close_name_is_suggested) {
    const Strings valid{"side", "fill"};
    BOOST_TEST(unknown_name("key", "SIED", valid) == "unknown key 'SIED'; did you mean 'side'? Valid: side, fill");
    BOOST_TEST(unknown_name("key", "gravity", valid) == "unknown key 'gravity'. Valid: side, fill");
}

BOOST_AUTO_TEST_CASE(a_stream_gives_the_same_lines_however_it_is_split) {
    const std::string_view stream = "one\r\n\ntwo\rthree\n\r\nlast";
    for (std::size_t size = 1; size <= stream.size(); ++size) {
        LineBuffer buffer;
        Strings lines;
        for (std::size_t at = 0; at < stream.size(); at += size) {
            buffer.append(stream.substr(at, size));
            while (const auto line = buffer.next()) lines.emplace_back(*line);
        }
        BOOST_TEST(lines == (Strings{"one", "", "two\rthree", ""}));
        buffer.finish();
        BOOST_CHECK(buffer.next() == "last");
        buffer.finish();
        BOOST_TEST(!buffer.next());
    }
}

BOOST_AUTO_TEST_CASE(a_list_of_lines_keeps_empty_ones) {
    Lines lines;
    for (const char* line : {"ab", "", "c"}) lines.push_back(line);
    BOOST_TEST(lines.size() == 3U);
    BOOST_CHECK(lines[0] == "ab" && lines[1].empty() && lines[2] == "c");
}

BOOST_AUTO_TEST_SUITE_END()
