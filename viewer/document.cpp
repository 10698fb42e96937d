#include "viewer/document.hpp"

#include "support/base64.hpp"
#include "support/text.hpp"
#include "viewer/embedded.hpp"
#include "worlds/hash.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <stdexcept>

namespace viewer {
namespace {

std::string as_html_text(std::string_view bytes) {
    std::string text;
    for (const char each : support::printable(bytes))
        text += each == '<' ? "&lt;" : each == '&' ? "&amp;" : std::string{each};
    return text;
}

} // namespace

std::string packed(std::string_view text) {
    uLongf size = compressBound(text.size());
    std::string bytes(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
                 text.size()) != Z_OK)
        throw std::bad_alloc();
    return support::base64({bytes.data(), size});
}

std::string document(std::string_view folder, std::string_view title, std::string_view data,
                     std::span<const std::string> parts, bool is_live) {
    std::string styles;
    std::string markup;
    std::string modules;
    for (const std::string_view source : {std::string_view("common"), folder})
        for (const auto& [path, content] : embedded_files()) {
            if (!path.starts_with(fmt::format("web/{}/", source))) continue;
            if (path.ends_with(".css")) styles += content;
            if (path.ends_with(".html")) markup += content;
            // An import map lets the modules import each other by their paths, though none is a file.
            if (path.ends_with(".js"))
                modules += fmt::format("{}\n\"{}\": \"data:text/javascript;base64,{}\"", modules.empty() ? "" : ",",
                                       path, support::base64(fmt::format("{}//# sourceURL={}", content, path)));
        }
    // All that a bot or a user wrote is in base64, but for the title, so none of it can be taken for markup.
    // A download may stop anywhere, so the page says that it did, until web/common/data.js takes that back. The words
    // are a style, since that can come first: any markup would end the head, where the policy must be.
    std::string page = fmt::format(R"({0}<html lang="en">
<style class="unread">html::before{{content:"This page was cut short, or is still loading."}}</style>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:{1}">
<link rel="icon" href="data:,">
<title>{2}</title>
<body>
<h1 class="unread">{2}</h1>
<noscript><style>html::before{{content:"This page needs JavaScript."}}</style></noscript>
<style>
{3}</style>
{6}<script type="importmap">{{"imports": {{{4}}}}}</script>
<script type="module">import "web/{5}/main.js";</script>
<script type="text/plain" id="data">{7}</script>
)",
                                   page_start, is_live ? "; connect-src 'self'" : "", as_html_text(title), styles,
                                   modules, folder, markup, packed(data));
    for (const std::string& part : parts)
        page.append(R"(<script type="text/plain" class="part">)").append(part).append("</script>\n");
    return page;
}

std::uint64_t hash_of_scripts() {
    worlds::Hash hash;
    for (const EmbeddedFile& file : embedded_files()) hash.add_text(file.content);
    return hash.value();
}

} // namespace viewer
