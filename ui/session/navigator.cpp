#include "ui/session/navigator.h"

namespace batchdesk::ui {

void Navigator::go(const Place& next) {
    if (next == place()) {
        return;
    }
    whenNothingIsLost([this, next] {
        if ((next.screen == place().screen && next.job == place().job) || place().screen == Screen::NewJob) {
            trail_.pop_back();
        }
        trail_.push_back(next);
        emit moved();
    });
}

void Navigator::goBack() {
    whenNothingIsLost([this] {
        if (canGoBack()) {
            trail_.pop_back();
            emit moved();
        }
    });
}

void Navigator::forget(const std::string& job) {
    if (place().job == job) {
        trail_.emplace_back();
    }
    std::erase_if(trail_, [&job](const Place& visited) { return visited.job == job; });
    trail_.erase(std::ranges::unique(trail_).begin(), trail_.end());
    emit moved();
}

void Navigator::whenNothingIsLost(const std::function<void()>& proceed) const {
    // A copy, as going on may set another.
    const Guard guard = guard_;
    guard ? guard(proceed) : proceed();
}

} // namespace batchdesk::ui
