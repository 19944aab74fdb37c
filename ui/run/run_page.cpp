#include "ui/run/run_page.h"

#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/run/duration_chart.h"
#include "ui/run/run_figures.h"
#include "ui/run/skip_list.h"
#include "ui/run/status_card.h"

#include <QComboBox>
#include <QVBoxLayout>

#include <cmath>

namespace batchdesk::ui {

RunPage::RunPage(Session& session, RunQueue& queue, QWidget* parent)
    : QWidget(parent),
      session_(session),
      queue_(queue),
      title_(new Label(TextRole::Title)),
      runChoice_(new QComboBox),
      notice_(new Surface),
      noticeText_((new Label(TextRole::Body))->asParagraph()),
      status_(new StatusCard),
      files_((new Label(TextRole::Caption))->asParagraph()),
      details_(new QWidget),
      figures_(new RunFigures),
      work_(new Label(TextRole::Caption)),
      chart_(new DurationChart),
      skips_(new SkipList(session)) {
    runChoice_->setObjectName("runChoice");
    runChoice_->setAccessibleName(tr("Run to show"));
    runChoice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    noticeText_->setObjectName("notice");
    notice_->setTone(Tone::Accent);
    files_->setObjectName("files");
    chart_->setObjectName("durations");
    work_->setToolTip(tr("Shares of the time that all threads spent working"));
    arrange();

    connect(&session, &Session::selectionChanged, this, [this] {
        setNotice({});
        refresh();
    });
    connect(&session, &Session::jobsChanged, this, [this] {
        if (const Day* day = session_.selectedDay(); day != nullptr && day->state != stateAtNotice_) {
            setNotice({}); // It spoke of the day as it was.
        }
        refresh();
    });
    connect(&session, &Session::runsChanged, this, &RunPage::refresh);
    connect(&queue, &RunQueue::changed, this, [this] {
        if (queue_.holds(session_.selection())) {
            setNotice({});
        }
        refresh();
    });
    connect(&queue, &RunQueue::declined, this, [this](const JobDate& day, const QString& message) {
        setNotice(day == session_.selection() ? message
                                              : tr("%1, %2: %3").arg(qt(day.job), Words::shortDate(day.date), message));
    });
    connect(runChoice_, &QComboBox::activated, this, &RunPage::refresh);
    connect(
        chart_, &DurationChart::dateClicked, this,
        [this](Date date) { session_.select({.job = session_.selection().job, .date = date}); }, Qt::QueuedConnection);
    setNotice({});
    refresh();
}

void RunPage::arrange() {
    auto* heading = new QHBoxLayout;
    title_->setMinimumHeight(runChoice_->sizeHint().height());
    heading->addWidget(title_, 1);
    heading->addWidget(runChoice_);

    auto* noticeLayout = new QHBoxLayout(notice_);
    noticeLayout->setContentsMargins(16, 10, 16, 10);
    noticeLayout->addWidget(noticeText_);

    auto* chartHeading = new QHBoxLayout;
    chartHeading->addWidget(new Label(TextRole::Heading, tr("Duration by date")), 1);
    chartHeading->addWidget(work_);
    chart_->setFixedHeight(120);

    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->setSpacing(0);
    details->addWidget(figures_);
    details->addSpacing(18);
    details->addLayout(chartHeading);
    details->addSpacing(4);
    details->addWidget(chart_);
    details->addSpacing(6);
    details->addWidget(skips_, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 14, 24, 0);
    layout->setSpacing(12);
    layout->addLayout(heading);
    layout->addWidget(notice_);
    layout->addWidget(status_);
    layout->addWidget(files_);
    layout->addWidget(details_, 1);
    layout->addStretch();
}

void RunPage::refresh() {
    title_->setText(Words::longDate(session_.selection().date));
    listRuns();
    const Day* day = session_.selectedDay();
    const Run* run = day != nullptr && day->lastRun ? &*day->lastRun : nullptr; // Until the day's runs have come.
    if (!session_.runs().empty()) {
        run = &session_.runs()[static_cast<size_t>(runChoice_->currentIndex())];
    }
    showStatus(run);
    showFiles();
    const bool hasDetails =
        run != nullptr && (run->counts().read > 0 || run->status == RunStatus::Running || isProcessed(run->outcome()));
    details_->setVisible(hasDetails);
    skips_->setRun(run);
    if (hasDetails) {
        showDetails(*run);
    }
}

/// A new run takes the place of the one on show.
void RunPage::listRuns() {
    std::vector<RunId> ids;
    QStringList titles;
    for (const Run& run : session_.runs()) {
        ids.push_back(run.id.value_or(0));
        titles << Words::runTitle(run);
    }
    if (ids != listedRuns_) {
        if (!listedRuns_.empty()) {
            setNotice({});
        }
        listedRuns_ = ids;
        runChoice_->clear();
        runChoice_->addItems(titles);
    }
    runChoice_->setVisible(!ids.empty());
}

void RunPage::showStatus(const Run* run) {
    const Day* day = session_.selectedDay();
    status_->setVisible(day != nullptr || run != nullptr);
    // The files can overrule a run's outcome, but only that of the run which the day's state comes from.
    const bool showsTheDay =
        day != nullptr &&
        (run == nullptr || (day->lastRun && day->lastRun->id == run->id && run->status != RunStatus::Running));
    if (queue_.isWaiting(session_.selection())) {
        status_->showState(DayState::Pending, tr("Waiting"), tr("It starts when the run before it has ended."));
    } else if (showsTheDay && !day->note.empty()) {
        status_->showState(day->state, Words::state(*day), Words::message(day->note));
    } else if (showsTheDay && day->isReadyToRun) {
        status_->showState(DayState::Pending, Words::state(*day),
                           tr("The file is here. Choose Run to process it, or Dry run to check it first."));
    } else if (run != nullptr) {
        status_->showRun(*run, day != nullptr && day->lastRun && run->id < day->lastRun->id);
    } else {
        status_->showState(DayState::Pending, Words::state(DayState::Pending),
                           tr("Choose Run once this date’s file is in place."));
    }
}

void RunPage::showFiles() {
    const Day* day = session_.selectedDay();
    QStringList lines;
    if (day != nullptr && !day->inputs.empty()) {
        lines << tr("Input: %1").arg(qt(joined(day->inputs)));
    }
    if (day != nullptr) {
        lines << (day->outputs.empty() ? tr("Output: none") : tr("Output: %1").arg(qt(joined(day->outputs))));
    }
    files_->setText(lines.join('\n'));
}

void RunPage::showDetails(const Run& run) {
    figures_->setRun(run);
    chart_->setDays(session_.days(), run);
    const WorkTimes work = run.work();
    const Seconds total = work.read + work.process + work.write;
    const auto share = [total](Seconds part) { return std::lround(100 * part / total); };
    QStringList parts;
    if (total.count() > 0) {
        parts << tr("This run: %1% reading").arg(share(work.read));
        if (work.process.count() > 0) {
            parts << tr("%1% processing").arg(share(work.process));
        }
        parts << tr("%1% totalling and writing").arg(share(work.write));
    }
    work_->setText(parts.join(", "));
}

void RunPage::setNotice(const QString& text) {
    if (const Day* day = session_.selectedDay()) {
        stateAtNotice_ = day->state;
    }
    noticeText_->setText(text);
    notice_->setVisible(!text.isEmpty());
}

} // namespace batchdesk::ui
