#include "ui/skips/skips_page.h"

#include "engine/data/qt_date.h"
#include "ui/commands/run_commands.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/panes.h"
#include "ui/look/words.h"
#include "ui/parts/page_header.h"
#include "ui/skips/fix_commands.h"
#include "ui/skips/group_list.h"
#include "ui/skips/skip_model.h"
#include "ui/skips/skip_sharing.h"
#include "ui/skips/skip_table.h"

#include <QShortcut>

namespace batchdesk::ui {
namespace {

int64_t totalOf(const std::vector<SkipGroup>& groups) {
    int64_t total = 0;
    for (const SkipGroup& group : groups) {
        total += group.count;
    }
    return total;
}

void giveKeys(QPushButton* button, const QKeySequence& keys, const QString& help) {
    button->setShortcut(keys);
    button->setToolTip(SkipsPage::tr("%1 (%2)").arg(help, keys.toString(QKeySequence::NativeText)));
}

} // namespace

SkipsPage::SkipsPage(Desk desk)
    : desk_(std::move(desk)),
      header_(new PageHeader(desk_.navigator)),
      problem_((new Label(TextRole::Body))->asParagraph()),
      export_(makeButton("export", tr("Export lines…"), "export")),
      undo_(makeButton("undo", tr("Undo"), "undo")),
      rerun_(makeButton("rerunWithFixes", tr("Rerun with fixes"), "run", ButtonKind::Primary)),
      replace_(makeButton("replace", tr("Replace…"), "replace")),
      dismiss_(makeButton("dismiss", tr("Dismiss…"), "dismiss")),
      clear_(makeButton("clearFix", tr("Remove fix"))),
      table_(new SkipTable(desk_, this, row(gap::small, {replace_, dismiss_, clear_}))),
      editor_(new RecordEditor(desk_)),
      commands_(new FixCommands(desk_, this)),
      sharing_(new SkipSharing(desk_, this)),
      factsInquiry_(desk_.session.filesLane(), desk_.session.leaveToSurvey()),
      fixedInquiry_(desk_.session.skipsLane(), desk_.notifyOfFailure()) {
    for (QPushButton* button : {export_, undo_, rerun_}) {
        header_->addControl(button);
    }
    auto* upper =
        filled(new QWidget, column(12, {header_, problem_, {table_, 1}}), pageMargins - QMargins(0, 0, 0, gap::medium));
    filled(this, column(0, {new Panes("record", upper, Panes::Side::Bottom, editor_, 1)}));
    problem_->setObjectName("problem");
    problem_->setTone(Tone::Bad);
    setFocusProxy(table_);
    connectButtons();

    connect(table_, &SkipTable::currentLineChanged, this, &SkipsPage::showCurrentLine);
    connect(table_, &SkipTable::selectionChanged, this, &SkipsPage::updateButtons);
    connect(table_->list(), &RowView::chosen, editor_, &RecordEditor::startTyping);
    connect(table_->list(), &RowView::copyWanted, this, [this] { sharing_->copy(runId(), table_->selectedLines()); });
    connect(editor_, &RecordEditor::recordShown, this, [this] {
        table_->model()->setForm(editor_->record()->line.record, editor_->record()->form);
        updateButtons();
    });
    connect(editor_, &RecordEditor::edited, this, &SkipsPage::updateButtons);
    connect(editor_, &RecordEditor::saveWanted, commands_, &FixCommands::replace);
    connect(editor_, &RecordEditor::leaveWanted, table_, qOverload<>(&QWidget::setFocus));
    connect(commands_, &FixCommands::busyChanged, this, &SkipsPage::showCounts);
    connect(commands_, &FixCommands::changed, this, &SkipsPage::moveOnAfter);
    Session* const session = &desk_.session;
    connect(session, &Session::historyChanged, this, [this](const std::string& job) {
        if (job == place_.job && isVisible()) {
            refresh();
        }
    });
    connect(session, &Session::filesMayHaveChanged, this, [this] {
        if (isVisible()) {
            facts_ && facts_->run.status == RunStatus::Running ? refresh() : factsInquiry_.repeat();
        }
    });
}

void SkipsPage::connectButtons() {
    giveKeys(export_, tr("Ctrl+E"), tr("Save the listed lines as a workbook or a CSV file"));
    giveKeys(undo_, QKeySequence::Undo, tr("Undo the last fix or dismissal"));
    giveKeys(rerun_, tr("Ctrl+Return"), tr("Process the date again with its fixes, and replace its outputs"));
    giveKeys(replace_, tr("Ctrl+H"),
             tr("Find and replace in the listed lines, or in those selected if there are several"));
    dismiss_->setToolTip(tr("Leave the selected lines out on purpose (Delete)"));
    clear_->setToolTip(tr("Take the fix or dismissal of the selected lines away"));
    new QShortcut(Qt::Key_Delete, table_->list(), dismiss_, &QPushButton::click, Qt::WidgetShortcut);

    connect(export_, &QPushButton::clicked, this,
            [this] { sharing_->askToExport(place_.day(), runId(), table_->model()->ids()); });
    connect(undo_, &QPushButton::clicked, commands_, &FixCommands::undo);
    connect(rerun_, &QPushButton::clicked, this, [this] {
        editor_->saveEdit();
        const RunMode mode = facts_ && facts_->day.needsForce ? RunMode::Force : RunMode::Plain;
        commands_->whenSaved([this, day = place_.day(), mode] { requestRun(desk_, window(), day, mode); });
    });
    connect(replace_, &QPushButton::clicked, this, [this] {
        commands_->askToRewrite(table_->selectedCount() > 1 ? table_->selectedLines() : table_->model()->ids(),
                                *editor_->record());
    });
    connect(dismiss_, &QPushButton::clicked, this, [this] { commands_->askToDismiss(table_->selectedLines()); });
    connect(clear_, &QPushButton::clicked, this, [this] { commands_->clear(table_->selectedLines()); });
}

void SkipsPage::enter(const Place& place) {
    header_->setPlace(place, tr("Skipped lines"));
    if (std::exchange(place_, place) == place) {
        refresh();
        return;
    }
    editor_->clear();
    facts_.reset();
    fixed_.clear();
    commands_->setRun(runId());
    table_->setRun(runId());
    showCounts();
    const auto readFacts = [place](Workspace& workspace, const StopFlag&) {
        SkipBrowser skips = workspace.skipsOf(place.run.value_or(0));
        return Facts{.run = skips.run(),
                     .day =
                         workspace.days(workspace.jobs().load(place.job), {place.dates.first}, readingPatience).front(),
                     .groups = skips.groups(),
                     .fixCount = skips.fixCount(),
                     .hasSeveralFiles = skips.hasSeveralFiles()};
    };
    factsInquiry_.ask(readFacts, [this](const Facts& facts) {
        const bool isOtherDay =
            facts_ && (facts_->day.state != facts.day.state || facts_->run.status != facts.run.status);
        facts_ = facts;
        if (isOtherDay) {
            editor_->refresh();
        }
        showCounts();
    });
    fixedInquiry_.ask(
        [run = runId()](Workspace& workspace, const StopFlag&) { return workspace.skipsOf(run).fixedGroups(); },
        [this](const std::vector<SkipGroup>& fixed) {
            fixed_ = fixed;
            showCounts();
        });
}

void SkipsPage::refresh() {
    table_->refresh(!facts_ || facts_->run.status == RunStatus::Running);
    editor_->refresh();
    factsInquiry_.repeat();
    fixedInquiry_.repeat();
}

void SkipsPage::showCounts() {
    updateButtons();
    const Run run = facts_.value_or(Facts{}).run;
    problem_->setText(run.failedOnSkips() ? tr("The run failed. %1").arg(Words::message(run.decisiveStep().message))
                                          : QString());
    problem_->setVisible(run.failedOnSkips());
    if (!facts_) {
        header_->setSubtitle({});
        return;
    }
    table_->groups()->setGroups(facts_->groups, fixed_, facts_->fixCount);
    table_->list()->setColumnHidden(SkipModel::File, !facts_->hasSeveralFiles);
    table_->list()->setColumnHidden(SkipModel::Status, facts_->fixCount == 0);
    const int64_t total = totalOf(facts_->groups);
    const int64_t fixed = totalOf(fixed_);
    QStringList parts{tr("%1 skipped %2").arg(Words::runTitle(facts_->run), Words::lines(total))};
    if (fixed > 0) {
        parts << (fixed == total ? tr("all fixed or dismissed")
                                 : tr("%1 left to fix").arg(Words::number(total - fixed)));
    }
    if (facts_->day.hasNewFixes) {
        std::ranges::transform(facts_->day.lapsingFixes, std::back_inserter(parts), &Words::lapse);
    }
    if (commands_->isBusy()) {
        parts << tr("saving…");
    }
    header_->setSubtitle(parts.join(" · "));
}

void SkipsPage::updateButtons() {
    const RecordEditor::Record* record = editor_->record();
    const int64_t selected = table_->selectedCount();
    const bool canFix = record != nullptr && record->form && selected > 0;
    replace_->setEnabled(canFix);
    dismiss_->setEnabled(canFix);
    clear_->setEnabled(record != nullptr && facts_ && facts_->fixCount > 0 &&
                       (selected > 1 || (selected == 1 && record->line.fix)));
    export_->setEnabled(table_->model()->rowCount() > 0);
    undo_->setEnabled(commands_->lastChange() != nullptr && !commands_->isBusy());
    rerun_->setEnabled(facts_ && !commands_->isBusy() &&
                       (editor_->hasGoodEdit() || facts_->day.hasNewFixes ||
                        nextStepOf(facts_->day, today()) == NextStep::RunWithFixes));
}

void SkipsPage::showCurrentLine() {
    const std::optional<SkipId> line = table_->currentLine();
    line ? editor_->showLine(runId(), *line) : editor_->clear();
    updateButtons();
}

/// Fixing goes line after line, so after one the next comes up.
void SkipsPage::moveOnAfter(const AuditEntry& change) {
    refresh();
    const RecordEditor::Record* record = editor_->record();
    if (change.lines != 1 || change.action == AuditAction::Undo || record == nullptr ||
        record->line.record.line != change.firstLine || table_->currentLine() != record->line.id) {
        return;
    }
    // What was typed before a dismissal must not be saved over it.
    editor_->discardEdit();
    const bool wasTyping = editor_->isAncestorOf(focusWidget());
    if (table_->selectNext() && wasTyping) {
        editor_->startTyping();
    } else {
        table_->setFocus();
    }
}

} // namespace batchdesk::ui
