#include "ui/commands/run_dialog.h"

#include "engine/data/qt_date.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/surface.h"
#include "ui/look/words.h"
#include "ui/parts/date_picker.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDateEdit>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace batchdesk::ui {

RunDialog::RunDialog(Desk desk, QWidget* parent, const std::string& job, DateRange dates, RunMode mode)
    : Question(parent, {}, {}),
      desk_(std::move(desk)),
      isDryRun_(mode == RunMode::DryRun),
      job_(new QComboBox),
      from_(makeDateEdit("from", tr("First date"), dates.first)),
      to_(makeDateEdit("to", tr("Last date"), dates.last)),
      scopes_(new QButtonGroup(this)),
      consequences_(new QPlainTextEdit),
      inquiry_(desk_.session.filesLane(),
               [this](const Failure& failure) { consequences_->setPlainText(failure.message); }) {
    const bool isOneForcedDate = mode == RunMode::Force && !job.empty() && dates.first == dates.last;
    const QString what = job.empty() ? tr("jobs") : qt(job);
    setTitle(isOneForcedDate ? tr("Run %1 again for %2?").arg(what, Words::longDate(dates.first))
                             : (isDryRun_ ? tr("Dry run %1") : tr("Run %1")).arg(what));
    QWidget* choices = makeChoices(job);
    body()->addWidget(choices);
    choices->setHidden(isOneForcedDate);
    scopes_->button(static_cast<int>(mode == RunMode::Plain ? RunScope::NotDone : RunScope::All))->setChecked(true);

    consequences_->setObjectName("consequences");
    consequences_->setAccessibleName(tr("What will happen"));
    consequences_->setReadOnly(true);
    consequences_->setTabChangesFocus(true);
    consequences_->setFrameShape(QFrame::NoFrame);
    consequences_->viewport()->setAutoFillBackground(false);
    consequences_->setFixedHeight((7 * fontMetrics().lineSpacing()) + gap::medium);
    body()->addWidget(
        filled(new Surface, column(0, {consequences_}), {gap::small, gap::tight, gap::tight, gap::tight}));
    askForReason();
    start_ = addAnswer("confirm", {}, [this] { start(); });

    connect(job_, &QComboBox::currentIndexChanged, this, &RunDialog::plan);
    connect(from_, &QDateEdit::dateChanged, this, &RunDialog::plan);
    connect(to_, &QDateEdit::dateChanged, this, &RunDialog::plan);
    connect(scopes_, &QButtonGroup::idToggled, this, &RunDialog::showPlan);
    // What was agreed to must still be so when the button is pressed.
    connect(&desk_.session, &Session::historyChanged, this, [this] { inquiry_.repeat(); });
    connect(&desk_.session, &Session::filesMayHaveChanged, this, [this] { inquiry_.repeat(); });
    plan();
}

QWidget* RunDialog::makeChoices(const std::string& job) {
    job_->setObjectName("job");
    job_->setAccessibleName(tr("Job"));
    QStringList all;
    for (const auto& summary : desk_.session.jobs()) {
        if (summary->problem.empty() && (job.empty() || summary->name == job)) {
            all << qt(summary->name);
            job_->addItem(all.back(), QStringList{all.back()});
        }
    }
    if (all.size() > 1) {
        job_->insertItem(0, tr("All %1 jobs").arg(all.size()), all);
        job_->setCurrentIndex(0);
    }
    QBoxLayout* scopes = column(gap::small, {});
    for (const char* name : {"notDone", "alsoFailed", "all"}) {
        auto* button = new QRadioButton;
        button->setObjectName(name);
        scopes_->addButton(button, scopes->count());
        scopes->addWidget(button);
    }
    QBoxLayout* what =
        row(gap::small,
            {{job_, 1}, new Label(TextRole::Body, tr("From")), from_, new Label(TextRole::Body, tr("to")), to_, slack});
    auto* choices = filled(new QWidget, column(gap::medium, {what, scopes}));
    job_->setHidden(!job.empty());
    return choices;
}

RunScope RunDialog::scope() const {
    return static_cast<RunScope>(scopes_->checkedId());
}

RunPlan RunDialog::chosenPlan() const {
    return plans_ ? plans_->at(static_cast<size_t>(scope())) : RunPlan{};
}

void RunDialog::plan() {
    inquiry_.cancel();
    plans_.reset();
    showPlan();
    const DateRange dates{.first = toDate(from_->date()), .last = toDate(to_->date())};
    if (dates.first > dates.last || dates.last - dates.first >= longestRange) {
        consequences_->setPlainText(
            dates.first > dates.last
                ? tr("The first date is after the last.")
                : tr("That is more than the limit of %1. Check the years.").arg(Words::dates(longestRange.count())));
        return;
    }
    std::vector<std::string> jobs;
    std::ranges::transform(job_->currentData().toStringList(), std::back_inserter(jobs), &QString::toStdString);
    inquiry_.ask(
        [jobs, dates](Workspace& workspace, const StopFlag& stop) { return planRuns(workspace, jobs, dates, stop); },
        [this](const RunPlans& plans) {
            plans_ = plans;
            showPlan();
        });
}

void RunDialog::showPlan() {
    const std::array texts = {tr("&Not yet done"), tr("Also those that &failed, were stopped or had no file"),
                              isDryRun_ ? tr("&All") : tr("&All, with force")};
    for (size_t i = 0; i < texts.size(); ++i) {
        scopes_->button(static_cast<int>(i))
            ->setText(plans_ ? tr("%1 (%2)").arg(texts.at(i), Words::dates(plans_->at(i).dates)) : texts.at(i));
    }
    const RunPlan plan = chosenPlan();
    if (const QString text = plans_ ? consequences(plan) : tr("Looking at the dates…");
        text != consequences_->toPlainText()) {
        consequences_->setPlainText(text);
    }
    const QString real = scope() == RunScope::All ? tr("Run %1 with force") : tr("Run %1");
    start_->setText((isDryRun_ ? tr("Dry run %1") : real).arg(Words::dates(plan.dates)));
    start_->setEnabled(plan.dates > 0);
}

QString RunDialog::consequences(const RunPlan& plan) const {
    if (plan.dates == 0) {
        return scope() == RunScope::All ? tr("There is nothing to run: no file has arrived for these dates, they wait "
                                             "for another job, or they are running now.")
                                        : tr("There is nothing to run: these dates are done, have failed, or wait for "
                                             "their file or another job.");
    }
    QStringList lines;
    if (from_->date() != to_->date() || job_->count() > 1) {
        for (const RunRequest& request : plan.requests) {
            lines << tr("%1 runs for %2.").arg(qt(request.job), Words::stretches(request.dates));
        }
    }
    if (isDryRun_) {
        lines.prepend(tr("The files are read and checked. Nothing is written or replaced."));
        return lines.join('\n');
    }
    const QStringList dates = std::exchange(lines, {});
    std::ranges::transform(plan.lapsing, std::back_inserter(lines), &Words::lapse);
    std::ranges::transform(plan.tables, std::back_inserter(lines), &Words::tableChange);
    if (plan.repeatsEffects && scope() == RunScope::All) {
        lines << tr("Tasks are done again, and requests are sent again. But if a date is unfinished, or some of its "
                    "POSTs did not succeed, those that did are not repeated.");
    }
    if (plan.outputs == 0) {
        lines << (plan.tables.empty() ? tr("No output is replaced.") : tr("No file is replaced."));
        return (lines + dates).join('\n');
    }
    lines << (plan.outputs == 1
                  ? tr("If the run succeeds, this file is replaced:")
                  : tr("Where a run succeeds, these %1 files are replaced:").arg(Words::number(plan.outputs)));
    for (const std::string& output : plan.firstOutputs) {
        lines << "    " + qt(output);
    }
    if (const int64_t more = plan.outputs - std::ssize(plan.firstOutputs); more > 0) {
        lines << "    " + tr("and %1 more").arg(Words::number(more));
    }
    return (lines + dates).join('\n');
}

void RunDialog::start() {
    const RunMode real = scope() == RunScope::All ? RunMode::Force : RunMode::Plain;
    RunPlan plan = chosenPlan();
    for (RunRequest& request : plan.requests) {
        request.mode = isDryRun_ ? RunMode::DryRun : real;
        request.note = reason();
        desk_.session.queue().start(std::move(request));
    }
    // An earlier run of the date must not stay on show as if it were the new one.
    if (const Place& place = desk_.navigator.place(); place.screen >= Screen::Run) {
        desk_.navigator.go(Place::of(Screen::Run, place.day()));
    }
}

} // namespace batchdesk::ui
