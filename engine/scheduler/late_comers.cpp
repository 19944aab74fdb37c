#include "engine/scheduler/late_comers.h"

#include "engine/system/phrase.h"

namespace batchdesk {

void awaitLateComers(const Job& job, const Path& root, Date date, Delivery& settled, const StopFlag& stop) {
    const auto look = [&] { return Inbox(job, root, date).deliveryFor(date); };
    const auto isKnown = [&settled](const SeenFile& file) { return std::ranges::count(settled.files, file) > 0; };
    Delivery delivery = look();
    if (!job.timetable.schedule || std::ranges::all_of(delivery.files, isKnown)) {
        return;
    }
    const Seconds settle = job.timetable.schedule->settle;
    const Stopwatch whole;
    for (Stopwatch rest; rest.elapsed() < settle || delivery.isBeingWritten();) {
        if (whole.elapsed() > std::chrono::hours(1) + settle) {
            throw Fault(phrase("Its input is still being written after an hour."));
        }
        stop.sleep(std::clamp<Seconds>(settle / 4, Seconds(0.05), Seconds(1)));
        if (Delivery now = look(); now.files != delivery.files) {
            delivery = std::move(now);
            rest = {};
        }
    }
    settled = std::move(delivery);
}

} // namespace batchdesk
