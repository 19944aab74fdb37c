#include "engine/scheduler/calls.h"

#include <ranges>

namespace batchdesk {
namespace {

/// For this long a date still runs when its file comes, or the job that it needs is done.
constexpr std::chrono::days dueFor{31};
/// A slot that is only this late has not been missed, whatever `catch_up` says.
constexpr std::chrono::minutes leeway{5};
constexpr std::chrono::days longestAbsence{366};
/// Under which the file of an input with no date in its name is noted.
constexpr Date anyDate = allDates.first;

bool areOthers(const SeenFiles& was, const SeenFiles& now, bool wasAway) {
    if (was.stamp.empty() || now.stamp.empty()) {
        return false;
    }
    // Files that are back just as they were had only gone with their folder or their share.
    if (was.areGone && now.changedAt != was.changedAt) {
        return true;
    }
    // Copying a workspace may give every file a new time.
    const size_t length = wasAway ? was.stamp.find('@') + 1 : std::string::npos;
    return was.stamp.substr(0, length) != now.stamp.substr(0, length);
}

} // namespace

Calls::Calls(Workspace& workspace, const Job& job, const Schedule& schedule, const Inbox& inbox, Instant now,
             bool wasAway)
    : workspace_(workspace),
      job_(job),
      schedule_(schedule),
      inbox_(inbox),
      now_(now),
      store_(workspace.schedule(job.name)),
      stored_(store_.progress()),
      progress_(stored_.value_or(ScheduleProgress{.setAt = now})) {
    adoptDefinition();
    if (!progress_.isPaused) {
        followClock();
        followArrivals(wasAway);
    }
    for (const DueDate& due : due_) {
        passedOver_.erase(due.date);
    }
}

void Calls::adoptDefinition() {
    // A clock that was once far ahead must not silence the schedule until that day comes.
    if (progress_.timing != schedule_.timing || progress_.seenUntil > now_ + std::chrono::days(1)) {
        progress_.timing = schedule_.timing;
        progress_.seenUntil = progress_.lateAfter = now_;
    }
    if (const int64_t deadline = schedule_.deadline.value_or(std::chrono::seconds(-1)).count();
        std::exchange(progress_.deadline, deadline) != deadline) {
        progress_.lateAfter = now_;
    }
}

void Calls::followClock() {
    const Timetable& timetable = job_.timetable;
    const Instant from = std::max<Instant>(progress_.seenUntil, now_ - longestAbsence);
    const Instant earliest = now_ - std::max<std::chrono::minutes>(schedule_.catchUp, leeway);
    const std::vector<Slot> missed = timetable.slotsByDay(from, earliest);
    for (const Slot& slot : missed) {
        if (!timetable.calendar.isDayOff(slot.date) && slot.at > progress_.lateAfter) {
            passedOver_.insert(slot.date);
        }
    }
    for (const Slot& slot : timetable.slotsByDay(std::max(from, earliest), now_)) {
        due_.push_back({.date = slot.date,
                        .slot = timetable.calendar.isDayOff(slot.date) ? std::nullopt : std::optional(slot.at)});
    }
    const std::vector<Date> late = timetable.deadlinesBetween(std::max(from, progress_.lateAfter), now_);
    pastDeadline_.insert(late.begin(), late.end());
    if (!missed.empty() || !due_.empty() || !late.empty()) {
        progress_.seenUntil = now_;
    }
}

void Calls::followArrivals(bool wasAway) {
    const std::string definition = schedule_.onArrival ? inbox_.definition() : "";
    const bool isNewlySet = std::exchange(progress_.arrivals, definition) != definition;
    forgetsSeenFiles_ = isNewlySet;
    if (!schedule_.onArrival) {
        return;
    }
    if (inbox_.isUndated()) {
        followUndatedArrivals(isNewlySet);
        return;
    }
    std::vector<Date> arrived = compareWithSeen(wasAway);
    if (isNewlySet) {
        progress_.blindSince = arrived.empty() ? std::optional(now_) : std::nullopt;
        return;
    }
    if (const std::optional<Instant> blindSince = progress_.blindSince; blindSince && !arrived.empty()) {
        // A share that was not connected then may have held these all along. Its clock need not be ours.
        std::erase_if(arrived, [&](Date date) {
            return inbox_.deliveryFor(date).changedAt < *blindSince - std::chrono::hours(1);
        });
        progress_.blindSince.reset();
    }
    for (size_t index = 0; index < arrived.size(); ++index) {
        if (wasAway && std::cmp_greater(arrived.size() - index, schedule_.catchUp.count())) {
            passedOver_.insert(arrived[index]);
        } else {
            due_.push_back({.date = arrived[index]});
        }
    }
}

void Calls::followUndatedArrivals(bool isNewlySet) {
    const Delivery delivery = inbox_.deliveryFor(job_.timetable.dateFor(now_));
    if (!isNewlySet && (delivery.stamp.empty() || store_.seenFiles()[anyDate].stamp == delivery.stamp)) {
        return;
    }
    seen_[anyDate] = {.stamp = delivery.stamp};
    const Instant arrivedAt = std::min(delivery.changedAt, now_);
    if (isNewlySet || arrivedAt < progress_.setAt - std::chrono::hours(1)) {
        return;
    }
    const Date date = job_.timetable.dateFor(arrivedAt);
    if (arrivedAt < now_ - std::max<std::chrono::minutes>(schedule_.catchUp, std::chrono::hours(1))) {
        passedOver_.insert(date);
    } else {
        due_.push_back({.date = date});
    }
}

std::vector<Date> Calls::compareWithSeen(bool wasAway) {
    const std::map<Date, SeenFiles> seen = forgetsSeenFiles_ ? std::map<Date, SeenFiles>() : store_.seenFiles();
    const std::set<Date>& dates = inbox_.dates();
    const auto lookAt = [this](Date date) {
        const Delivery delivery = inbox_.deliveryFor(date);
        return SeenFiles{.stamp = delivery.stamp, .changedAt = delivery.changedAt};
    };
    std::vector<Date> arrived;
    size_t later = dates.size();
    for (const Date date : dates) {
        // Years of files are not all looked at. A date that is due is watched by other means.
        constexpr size_t latestNoted = 60;
        --later;
        const auto known = seen.find(date);
        if (known == seen.end()) {
            // A file that still has the name of an unfinished upload shows its date, and has not arrived.
            if (const SeenFiles now = later < latestNoted ? lookAt(date) : SeenFiles{};
                later >= latestNoted || !now.stamp.empty()) {
                seen_[date] = now;
                arrived.push_back(date);
            }
        } else if (const SeenFiles& was = known->second; was.areGone || later < Inbox::latestWatched) {
            const SeenFiles now = lookAt(date);
            if (areOthers(was, now, wasAway)) {
                arrived.push_back(date);
            }
            if (now != was && !now.stamp.empty()) {
                seen_[date] = now;
            }
        }
    }
    for (const auto& [date, was] : seen) {
        if (!dates.contains(date) && !was.areGone) {
            seen_[date] = {.stamp = was.stamp, .changedAt = was.changedAt, .areGone = true};
        }
    }
    return arrived;
}

void Calls::commit() {
    if (stored_ == progress_ && due_.empty() && seen_.empty()) {
        return;
    }
    workspace_.transaction([this] {
        if (store_.progress() != stored_) {
            return;
        }
        store_.save(progress_);
        if (forgetsSeenFiles_) {
            store_.forgetSeenFiles();
        }
        for (const auto& [date, files] : seen_) {
            store_.noteSeen(date, files);
        }
        store_.dropDueBefore(now_ - dueFor);
        for (const DueDate& due : due_) {
            store_.noteDue(due, now_);
        }
    });
}

} // namespace batchdesk
