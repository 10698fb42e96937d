#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

namespace arena {

/// The event loop of one match. It keeps Boost.Asio out of every other file.
class Reactor {
public:
    Reactor();
    Reactor(const Reactor&) = delete;
    Reactor& operator=(const Reactor&) = delete;
    ~Reactor();

    /// Calls at most one listener.
    void wait(std::chrono::nanoseconds at_most);
    /// Calls the listeners that are due now, but no more than `at_most`: a flood always has another.
    void poll(std::size_t at_most);

private:
    friend class Watch;
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

/// Tells a listener when a descriptor is ready. It must be destroyed before the descriptor is closed.
class Watch {
public:
    enum class For : std::uint8_t { reading, writing };

    Watch(Reactor& reactor, int descriptor, For readiness, std::function<void()> listener);
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

    /// The listener is called once, and may destroy this. Until the first call of this, a watch costs the kernel
    /// nothing.
    void arm();

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace arena
