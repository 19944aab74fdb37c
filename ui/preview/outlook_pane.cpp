#include "ui/preview/outlook_pane.h"

#include "engine/data/qt_date.h"
#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/schedule_words.h"
#include "ui/look/words.h"

namespace batchdesk::ui {
namespace {

QString wallWords(Instant instant, const Zone& zone) {
    const WallTime wall = zone.wallTimeOf(instant);
    const QTime time = QTime(0, 0).addSecs(static_cast<int>(wall.time.count()));
    return OutlookPane::tr("%1 %2").arg(Words::shortDate(wall.date), ScheduleWords::clock(time));
}

QString warningOf(const Outlook& outlook) {
    if (outlook.leftOut) {
        return OutlookPane::tr("No run is for %1, which is a business day.").arg(Words::shortDate(*outlook.leftOut));
    }
    if (outlook.dropped) {
        return OutlookPane::tr("%1 is a day off, so its run is dropped, not moved.")
            .arg(Words::shortDate(*outlook.dropped));
    }
    return outlook.repeatsInVain ? OutlookPane::tr("Once a date is done, its other runs do nothing.") : QString();
}

QString whyNoRuns(const std::optional<Outlook>& outlook) {
    if (!outlook) {
        return OutlookPane::tr("The runs show here once the mistake is corrected.");
    }
    const std::optional<Schedule>& schedule = outlook->timetable.schedule;
    if (schedule && schedule->cron) {
        return OutlookPane::tr("It never runs, as all of its dates are days off.");
    }
    return schedule && schedule->onArrival
               ? OutlookPane::tr("It runs whenever a file arrives. Files that are there already are left for you.")
               : OutlookPane::tr("It runs only when you start it.");
}

} // namespace

OutlookPane::OutlookPane(Workbench& bench)
    : bench_(bench),
      remark_((new Label(TextRole::Caption))->asOneLine()),
      model_(new ItemModel<Slot>({{.title = tr("Runs at")}, {.title = tr("For the date")}, {.title = tr("Late after")}},
                                 [this](const Slot& slot, int column, int role) {
                                     return role == Qt::DisplayRole ? QVariant(cellOf(slot, column)) : QVariant();
                                 })),
      list_(new RowView("comingRuns", tr("The next five runs"), model_)),
      inquiry_(bench.desk().session.filesLane(), bench.desk().notifyOfFailure()) {
    remark_->setObjectName("outlookRemark");
    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    filled(this,
           column(gap::tight, {row(gap::medium, {new Label(TextRole::Heading, tr("The next five runs")), {remark_, 1}}),
                               {list_, 1}}),
           {gap::medium, gap::small, gap::medium, 0});
    connect(&bench.draft(), &Draft::changed, this, &OutlookPane::refresh);
    connect(&bench.desk().session, &Session::filesMayHaveChanged, this, &OutlookPane::refresh);
}

void OutlookPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void OutlookPane::refresh() {
    if (isVisible()) {
        inquiry_.ask(
            [text = bench_.draft().now().text](Workspace& workspace, const StopFlag&) {
                return outlookOf(workspace.jobs(), text, systemTime());
            },
            [this](const std::optional<Outlook>& outlook) { showOutlook(outlook); });
    }
}

void OutlookPane::showOutlook(const std::optional<Outlook>& outlook) {
    const Outlook shown = outlook.value_or(Outlook{});
    timetable_ = shown.timetable;
    list_->setEmptyText(whyNoRuns(outlook));
    model_->setItems(shown.runs, &Slot::at);
    const QString warning = warningOf(shown);
    remark_->setTone(warning.isEmpty() ? Tone::Quiet : Tone::Warning);
    remark_->setText(!warning.isEmpty() || shown.runs.empty() ? warning
                                                              : tr("Time zone: %1").arg(qt(timetable_.zone().name())));
}

QString OutlookPane::cellOf(const Slot& slot, int column) const {
    if (column == 1) {
        return Words::shortDate(slot.date);
    }
    const std::optional<Instant> instant = column == 0 ? slot.at : timetable_.deadlineOf(slot.date);
    return instant ? wallWords(*instant, timetable_.zone()) : QString();
}

} // namespace batchdesk::ui
