#include "ui/overview/overview_page.h"

#include "engine/data/qt_date.h"
#include "ui/commands/run_commands.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/overview/day_grid.h"
#include "ui/overview/next_runs.h"
#include "ui/parts/legend.h"
#include "ui/parts/page_header.h"
#include "ui/parts/progress_card.h"
#include "ui/parts/status_card.h"

#include <QHeaderView>

namespace batchdesk::ui {
namespace {

enum Column : uint8_t { Subject, State, Way };

QString causeOf(const Attention& item) {
    if (item.day == nullptr) {
        return Words::message(item.job->problem).section('\n', 0, 0);
    }
    if (item.concern == Concern::Unusual) {
        return Words::oddities(item.job->oddities.at(item.day->date), item.day->date);
    }
    if (item.readyDates.size() > 1) {
        return OverviewPage::tr("The files of %1 have arrived and have not been processed.")
            .arg(Words::dates(std::ssize(item.readyDates)));
    }
    if (const Run run = item.day->lastRun.value_or(Run{}); item.concern == Concern::Failed && run.failedOnSkips()) {
        return OverviewPage::tr("It skipped %1, which is over the job’s limit.")
            .arg(Words::lines(run.decisiveStep().counts.skipped));
    }
    if (item.concern == Concern::NotRun && item.job->hasTimetable) {
        return OverviewPage::tr("It was due. %1").arg(Words::outcome(*item.day));
    }
    return item.concern == Concern::NotRun
               ? OverviewPage::tr("It has not run, though it did a week before, and its file is not there.")
               : Words::outcome(*item.day);
}

QString wayTo(const Attention& item) {
    if (item.concern == Concern::ReadyToRun || item.concern == Concern::NewFixes || item.concern == Concern::Unusual) {
        return OverviewPage::tr("Open ›");
    }
    return item.place().screen == Screen::Skips ? OverviewPage::tr("Fix lines ›") : OverviewPage::tr("See why ›");
}

} // namespace

OverviewPage::OverviewPage(Desk desk)
    : desk_(std::move(desk)),
      header_(new PageHeader(desk_.navigator)),
      warning_(new StatusCard(Qt::Horizontal)),
      running_{makeProgressCard(desk_), makeProgressCard(desk_)},
      moreRunning_(new Label(TextRole::Caption)),
      attentionTitle_(new Label(TextRole::Subtitle)),
      attention_(new ItemModel<Attention>(
          {{}, {}, {.alignment = Qt::AlignRight}},
          [this](const Attention& item, int column, int role) { return cellOf(item, column, role); })),
      attentionList_(new RowView("attention", tr("Needs attention"), attention_, 2)),
      allIsWell_(new StatusCard(Qt::Horizontal)),
      nextRuns_(new NextRuns(desk_)),
      grid_(new DayGrid(desk_.session)),
      legend_(new Legend) {
    attentionTitle_->setObjectName("attentionTitle");
    attentionList_->makeListOfLinks();
    attentionList_->fitRows(5);
    attentionList_->fitColumn(State, Badge::ofBrokenJob().word);
    attentionList_->fitColumn(Way, tr("See why ›") + "nn");
    filled(this,
           column(gap::medium,
                  {header_,
                   warning_,
                   running_[0],
                   running_[1],
                   moreRunning_,
                   column(gap::small, {attentionTitle_, attentionList_, allIsWell_}),
                   nextRuns_,
                   {column(gap::small,
                           {new Label(TextRole::Subtitle, tr("The last 14 days")), {grid_, 1}, legend_, slack}),
                    1}}),
           pageMargins);
    setFocusProxy(attentionList_);
    QPushButton* settings = makeButton("openSettings", tr("Settings…"));
    warning_->setObjectName("warning");
    warning_->addButton(settings);
    connect(settings, &QPushButton::clicked, this, &OverviewPage::settingsWanted);
    connect(&desk_.session.scheduling(), &Scheduling::changed, this, &OverviewPage::showWarnings);
    connect(&desk_.session, &Session::alertProblemChanged, this, &OverviewPage::showWarnings);

    connect(attentionList_, &RowView::chosen, this,
            [this](const QModelIndex& index) { desk_.navigator.go(attention_->at(index).place()); });
    connect(grid_, &DayGrid::cellChosen, this, [this](const JobSummary& job, const Day* day) {
        const bool hasCause = day != nullptr && Badge::of(*day).tone > Tone::Good;
        desk_.navigator.go(
            hasCause ? placeOfCause(job.name, *day)
                     : Place::of(Screen::Job, {.job = job.name, .date = day != nullptr ? day->date : yesterday()}));
    });
    connect(&desk_.session, &Session::jobsChanged, this, [this] {
        if (isVisible()) {
            showJobs();
        }
    });
    connect(&desk_.session.queue(), &RunQueue::changed, this, [this] {
        if (isVisible()) {
            showJobs();
        }
    });
    connect(&desk_.session, &Session::activitiesChanged, this, &OverviewPage::showActivities);
}

void OverviewPage::enter(const Place& place) {
    header_->setPlace(place, tr("Overview"));
    showJobs();
    showActivities();
}

void OverviewPage::showJobs() {
    const Survey& jobs = desk_.session.jobs();
    header_->setSubtitle(Words::longDate(today()));
    std::vector<Attention> items = needingAttention(desk_.session);
    const bool isWell = items.empty();
    attentionTitle_->setText(items.size() == 1 ? tr("1 thing needs attention")
                                               : tr("%1 things need attention").arg(Words::number(std::ssize(items))));
    attention_->setItems(std::move(items), [](const Attention& item) { return item.place(); });
    attentionTitle_->setHidden(isWell);
    attentionList_->setHidden(isWell);
    setFocusProxy(isWell ? grid_ : attentionList_);
    allIsWell_->setVisible(isWell);
    if (std::ranges::any_of(jobs, [](const auto& job) { return job->latest.has_value(); }) ||
        !desk_.session.activities().empty()) {
        allIsWell_->setStatus({.picture = "done", .tone = Tone::Good, .word = tr("Nothing needs attention")},
                              tr("No recent date is waiting for you."));
    } else {
        allIsWell_->setStatus(
            {.picture = "pending", .word = tr("Nothing has run yet")},
            tr("Choose a job on the left to see which file it reads, then select a date and press Run."));
    }
    showWarnings();
    nextRuns_->refresh();
    grid_->refresh();
    grid_->setMaximumHeight(grid_->horizontalHeader()->height() + grid_->verticalHeader()->length());
    grid_->setMinimumHeight(
        std::min(grid_->maximumHeight(), grid_->horizontalHeader()->height() + (3 * grid_->rowHeight(0))));
    legend_->setBadges(grid_->badges());
}

void OverviewPage::showWarnings() {
    Session& session = desk_.session;
    const bool isDown = session.hasSchedules() && session.scheduling().isDown();
    warning_->setVisible(isDown || !session.alertProblem().isEmpty());
    warning_->setStatus({.picture = "late",
                         .tone = Tone::Warning,
                         .word = isDown ? session.scheduling().headline() : tr("An alert did not get through")},
                        isDown ? session.scheduling().advice() : session.alertProblem());
}

void OverviewPage::showActivities() {
    const std::vector<Activity> activities = desk_.session.activities();
    QStringList others;
    for (size_t i = 0; i < std::max(running_.size(), activities.size()); ++i) {
        if (i < running_.size()) {
            running_.at(i)->setActivity(i < activities.size() ? &activities[i] : nullptr);
        } else {
            others << qt(activities[i].day.job);
        }
    }
    others.removeDuplicates();
    moreRunning_->asOneLine();
    moreRunning_->setText(tr("Also running or queued: %1").arg(others.join(", ")));
    moreRunning_->setHidden(others.isEmpty());
}

QVariant OverviewPage::cellOf(const Attention& item, int column, int role) const {
    const Badge badge = item.badge(desk_.session);
    if (role == Qt::ToolTipRole) {
        return causeOf(item);
    }
    if (column == Subject) {
        switch (role) {
        case Qt::DisplayRole:
            return item.day != nullptr ? tr("%1 · %2").arg(qt(item.job->name), item.readyDates.empty()
                                                                                   ? Words::shortDate(item.day->date)
                                                                                   : Words::range(item.place().dates))
                                       : qt(item.job->name);
        case Qt::DecorationRole: return badge.icon();
        case Qt::FontRole: return fontOf(TextRole::Heading);
        case DetailRole: return causeOf(item);
        default: return {};
        }
    }
    if (role == Qt::ForegroundRole) {
        return colorOf(column == State ? badge.tone : Tone::Accent);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return column == State ? badge.word : wayTo(item);
}

} // namespace batchdesk::ui
