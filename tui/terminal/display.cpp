#include "tui/terminal/display.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <span>
#include <utility>

namespace tui {
namespace {

constexpr std::chrono::milliseconds patience_with_terminal{300};
constexpr std::chrono::seconds patience_with_machine{10};

/// Whether one of the descriptors is ready. A signal cuts the sleep short.
bool sleep_on(std::span<pollfd> watched, std::optional<Display::Clock::time_point> deadline) {
    using namespace std::chrono;
    if (!deadline) return ppoll(watched.data(), watched.size(), nullptr, nullptr) > 0;
    const nanoseconds left = std::max(nanoseconds(*deadline - Display::Clock::now()), 0ns);
    const timespec timeout{left / 1s, (left % 1s).count()};
    return ppoll(watched.data(), watched.size(), &timeout, nullptr) > 0;
}

} // namespace

Display::Display(Page& page, int stop_descriptor) : stop_descriptor_(stop_descriptor), page_(&page) {
    if (screen_.keyboard() < 0) page_->lose_keyboard();
    if (screen_.keyboard() >= 0 && page_->takes_mouse()) screen_.take_mouse();
    publish_controls();
    thread_ = std::thread([this] {
        try {
            run();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = std::current_exception();
            controls_wakeup_.wake();
        }
        screen_.leave();
        exited_wakeup_.wake();
    });
}

Display::~Display() {
    exit_wakeup_.wake();
    // A terminal that has stopped reading is waited for, but it must not keep a signal from ending the program.
    std::array watched{exited_wakeup_.watch(), pollfd{stop_descriptor_, POLLIN}};
    while (!sleep_on(watched, std::nullopt)) {
    }
    // Ctrl-C empties the terminal's queue without waking a write that waits for room. A signal restarts it.
    pthread_kill(thread_.native_handle(), SIGWINCH);
    // While the terminal still reads, it is the machine that is slow, and the screen can yet be put back.
    const Clock::time_point last_hope = Clock::now() + patience_with_machine;
    std::array terminal{pollfd{STDOUT_FILENO, POLLOUT}};
    while (!sleep_on(std::span(watched).first(1), Clock::now() + patience_with_terminal) &&
           sleep_on(terminal, Clock::now()) && Clock::now() < last_hope) {
    }
    if (!exited_wakeup_.was_woken()) screen_.abandon(thread_.native_handle());
    thread_.join();
}

void Display::post(std::function<void()> change) {
    const std::scoped_lock lock(mutex_);
    next_change_.swap(change);
    change_wakeup_.wake();
}

void Display::send(std::function<void()> change) {
    const std::scoped_lock lock(mutex_);
    if (next_change_) sent_changes_.push_back(std::exchange(next_change_, {}));
    sent_changes_.push_back(std::move(change));
    change_wakeup_.wake();
}

Controls Display::controls() const {
    const std::scoped_lock lock(mutex_);
    if (failure_) std::rethrow_exception(failure_);
    return controls_;
}

void Display::wait(std::optional<Clock::time_point> deadline) const {
    std::array watched{controls_wakeup_.watch(), pollfd{stop_descriptor_, POLLIN}};
    if (sleep_on(watched, deadline)) controls_wakeup_.was_woken();
}

void Display::run() {
    bool stale = true;
    Clock::time_point next_draw;
    while (!exit_wakeup_.was_woken()) {
        if (signals_.wakeup().was_woken()) {
            if (signals_.suspension_asked()) {
                screen_.leave();
                signals_.suspend();
            }
            screen_.refit();
            stale = true;
        }
        if (change_wakeup_.was_woken()) {
            change_page();
            stale = true;
        }
        if (stale && Clock::now() >= next_draw) {
            next_draw = Clock::now() + redraw_interval;
            draw();
            stale = false;
        }
        const int keyboard = page_->controls().keyboard ? screen_.keyboard() : -1;
        std::array watched{pollfd{keyboard, POLLIN}, change_wakeup_.watch(), signals_.wakeup().watch(),
                           exit_wakeup_.watch()};
        sleep_on(watched, stale ? std::optional(next_draw) : std::nullopt);
        if (watched[0].revents != 0) {
            read_keys();
            stale = true;
        }
    }
}

void Display::change_page() {
    std::unique_lock lock(mutex_);
    const std::function<void()> change = std::exchange(next_change_, {});
    const std::vector<std::function<void()>> earlier = std::exchange(sent_changes_, {});
    lock.unlock();
    for (const std::function<void()>& sent : earlier) sent();
    if (change) change();
    publish_controls();
}

void Display::draw() {
    Screenful picture = screen_.blank_screenful();
    page_->draw(Canvas(picture));
    screen_.show(picture);
}

void Display::read_keys() {
    int count = 0;
    for (; const std::optional<Key> key = screen_.next_key(); ++count) {
        if (*key == keys::paste_begins || *key == keys::paste_ends)
            is_pasting_ = *key == keys::paste_begins;
        else if (*key == keys::mouse)
            for (const Mouse& mouse : screen_.mouse_actions()) page_->point(mouse);
        else if (!is_pasting_ || page_->takes_pasted(*key))
            page_->press(*key);
    }
    // A terminal that is ready for ever and gives nothing is gone.
    std::array watched{pollfd{screen_.keyboard(), POLLIN}};
    if (count == 0 && sleep_on(watched, Clock::now())) page_->lose_keyboard();
    publish_controls();
}

void Display::publish_controls() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(controls_, page_->controls()) != page_->controls()) controls_wakeup_.wake();
}

} // namespace tui
