#include "ui/session/run_queue.h"

#include "ui/look/badge.h"
#include "ui/look/words.h"

#include <algorithm>

namespace batchdesk::ui {

Tone RunReport::tone() const {
    Tone worst = declined > 0 ? Tone::Warning : Tone::Good;
    for (const auto& [state, count] : outcomes) {
        worst = std::max(worst, Badge::of(state).tone);
    }
    return worst;
}

QString RunReport::summary() const {
    const bool isRange = request.dates.size() > 1;
    QStringList parts;
    int64_t begun = declined;
    for (const auto& [state, count] : outcomes) {
        begun += count;
        const QString word = Badge::of(state).word.toLower();
        parts << (isRange ? RunQueue::tr("%1 %2").arg(Words::number(count), word) : word);
    }
    if (declined > 0) {
        parts << (isRange ? RunQueue::tr("%1 not run").arg(Words::number(declined)) : RunQueue::tr("not run"));
    }
    if (const int64_t left = std::ssize(request.dates) - begun; left > 0) {
        parts << RunQueue::tr("%1 not started").arg(Words::number(left));
    }
    const QString sentence =
        request.mode == RunMode::DryRun ? RunQueue::tr("Dry run of %1, %2: %3. %4") : RunQueue::tr("%1, %2: %3. %4");
    return sentence
        .arg(qt(request.job), Words::range({.first = request.dates.front(), .last = request.dates.back()}),
             parts.join(", "), firstRefusal)
        .trimmed();
}

RunQueue::~RunQueue() {
    for (const Entry& entry : entries_) {
        entry.stop->raise();
    }
}

void RunQueue::start(RunRequest request) {
    std::erase_if(request.dates, [&](Date date) { return holds({.job = request.job, .date = date}, request.mode); });
    if (!request.dates.empty()) {
        Entry& entry = entries_.emplace_back();
        entry.range.dates = request.dates;
        entry.report.request = std::move(request);
        runNext();
    }
}

std::vector<std::shared_ptr<StopFlag>> RunQueue::withdraw(const std::string& job) {
    entries_.remove_if([&job](const Entry& entry) {
        return entry.report.request.job == job && !entry.hasTurn && entry.range.done == 0;
    });
    std::vector<std::shared_ptr<StopFlag>> flags;
    for (const Entry& entry : entries_) {
        if (entry.report.request.job == job) {
            flags.push_back(entry.stop);
        }
    }
    emit changed();
    return flags;
}

bool RunQueue::holds(const JobDate& day, RunMode mode) const {
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
        const RunRequest& request = entry.report.request;
        return request.job == day.job && request.mode == mode && !entry.stop->raised() &&
               std::ranges::binary_search(std::span(request.dates).subspan(entry.range.done), day.date);
    });
}

void RunQueue::runNext() {
    if (!entries_.empty() && std::ranges::none_of(entries_, &Entry::hasTurn)) {
        const auto isQuick = [this](const Entry& entry) {
            const auto isNeeded = [&entry](const Entry& other) {
                return std::ranges::count(entry.report.request.needs, other.report.request.job) > 0;
            };
            return (entry.range.dates.size() == 1 && std::ranges::none_of(entries_, isNeeded)) || entry.stop->raised();
        };
        const auto quick = std::ranges::find_if(entries_, isQuick);
        Entry& entry = quick != entries_.end() ? *quick : entries_.front();
        entry.hasTurn = true;
        const RunRequest& request = entry.report.request;
        const RunOptions options{.force = request.mode == RunMode::Force,
                                 .dryRun = request.mode == RunMode::DryRun,
                                 .keepsParams = true,
                                 .note = request.note,
                                 .stop = entry.stop};
        const auto run = [job = request.job, range = entry.range, options](Workspace& workspace) {
            Turn turn{.range = range};
            const Run result = workspace.runNext(workspace.jobs().load(job), turn.range, options);
            const std::optional<Run> recorded = result.id ? workspace.findRun(*result.id) : std::nullopt;
            if (result.status == RunStatus::Stopped || (recorded && recorded->status == result.status)) {
                turn.outcome = result.outcome();
            } else {
                turn.refusal = Words::message(result.message);
            }
            return turn;
        };
        const auto abandon = [this, range = entry.range](const Failure& failure) {
            Turn turn{.range = range, .refusal = failure.message};
            turn.range.wasStopped = true;
            endTurn(turn);
        };
        lane_.post(run, [this](const Turn& turn) { endTurn(turn); }, abandon);
    }
    emit changed();
}

void RunQueue::endTurn(const Turn& turn) {
    const auto entry = std::ranges::find_if(entries_, &Entry::hasTurn);
    entry->hasTurn = false;
    entry->range = turn.range;
    if (turn.outcome) {
        ++entry->report.outcomes[*turn.outcome];
    } else if (entry->report.declined++ == 0) {
        entry->report.firstRefusal = turn.refusal;
    }
    if (entry->range.isOver()) {
        const RunReport report = std::move(entry->report);
        entries_.erase(entry);
        emit finished(report);
    }
    runNext();
}

} // namespace batchdesk::ui
