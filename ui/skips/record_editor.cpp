#include "ui/skips/record_editor.h"

#include "engine/data/printable.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/skips/field_row.h"
#include "ui/skips/line_context.h"
#include "ui/skips/skip_model.h"

#include <QHideEvent>
#include <QShortcut>

namespace batchdesk::ui {
namespace {

/// An edit field lays all of its text out at every key stroke.
constexpr size_t longestEditable = 20'000;

RecordEditor::Record readRecord(Workspace& workspace, RunId run, SkipId id) {
    SkipBrowser skips = workspace.skipsOf(run);
    RecordEditor::Record record{.line = skips.line(id), .hasOtherSteps = skips.run().steps.size() > 1};
    try {
        record.form = skips.openForm(record.line);
    } catch (const std::runtime_error& error) {
        record.whyNot = Words::message(error.what());
    }
    return record;
}

} // namespace

RecordEditor::RecordEditor(const Desk& desk)
    : title_(new Label(TextRole::Heading)),
      icon_(new IconLabel(18)),
      verdict_((new Label(TextRole::Body))->asParagraph()),
      fields_(new FieldRow),
      context_(new LineContext),
      reason_(makeReasonField()),
      save_(makeButton("saveFix", tr("Save fix"), {}, ButtonKind::Primary)),
      body_(new QWidget),
      recordInquiry_(desk.session.filesLane(), desk.notifyOfFailure()),
      // Whatever keeps the lines from being read is said of the record too.
      contextInquiry_(desk.session.filesLane(), [](const Failure&) {}) {
    title_->setObjectName("recordTitle");
    verdict_->setObjectName("verdict");
    save_->setToolTip(tr("Save the fix and go on to the next line (Enter)"));
    reason_->setPlaceholderText(tr("Reason (optional)"));
    reason_->setFixedWidth(letters(34));
    filled(body_, column(gap::tight,
                         {row(gap::small, {title_, icon_, {verdict_, 1}, reason_, save_}), fields_, context_, room}));
    filled(this, column(0, {body_}), pageMargins - QMargins(0, gap::tight, 0, gap::tight));
    keepRoomFor(body_);
    body_->hide();
    setTabOrder(context_->text(), reason_);
    setTabOrder(reason_, save_);

    connect(fields_, &FieldRow::edited, this, [this](size_t field, const QString& value) {
        if (record_ && record_->form) {
            // Always from the text as it was, as a value that is too wide for a moment moves the fields after it.
            const Typing typing =
                typing_ && typing_->field == field ? *typing_ : Typing{.field = field, .before = text_};
            setText(record_->form->withField(typing.before, field, value.toStdString()), true);
            typing_ = typing;
        }
    });
    connect(context_->text(), &QLineEdit::textEdited, this,
            [this](const QString& text) { setText(text.toStdString(), true); });
    connect(fields_, &FieldRow::joinWanted, this, [this](size_t field) {
        if (record_ && record_->form) {
            setText(record_->form->withFieldsJoined(text_, field), false);
            startTyping();
        }
    });
    connect(fields_, &FieldRow::returnPressed, this, &RecordEditor::save);
    connect(context_->text(), &QLineEdit::returnPressed, this, &RecordEditor::save);
    connect(reason_, &QLineEdit::returnPressed, this, &RecordEditor::save);
    connect(save_, &QPushButton::clicked, this, &RecordEditor::save);
    const auto leave = [this] {
        discardEdit();
        emit leaveWanted();
    };
    new QShortcut(QKeySequence::Cancel, body_, this, leave, Qt::WidgetWithChildrenShortcut);
}

void RecordEditor::showLine(RunId run, SkipId id) {
    saveEdit();
    startsTyping_ = false;
    markStale();
    contextInquiry_.cancel();
    recordInquiry_.ask([run, id](Workspace& workspace, const StopFlag&) { return readRecord(workspace, run, id); },
                       [this](const Record& record) { take(record); });
    const auto readAround = [run, id](Workspace& workspace, const StopFlag& stop) {
        SkipBrowser skips = workspace.skipsOf(run);
        const SkippedLine line = skips.line(id);
        return std::pair(line.record.line, skips.linesAround(line, LineContext::reach, stop));
    };
    contextInquiry_.ask(readAround, [this](const auto& around) { context_->setLines(around.first, around.second); });
}

void RecordEditor::markStale() {
    isStale_ = true;
    save_->setEnabled(false);
}

bool RecordEditor::hasGoodEdit() const {
    return record_ && !isStale_ && save_->isEnabled() && !save_->isHidden() && text_ != storedText();
}

void RecordEditor::saveEdit() {
    if (hasGoodEdit()) {
        save();
    }
}

void RecordEditor::hideEvent(QHideEvent* event) {
    // Minimising the window is not moving on.
    if (!event->spontaneous()) {
        saveEdit();
    }
}

void RecordEditor::clear() {
    saveEdit();
    recordInquiry_.cancel();
    contextInquiry_.cancel();
    record_.reset();
    body_->hide();
}

void RecordEditor::take(const Record& record) {
    const bool isSameLine = record_ && record_->line.id == record.line.id;
    const bool isSameFix = isSameLine && record_->line.fix == record.line.fix;
    const bool wasStale = std::exchange(isStale_, false);
    record_ = record;
    const SkippedRecord& skipped = record.line.record;
    const QString place =
        skipped.before > 0
            ? tr("Line %1, record %2").arg(Words::number(skipped.line), Words::number(skipped.before + 1))
            : tr("Line %1").arg(Words::number(skipped.line));
    title_->setText(record.hasOtherSteps ? tr("%1 in %2").arg(place, qt(skipped.step)) : place);
    title_->setToolTip(Words::tooltip(tr("In %1, step %2").arg(qt(skipped.file), qt(skipped.step))));
    if (!isSameLine) {
        context_->setLines(skipped.line, {});
        reason_->clear();
    }
    const auto draft = drafts_.find(record.line.id);
    setText(draft != drafts_.end() && (isSameFix || !isSameLine) ? draft->second : storedText(),
            isSameFix && !wasStale);
    body_->show();
    if (std::exchange(startsTyping_, false)) {
        startTyping();
    }
    emit recordShown();
}

std::string RecordEditor::storedText() const {
    const SkippedLine line = record_.value_or(Record{}).line;
    return line.fix.value_or(Fix{}).replacement.value_or(line.record.raw);
}

void RecordEditor::setText(const std::string& text, bool isTyping) {
    if (!record_ || isStale_) {
        return;
    }
    const SkippedLine& line = record_->line;
    text_ = std::string(text);
    typing_.reset();
    const bool isEdited = text_ != storedText();
    isEdited ? void(drafts_[line.id] = text_) : void(drafts_.erase(line.id));

    const bool isEditable = record_->form && text_.size() <= longestEditable;
    QLineEdit* whole = context_->text();
    if (const QString shown = qt(isEditable ? text_ : excerpt(text_, 1000)); whole->text() != shown) {
        whole->setText(shown);
        whole->setCursorPosition(0);
    }
    whole->setReadOnly(!isEditable);
    fields_->setVisible(isEditable);
    reason_->setVisible(isEditable);
    save_->setVisible(isEditable);
    if (!isEditable) {
        say("done_with_skips", Tone::Warning,
            record_->form ? tr("This line is too long to edit here. Dismiss it, or correct the file.")
                          : tr("%1 %2").arg(Words::message(printable(line.record.reason.text)), record_->whyNot));
        return;
    }
    const std::optional<SkipReason> refusal = whyRefused(*record_->form, line, text_);
    const std::vector<RecordField> fields = record_->form->fields(text_);
    const std::pair wrong = refusal ? fieldsAtFault(fields, *refusal) : std::pair(fields.size(), fields.size());
    fields_->setFields(fields, wrong, isTyping);
    if (!isTyping && wrong.first < wrong.second) {
        whole->setCursorPosition(static_cast<int>(qt(text_.substr(0, fields[wrong.first].end)).size()));
    }
    save_->setEnabled(!refusal && (isEdited || !line.fix || !line.fix->replacement));
    sayVerdict(line, *record_->form, refusal, isEdited);
    emit edited();
}

void RecordEditor::sayVerdict(const SkippedLine& line, const RecordForm& form, const std::optional<SkipReason>& refusal,
                              bool isEdited) {
    if (line.fix && !line.fix->replacement && !isEdited) {
        say("dismiss", Tone::Quiet, tr("Dismissed. It is left out, and counts as filtered."));
    } else if (refusal) {
        say("failed", Tone::Bad, Words::message(printable(refusal->text)));
    } else if (line.fix && !isEdited) {
        say("done", Tone::Good, tr("Fixed. It was: %1").arg(qt(excerpt(line.record.raw, 80))));
    } else if (line.record.reason.cause > SkipCause::Rejected && !form.checksEverything()) {
        say("done_with_skips", Tone::Warning,
            isEdited
                ? tr("Only a run can tell whether this goes through. Enter saves it, and so does moving on.")
                : tr("%1 To try it again, save it as it is.").arg(Words::message(printable(line.record.reason.text))));
    } else {
        say("done", Tone::Good,
            isEdited ? tr("This will go through. Enter saves it, and so does moving on.")
                     : tr("The job now accepts this line. Enter saves it as it is."));
    }
}

void RecordEditor::say(std::string_view picture, Tone tone, const QString& text) {
    icon_->setIcon(icon(picture, tone));
    verdict_->setTone(tone);
    verdict_->setText(text);
}

void RecordEditor::startTyping() {
    if (recordInquiry_.isWaiting()) {
        startsTyping_ = true;
    } else if (!fields_->isVisible() || !fields_->focusWrongField()) {
        context_->text()->setFocus();
    }
}

void RecordEditor::save() {
    if (record_ && save_->isEnabled() && !save_->isHidden()) {
        const SkipId line = record_->line.id;
        markStale();
        drafts_.erase(line);
        emit saveWanted(line, text_, reason_->text().trimmed().toStdString());
        reason_->clear();
    }
}

} // namespace batchdesk::ui
