#include "ui/skips/fix_commands.h"

#include "ui/look/words.h"
#include "ui/skips/replace_dialog.h"
#include "ui/skips/skip_model.h"

#include <QPointer>

namespace batchdesk::ui {

void FixCommands::setRun(RunId run) {
    if (std::exchange(run_, run) != run) {
        changes_.clear();
    }
}

void FixCommands::replace(SkipId id, const std::string& text, const std::string& note) {
    make([id, text, note](Fixer& fixer) { return fixer.replace(id, text, note); });
}

void FixCommands::askToRewrite(const RowIds& lines, const RecordEditor::Record& example) {
    const SkippedRecord& record = example.line.record;
    const std::vector<RecordField> fields = example.form->fields(record.raw);
    const auto apply = [this, lines](const Rewrite& rule, const std::string& note) {
        make([lines, rule, note](Fixer& fixer) { return fixer.rewrite(*lines, rule, note); });
    };
    (new ReplaceDialog(desk_, page_, run_, lines, fields, fieldsAtFault(fields, record.reason).first, apply))->open();
}

void FixCommands::askToDismiss(const RowIds& lines) {
    auto* question = new Question(page_, tr("Dismiss %1?").arg(Words::lines(std::ssize(*lines))),
                                  tr("A dismissed line is left out of the outputs on purpose, and counts as filtered. "
                                     "The file itself is not changed, and you can undo this."));
    question->askForReason();
    question->addAnswer("confirm", tr("Dismiss"), [this, lines, question] {
        make([lines, note = question->reason()](Fixer& fixer) { return fixer.dismiss(*lines, note); });
    });
    question->open();
}

void FixCommands::clear(const RowIds& lines) {
    make([lines](Fixer& fixer) { return fixer.clear(*lines, ""); });
}

void FixCommands::undo() {
    if (!changes_.empty()) {
        make([id = changes_.back().id](Fixer& fixer) { return fixer.undo(id); }, true);
    }
}

void FixCommands::whenSaved(const std::function<void()>& then) {
    isBusy() ? void(afterSaving_ = then) : then();
}

void FixCommands::make(const std::function<AuditEntry(Fixer&)>& change, bool isUndo) {
    const auto work = [run = run_, change](Workspace& workspace) {
        Fixer fixer = workspace.fixerOf(run);
        return change(fixer);
    };
    const auto finish = [self = QPointer(this), run = run_, isUndo](const AuditEntry& entry) {
        if (self.isNull()) {
            return;
        }
        --self->unfinished_;
        if (isUndo && entry.id != 0 && run == self->run_ && !self->changes_.empty()) {
            self->changes_.pop_back();
        } else if (entry.lines > 0 && run == self->run_) {
            self->changes_.push_back(entry);
        }
        emit self->changed(entry);
        emit self->busyChanged();
        const bool wasRefused = entry.id == 0;
        if (wasRefused || !self->isBusy()) {
            if (const auto then = std::exchange(self->afterSaving_, nullptr); then && !wasRefused) {
                then();
            }
        }
    };
    ++unfinished_;
    desk_.session.skipsLane().post(work, finish, [finish, notify = desk_.notifyOfFailure()](const Failure& failure) {
        notify(failure);
        finish(AuditEntry());
    });
    emit busyChanged();
}

} // namespace batchdesk::ui
