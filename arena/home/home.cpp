#include "arena/home/home.hpp"

#include "arena/home/details.hpp"
#include "arena/home/finder.hpp"
#include "arena/home/foreground.hpp"
#include "arena/home/menus.hpp"
#include "arena/process/launch.hpp"
#include "arena/process/signals.hpp"
#include "support/paths.hpp"
#include "tui/home/home_page.hpp"
#include "tui/terminal/display.hpp"

#include <unistd.h>

#include <bit>

namespace arena::home {
namespace {

using SharedCatalog = std::shared_ptr<const tui::home::Catalog>;

/// Most folders are searched in one, before the screen opens.
constexpr std::chrono::milliseconds search_slice{50};

std::string folder_title() {
    const std::filesystem::path folder = support::plain_path(".");
    const std::filesystem::path home = support::home_folder();
    if (home.empty() || home == "/" || !support::lies_within(folder, home)) return folder;
    return folder == home ? "~" : "~" / folder.lexically_relative(home);
}

/// One stay on the screen, up to an action. The lists are searched afresh for each.
class Visit {
public:
    /// The `earlier` lists stand until the new ones are whole, so that no cursor loses its item meanwhile.
    explicit Visit(SharedCatalog earlier) : catalog_(std::move(earlier)), shows_part_(catalog_ == nullptr) { search(); }

    const SharedCatalog& catalog() const { return catalog_; }

    void show(tui::home::HomePage& page) {
        page.show(catalog_, {});
        tui::Display display(page, stop_descriptor());
        tui::home::Details details;
        for (tui::Controls controls; !(controls = display.controls()).quit && stop_signal() == 0;) {
            const bool has_moved = controls.answer != details.subject;
            if (has_moved) details = {controls.answer, details_of(tui::home::choice_of(controls.answer, *catalog_))};
            if (has_moved || search())
                display.post([&page, catalog = catalog_, details] { page.show(catalog, details); });
            else if (finder_.is_done())
                display.wait();
        }
    }

private:
    /// Returns whether there are new lists. They come ever more seldom, since each is a copy of all.
    bool search() {
        if (finder_.is_done()) return false;
        finder_.search_until(Finder::Clock::now() + search_slice);
        if (!finder_.is_done() && !(shows_part_ && std::has_single_bit(++slices_))) return false;
        catalog_ = std::make_shared<const tui::home::Catalog>(finder_.catalog());
        return true;
    }

    Finder finder_;
    SharedCatalog catalog_;
    bool shows_part_;
    unsigned slices_ = 0;
};

} // namespace

bool is_available() { return isatty(STDIN_FILENO) != 0 && tui::Screen::available(); }

void show() {
    catch_signals();
    own_binary(); // Before a rebuild can replace it.
    std::optional<Visit> visit(std::in_place, nullptr);
    tui::home::HomePage page(folder_title(), visit->catalog(), menu_of);
    while (true) {
        visit->show(page);
        throw_if_interrupted();
        if (!page.chosen()) return;
        page.resume(run_in_foreground(*page.chosen()));
        throw_if_interrupted();
        visit.emplace(SharedCatalog(visit->catalog()));
    }
}

} // namespace arena::home
