#include "ui/job/job_page.h"

#include "engine/data/qt_date.h"
#include "ui/commands/job_commands.h"
#include "ui/commands/run_commands.h"
#include "ui/job/calendar_view.h"
#include "ui/job/day_panel.h"
#include "ui/job/schedule_bar.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/desktop.h"
#include "ui/look/label.h"
#include "ui/look/panes.h"
#include "ui/look/words.h"
#include "ui/parts/date_picker.h"
#include "ui/parts/legend.h"
#include "ui/parts/message_page.h"
#include "ui/parts/page_header.h"
#include "ui/parts/progress_card.h"

#include <QStackedLayout>

namespace batchdesk::ui {

JobPage::JobPage(Desk desk)
    : desk_(std::move(desk)),
      header_(new PageHeader(desk_.navigator)),
      schedule_(new ScheduleBar(desk_)),
      months_(new Label(TextRole::Heading)),
      model_(new CalendarModel(desk_.session)),
      calendar_(new CalendarView(model_)),
      legend_(new Legend),
      progress_(makeProgressCard(desk_)),
      panel_(new DayPanel(desk_)),
      mistake_(new MessagePage),
      pages_(new QStackedLayout(this)),
      inquiry_(desk_.session.filesLane(), desk_.session.leaveToSurvey()) {
    auto* main = filled(new QWidget,
                        column(gap::small, {header_, schedule_, makeCalendarBar(), {calendar_, 1}, legend_, progress_}),
                        pageMargins - QMargins(0, 0, gap::small, gap::tight));
    pages_->addWidget(new Panes("day", main, Panes::Side::Right, panel_, letters(55)));
    pages_->addWidget(mistake_);
    setFocusProxy(calendar_);
    QPushButton* edit = makeButton("editJob", tr("Edit"), "edit");
    edit->setShortcut(tr("Ctrl+E"));
    header_->addControl(edit);
    header_->addControl(makeJobMenuButton(desk_));
    connect(edit, &QPushButton::clicked, this, &JobPage::edit);

    connect(calendar_, &CalendarView::selectionMoved, this, [this] { select(calendar_->selection()); });
    connect(calendar_, &CalendarView::weeksMoved, this, &JobPage::showWeeks);
    connect(calendar_, &RowView::chosen, this, [this] {
        const Place place = desk_.navigator.place();
        place.isOneDate() ? desk_.navigator.go(Place::of(Screen::Run, place.day()))
                          : requestRun(desk_, window(), job_, place.dates, RunMode::Plain);
    });
    Session* const session = &desk_.session;
    connect(session, &Session::jobsChanged, this, &JobPage::refresh);
    connect(session, &Session::filesMayHaveChanged, this, &JobPage::refresh);
    connect(&session->scheduling(), &Scheduling::changed, this, &JobPage::refresh);
    connect(session, &Session::historyChanged, this, &JobPage::refresh);
    connect(&session->queue(), &RunQueue::changed, this, &JobPage::refresh);
    connect(session, &Session::activitiesChanged, this, [this] {
        if (isVisible()) {
            showStates();
        }
    });
}

QLayout* JobPage::makeCalendarBar() {
    constexpr int page = 4;
    QToolButton* earlier = makeIconButton("earlier", "previous", tr("Four weeks earlier"));
    QToolButton* later = makeIconButton("later", "next", tr("Four weeks later"));
    QPushButton* now = makeButton("today", tr("Today"));
    QPushButton* goTo = makeButton("goToDate", tr("Go to date…"), "calendar");
    goTo->setShortcut(tr("Ctrl+G"));
    months_->setObjectName("months");
    months_->asOneLine();
    const auto selectOne = [this](Date date) {
        calendar_->setSelection({.first = date, .last = date});
        select(calendar_->selection());
        calendar_->setFocus();
    };
    connect(earlier, &QToolButton::clicked, this, [this] { calendar_->scrollWeeks(-page); });
    connect(later, &QToolButton::clicked, this, [this] { calendar_->scrollWeeks(page); });
    connect(now, &QPushButton::clicked, this, [selectOne] { selectOne(today()); });
    connect(goTo, &QPushButton::clicked, this,
            [this, goTo, selectOne] { pickDate(goTo, calendar_->selection().last, selectOne); });
    return row(gap::small, {row(0, {earlier, later}), {months_, 1}, now, goTo});
}

void JobPage::enter(const Place& place) {
    const bool isAnotherJob = std::exchange(job_, place.job) != place.job;
    if (isAnotherJob) {
        model_->setDays(job_, {});
    }
    header_->setPlace(place, qt(job_));
    showJob();
    calendar_->setSelection(place.dates);
    // While it is on show the weeks are kept fresh anyway, and a drag comes here for every date.
    if (isAnotherJob) {
        showWeeks();
    } else if (!isVisible()) {
        inquiry_.repeat();
    }
    panel_->setDates(job_, place.dates);
    showStates();
}

void JobPage::showJob() {
    const JobSummary* job = desk_.session.job(job_);
    if (job == nullptr) {
        return;
    }
    header_->setSubtitle(job->description.empty() ? tr("Select a date, or drag across several.")
                                                  : qt(job->description));
    schedule_->setJob(*job);
    pages_->setCurrentIndex(job->problem.empty() ? 0 : 1);
    if (!job->problem.empty()) {
        mistake_->setMessage(tr("The job file has a mistake"), qt(job->problem),
                             {{.name = "editJob", .text = tr("Correct it"), .action = [this] { edit(); }},
                              {.name = "openJob",
                               .text = tr("Open the job file"),
                               .action = [this, file = job->files.front()] { openOnDesktop(file, this); }}});
    }
}

void JobPage::showWeeks() {
    const DateRange dates = model_->dates();
    const auto month = [](Date date) { return QLocale().toString(toQDate(date), tr("MMMM yyyy")); };
    months_->setText(tr("%1 – %2").arg(month(dates.first), month(dates.last)));
    const auto read = [job = job_, dates](Workspace& workspace, const StopFlag&) {
        return workspace.days(workspace.jobs().load(job), dates.dates(), readingPatience);
    };
    inquiry_.ask(read, [this](std::vector<Day>& days) {
        model_->setDays(job_, std::move(days));
        showStates();
    });
}

void JobPage::showStates() {
    std::vector<Badge> badges;
    for (const Date date : model_->dates().dates()) {
        if (const std::optional<Badge> badge = model_->badge(date)) {
            badges.push_back(*badge);
        }
    }
    legend_->setBadges(badges);
    const std::vector<Activity> activities = desk_.session.activities(job_);
    progress_->setActivity(activities.empty() ? nullptr : activities.data());
}

void JobPage::refresh() {
    if (isVisible()) {
        showJob();
        inquiry_.repeat();
        panel_->refresh();
    }
}

void JobPage::edit() {
    desk_.navigator.go(Place::of(Screen::Editor, desk_.navigator.place().day()));
}

void JobPage::select(DateRange dates) {
    desk_.navigator.go({.screen = Screen::Job, .job = job_, .dates = dates});
}

} // namespace batchdesk::ui
