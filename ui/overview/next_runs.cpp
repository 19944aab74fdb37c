#include "ui/overview/next_runs.h"

#include "engine/data/qt_date.h"
#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/schedule_words.h"
#include "ui/look/words.h"

namespace batchdesk::ui {
namespace {

enum RunColumn : uint8_t { Name, When, Rhythm };

QString whenOf(const JobSummary& job) {
    if (job.isPaused) {
        return NextRuns::tr("Paused");
    }
    if (job.next) {
        const QString when = ScheduleWords::when(job.next->at);
        return NextRuns::tr("%1, for %2").arg(when.left(1).toUpper() + when.mid(1), Words::shortDate(job.next->date));
    }
    return job.schedule && job.schedule->onArrival ? NextRuns::tr("When its file arrives")
                                                   : NextRuns::tr("Never: all of its dates are days off");
}

QVariant cellOfNext(const std::shared_ptr<const JobSummary>& job, int column, int role) {
    if (role == Qt::DecorationRole && column == Name) {
        return job->isPaused ? icon("paused", Tone::Warning) : icon("planned", Tone::Quiet);
    }
    if (role == Qt::ForegroundRole && (column == Rhythm || (column == When && job->isPaused))) {
        return colorOf(column == When ? Tone::Warning : Tone::Quiet);
    }
    if (role != Qt::DisplayRole || !job->schedule) {
        return {};
    }
    if (column == Rhythm) {
        return job->schedule->cron || job->isPaused ? ScheduleWords::rhythm(*job->schedule) : QString();
    }
    return column == Name ? qt(job->name) : whenOf(*job);
}

} // namespace

NextRuns::NextRuns(Desk desk)
    : desk_(std::move(desk)),
      model_(new Model({{}, {}, {.alignment = Qt::AlignRight}}, cellOfNext)),
      list_(new RowView("nextRuns", tr("What runs next"), model_)) {
    list_->makeListOfLinks();
    list_->fitRows(3);
    list_->fitColumn(Name, QString(22, 'n'), true);
    filled(this, column(gap::tight, {new Label(TextRole::Subtitle, tr("What runs next")), list_}));
    connect(list_, &RowView::chosen, this, [this](const QModelIndex& index) {
        const JobSummary& job = *model_->at(index);
        desk_.navigator.go(Place::of(Screen::Job, {.job = job.name, .date = job.next ? job.next->date : today()}));
    });
}

void NextRuns::refresh() {
    Survey jobs = desk_.session.jobs();
    std::erase_if(jobs, [](const auto& job) { return !job->schedule || !job->schedule->startsRuns(); });
    // A pause is easily forgotten, so those come first.
    std::ranges::stable_sort(jobs, {}, [](const auto& job) {
        return std::pair(!job->isPaused, job->next ? job->next->at : Instant::max());
    });
    setHidden(jobs.empty());
    model_->setItems(std::move(jobs), &JobSummary::name);
}

} // namespace batchdesk::ui
