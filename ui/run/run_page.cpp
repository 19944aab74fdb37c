#include "ui/run/run_page.h"

#include "ui/commands/day_buttons.h"
#include "ui/commands/run_commands.h"
#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/parts/audit_view.h"
#include "ui/parts/page_header.h"
#include "ui/parts/progress_card.h"
#include "ui/parts/status_card.h"
#include "ui/run/duration_chart.h"
#include "ui/run/file_list.h"
#include "ui/run/log_view.h"
#include "ui/run/run_figures.h"
#include "ui/run/step_timeline.h"

#include <QComboBox>
#include <QScrollArea>

namespace batchdesk::ui {
namespace {

QBoxLayout* section(const QString& title, QWidget* content) {
    return column(gap::tight, {new Label(TextRole::Heading, title), {content, 1}});
}

QString whoStarted(const RunFacts& facts, const Run& run) {
    const auto start = std::ranges::find_if(facts.audit, [&run](const AuditEntry& entry) {
        return entry.run == run.id && entry.action <= AuditAction::DryRun;
    });
    const Signature by = start != facts.audit.end() ? start->signature : Signature{};
    QStringList parts{Words::runTitle(run), RunPage::tr("started %1").arg(Words::moment(run.startedAt))};
    if (!by.user.empty()) {
        parts.back() = RunPage::tr("started %1 by %2").arg(Words::moment(run.startedAt), qt(by.user));
    }
    if (!by.note.empty()) {
        parts << RunPage::tr("“%1”").arg(qt(by.note).simplified());
    }
    return parts.join(" · ");
}

} // namespace

RunPage::RunPage(Desk desk)
    : desk_(std::move(desk)),
      header_(new PageHeader(desk_.navigator)),
      choice_(new QComboBox),
      progress_(makeProgressCard(desk_)),
      status_(new StatusCard(Qt::Horizontal)),
      buttons_(new DayButtons(desk_, status_)),
      figures_(new RunFigures),
      steps_(new StepTimeline),
      notes_(new StepNotes),
      log_(new LogView(desk_, this)),
      files_(new FileList(desk_.session.folders().root)),
      chart_(new DurationChart),
      audit_(new AuditView),
      details_(filled(new QWidget, column(gap::medium, {section(tr("Steps"), steps_), notes_, {log_, 1}}))),
      body_(new QWidget),
      inquiry_(desk_.session.filesLane(), desk_.session.leaveToSurvey()) {
    choice_->setObjectName("runChoice");
    choice_->setAccessibleName(tr("Runs of this date"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    header_->addControl(choice_);
    chart_->setObjectName("durations");
    chart_->setFixedHeight(fontMetrics().height() * 7);
    auto* side = filled(new QWidget, column(gap::medium, {section(tr("Files"), files_),
                                                          section(tr("Duration by date"), chart_),
                                                          {section(tr("Audit trail"), audit_), 1}}));
    side->setFixedWidth(letters(63));
    filled(body_, column(gap::medium, {progress_, status_, figures_, {row(gap::large, {{details_, 1}, side}), 1}}));

    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(filled(new QWidget, column(12, {header_, {body_, 1}}), pageMargins));
    filled(this, column(0, {scroll}));
    setFocusPolicy(Qt::ClickFocus);
    keepRoomFor(body_);
    keepRoomFor(details_);

    connect(choice_, &QComboBox::activated, this, [this](int index) {
        desk_.navigator.go(Place::of(Screen::Run, place_.day(), choice_->itemData(index).toLongLong()));
    });
    connect(chart_, &DurationChart::dateClicked, this,
            [this](Date date) { desk_.navigator.go(Place::of(Screen::Run, {.job = place_.job, .date = date})); });
    Session* const session = &desk_.session;
    connect(session, &Session::filesMayHaveChanged, this, &RunPage::refresh);
    connect(session, &Session::historyChanged, this, &RunPage::refresh);
    connect(session, &Session::activitiesChanged, this, &RunPage::refresh);
}

void RunPage::enter(const Place& place) {
    if (std::exchange(place_, place).day() != place.day()) {
        // Another date's figures must not stand under this title, even for a moment.
        body_->hide();
        running_.reset();
        choice_->hide();
        header_->setSubtitle({});
    }
    header_->setPlace(place, Words::longDate(place.dates.first));
    showProgress();
    const auto read = [place, around = DurationChart::datesAround(place.dates.first)](Workspace& workspace,
                                                                                      const StopFlag&) {
        return readRunFacts(workspace, place.day(), place.run, around);
    };
    inquiry_.ask(read, [this](const RunFacts& facts) { showFacts(facts); });
}

void RunPage::refresh() {
    if (isVisible()) {
        showProgress();
        inquiry_.repeat();
    }
}

void RunPage::showProgress() {
    const std::vector<Activity> activities = desk_.session.activities(place_.job);
    const auto own = std::ranges::find(activities, place_.day(), &Activity::day);
    // When it ends, it stays until the facts that say how have come.
    if (own != activities.end()) {
        progress_->setActivity(&*own);
        status_->hide();
    }
}

void RunPage::showFacts(const RunFacts& facts) {
    showStatus(facts);
    showChoices(facts);
    const Run run = facts.run.value_or(Run{.day = place_.day()});
    header_->setSubtitle(facts.run ? whoStarted(facts, run) : tr("No run yet"));
    figures_->setVisible(facts.run.has_value());
    details_->setVisible(facts.run.has_value());
    if (facts.run) {
        figures_->setRun(run);
        steps_->setRun(run, facts.plannedSteps);
        notes_->setRun(run);
        log_->setRun(run.id.value_or(0));
    }
    // While it runs these stay as they are, and drawing them at every look would take time from it.
    const std::optional<RunId> running = run.status == RunStatus::Running ? run.id : std::nullopt;
    if (std::exchange(running_, running) == running && running) {
        return;
    }
    files_->setFiles(facts.files);
    chart_->setRuns(facts.neighbours, run);
    audit_->setEntries(facts.audit);
    body_->show();
}

void RunPage::showStatus(const RunFacts& facts) {
    const Run run = facts.run.value_or(Run{});
    const QString oddities = facts.oddities.empty() ? QString() : ' ' + Words::oddities(facts.oddities, run.day.date);
    if (run.id == facts.day.lastRun.value_or(Run{}).id) {
        status_->setStatus(desk_.session.badgeOf(place_.job, facts.day), Words::outcome(facts.day) + oddities);
    } else {
        Badge badge = Badge::of(run.outcome());
        badge.word = (run.dryRun ? tr("Dry run: %1") : tr("Earlier run: %1")).arg(badge.word.toLower());
        status_->setStatus(badge, Words::outcome(run) + oddities);
    }
    buttons_->setDay(place_.job, facts.day, facts.run);
    const std::vector<Activity> activities = desk_.session.activities(place_.job);
    if (std::ranges::count(activities, place_.day(), &Activity::day) == 0) {
        progress_->setActivity(nullptr);
        status_->show();
    }
}

void RunPage::showChoices(const RunFacts& facts) {
    const int count = static_cast<int>(facts.runs.size());
    if (choice_->count() != count || (count > 0 && choice_->itemData(0).toLongLong() != facts.runs.front().id)) {
        choice_->clear();
        for (const Run& run : facts.runs) {
            choice_->addItem(tr("%1, %2").arg(Words::runTitle(run), Words::moment(run.startedAt)),
                             qint64{run.id.value_or(0)});
        }
    }
    if (const int index = choice_->findData(qint64{facts.run.value_or(Run{}).id.value_or(0)});
        index != choice_->currentIndex()) {
        choice_->setCurrentIndex(index);
    }
    choice_->setVisible(count > 1);
}

} // namespace batchdesk::ui
