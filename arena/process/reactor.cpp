#include "arena/process/reactor.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>

namespace arena {

namespace asio = boost::asio;

struct Reactor::Loop {
    asio::io_context context{1};
    asio::executor_work_guard<asio::io_context::executor_type> never_out_of_work{context.get_executor()};
};

Reactor::Reactor() : loop_(std::make_unique<Loop>()) {}

Reactor::~Reactor() = default;

void Reactor::wait(std::chrono::nanoseconds at_most) { loop_->context.run_one_for(at_most); }

void Reactor::poll(std::size_t at_most) {
    while (at_most-- > 0 && loop_->context.poll_one() > 0) {
    }
}

/// Shared with the pending handler, which may outlive the watch.
struct Watch::State {
    asio::posix::stream_descriptor stream;
    int descriptor;
    For readiness;
    std::function<void()> listener;
    bool armed = false;
};

Watch::Watch(Reactor& reactor, int descriptor, For readiness, std::function<void()> listener)
    : state_(std::make_shared<State>(
          State{asio::posix::stream_descriptor(reactor.loop_->context), descriptor, readiness, std::move(listener)})) {}

Watch::~Watch() {
    state_->armed = false;
    if (state_->stream.is_open()) state_->stream.release();
}

void Watch::arm() {
    if (std::exchange(state_->armed, true)) return;
    if (!state_->stream.is_open()) state_->stream.assign(state_->descriptor);
    using Wait = asio::posix::descriptor_base;
    state_->stream.async_wait(state_->readiness == For::reading ? Wait::wait_read : Wait::wait_write,
                              [state = state_](const boost::system::error_code&) {
                                  if (std::exchange(state->armed, false)) state->listener();
                              });
}

} // namespace arena
