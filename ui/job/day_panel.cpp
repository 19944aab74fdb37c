#include "ui/job/day_panel.h"

#include "ui/commands/day_buttons.h"
#include "ui/commands/run_commands.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"
#include "ui/parts/audit_view.h"
#include "ui/parts/legend.h"
#include "ui/parts/status_card.h"

namespace batchdesk::ui {
namespace {

QVariant cellOf(const Run& run, int column, int role) {
    const Badge badge = Badge::of(run.outcome());
    if (column == 1) {
        return role == Qt::DisplayRole && run.status != RunStatus::Running ? Words::duration(run.duration) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole: return badge.word;
    case Qt::DecorationRole: return badge.icon();
    case DetailRole: return DayPanel::tr("%1 · %2").arg(Words::runTitle(run), Words::moment(run.startedAt));
    default: return {};
    }
}

} // namespace

struct DayPanel::Facts {
    std::vector<Day> days{};
    std::vector<Run> runs{};
    std::vector<AuditEntry> audit{};
};

DayPanel::DayPanel(Desk desk)
    : desk_(std::move(desk)),
      title_((new Label(TextRole::Subtitle))->asParagraph()),
      status_(new StatusCard(Qt::Vertical)),
      buttons_(new DayButtons(desk_, status_)),
      states_(new Legend),
      runRange_(makeButton("runRange", {}, {}, ButtonKind::Primary)),
      runsTitle_(new Label(TextRole::Heading, tr("Runs"))),
      runs_(new ItemModel<Run>({{}, {.alignment = Qt::AlignRight}}, cellOf)),
      runList_(new RowView("runs", tr("Runs of the date"), runs_, 2)),
      audit_(new AuditView),
      inquiry_(desk_.session.filesLane(), desk_.session.leaveToSurvey()) {
    title_->setObjectName("dayTitle");
    states_->setObjectName("rangeStates");
    runList_->makeListOfLinks();
    runList_->fitRows(3);
    runList_->fitColumn(1, Words::duration(Seconds(0.888)));
    filled(
        this,
        column(gap::medium, {title_,
                             status_,
                             states_,
                             {runRange_, 0, Qt::AlignLeft},
                             column(gap::tight, {runsTitle_, runList_}),
                             {column(gap::small, {new Label(TextRole::Heading, tr("Audit trail")), {audit_, 1}}), 1}}),
        {gap::medium, pageMargins.top() + gap::tight, gap::medium, gap::medium});
    setMinimumWidth(letters(46));
    for (QWidget* part : std::initializer_list<QWidget*>{status_, states_, runRange_, runsTitle_, runList_}) {
        part->hide();
    }
    connect(runRange_, &QPushButton::clicked, this,
            [this] { requestRun(desk_, window(), job_, dates_, RunMode::Plain); });
    connect(runList_, &RowView::chosen, this, [this](const QModelIndex& index) {
        desk_.navigator.go(Place::of(Screen::Run, runs_->at(index).day, runs_->at(index).id));
    });
}

void DayPanel::setDates(const std::string& job, DateRange dates) {
    job_ = job;
    dates_ = dates;
    // Until the answer comes, the buttons would act on the date before.
    status_->setEnabled(false);
    const auto read = [job, dates](Workspace& workspace, const StopFlag&) {
        Facts facts{.days = workspace.days(workspace.jobs().load(job), dates.dates(), readingPatience)};
        if (dates.first == dates.last) {
            facts.runs = workspace.runs({.job = job, .dates = dates});
        }
        facts.audit = workspace.audit().entries(job, dates, AuditView::mostEntries);
        return facts;
    };
    inquiry_.ask(read, [this](const Facts& facts) { showFacts(facts); });
}

void DayPanel::showFacts(const Facts& facts) {
    const bool isRange = facts.days.size() > 1;
    title_->setText(isRange ? Words::range(dates_) : Words::longDate(dates_.first));
    if (isRange) {
        std::vector<Badge> badges;
        std::ranges::transform(facts.days, std::back_inserter(badges),
                               [this](const Day& day) { return desk_.session.badgeOf(job_, day); });
        states_->setBadges(badges);
        runRange_->setText(tr("Run these %1…").arg(Words::dates(std::ssize(facts.days))));
    } else {
        const Day& day = facts.days.front();
        const bool isQueued = desk_.session.badgeOf(job_, day) != Badge::of(day);
        status_->setStatus(desk_.session.badgeOf(job_, day),
                           isQueued ? tr("It runs when its turn comes.") : Words::outcome(day));
        buttons_->setDay(job_, day, day.lastRun);
    }
    runs_->setItems(facts.runs, &Run::id);
    audit_->setEntries(facts.audit, isRange);
    status_->setEnabled(true);
    status_->setHidden(isRange);
    states_->setVisible(isRange);
    runRange_->setVisible(isRange);
    runsTitle_->setHidden(facts.runs.empty());
    runList_->setHidden(facts.runs.empty());
}

} // namespace batchdesk::ui
