#include "ui/skips/replace_dialog.h"

#include "engine/data/printable.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"

#include <QComboBox>

namespace batchdesk::ui {
namespace {

enum Column : uint8_t { Line, Before, After, Result };

/// The part of `text` between what it shares with `other` at either end.
QPoint difference(const QString& text, const QString& other) {
    const auto start = std::ranges::mismatch(text, other).in1 - text.begin();
    const auto end = std::mismatch(text.rbegin(), text.rend() - start, other.rbegin(), other.rend() - start).first;
    return {static_cast<int>(start), static_cast<int>(text.rend() - end)};
}

QVariant cellOf(const RewrittenLine& line, int column, int role) {
    constexpr size_t longest = 2000;
    const QString before = qt(excerpt(line.before, longest));
    const QString after = qt(excerpt(line.after, longest));
    const QString result = line.refusal ? ReplaceDialog::tr("Still bad") : ReplaceDialog::tr("Fixed");
    const std::array texts = {Words::number(line.line), before, after, result};
    const Tone tone = line.refusal ? Tone::Bad : Tone::Good;
    switch (role) {
    case Qt::DisplayRole: return texts.at(static_cast<size_t>(column));
    case Qt::ToolTipRole:
        return line.refusal && column >= After ? Words::message(line.refusal->text)
                                               : texts.at(static_cast<size_t>(column));
    case Qt::FontRole: return fontOf(column == Before || column == After ? TextRole::Code : TextRole::Body);
    case Qt::ForegroundRole: return colorOf(column == Result ? tone : Tone::Text);
    case Qt::DecorationRole: return column == Result ? icon(line.refusal ? "failed" : "done", tone) : QVariant();
    case MarkRole: return column == Before ? difference(before, after) : QVariant();
    default: return {};
    }
}

} // namespace

ReplaceDialog::ReplaceDialog(const Desk& desk, QWidget* parent, RunId run, RowIds lines,
                             const std::vector<RecordField>& fields, size_t proposed, const Apply& apply)
    : Question(parent, tr("Replace across %1").arg(Words::lines(std::ssize(*lines))),
               tr("The file itself is not changed. Lines that have a fix already, or would still be skipped, are left "
                  "as they are.")),
      run_(run),
      lines_(std::move(lines)),
      field_(new QComboBox),
      match_(new QComboBox),
      sought_(makeLineEdit("sought", tr("Text to find"), tr("(empty)"))),
      replacement_(makeLineEdit("replacement", tr("Replace with"), tr("(empty)"))),
      samples_(new ItemModel<RewrittenLine>({{.title = tr("Line"), .alignment = Qt::AlignRight},
                                             {.title = tr("Before")},
                                             {.title = tr("After")},
                                             {.title = tr("Result")}},
                                            cellOf)),
      list_(new RowView("preview", tr("Preview"), samples_)),
      summary_((new Label(TextRole::Body))->asParagraph()),
      inquiry_(desk.session.skipsLane(), [this](const Failure& failure) { refuse(failure.message); }) {
    field_->setObjectName("field");
    field_->setAccessibleName(tr("Where to look"));
    field_->addItem(tr("the whole line"), QString());
    for (const RecordField& field : fields) {
        if (!field.name.empty()) {
            field_->addItem(qt(field.name), qt(field.name));
        }
    }
    match_->setObjectName("match");
    match_->setAccessibleName(tr("How to match"));
    match_->addItems({tr("is exactly"), tr("contains"), tr("matches the pattern"), tr("is anything")});
    match_->setItemData(static_cast<int>(Rewrite::Match::Pattern),
                        tr("A regular expression. In the replacement, \\1 is its first group."), Qt::ToolTipRole);
    const bool hasField = proposed < fields.size() && !fields[proposed].name.empty();
    field_->setCurrentIndex(hasField ? static_cast<int>(proposed) + 1 : 0);
    match_->setCurrentIndex(static_cast<int>(hasField ? Rewrite::Match::Whole : Rewrite::Match::Part));
    sought_->setText(hasField ? qt(fields[proposed].value) : QString());

    summary_->setObjectName("previewSummary");
    list_->fitColumn(Line, "88,888,888");
    list_->fitColumn(Result, tr("Still bad"), true);
    list_->setMinimumSize(letters(130), fontMetrics().height() * 14);
    body()->addLayout(row(gap::small, {new Label(TextRole::Body, tr("Where")),
                                       field_,
                                       match_,
                                       {sought_, 1},
                                       new Label(TextRole::Body, tr("put")),
                                       {replacement_, 1}}));
    body()->addWidget(list_, 1);
    body()->addWidget(summary_);
    askForReason();
    apply_ = addAnswer("confirm", tr("Replace"), [this, apply] { apply(rule(), reason()); });
    (hasField ? replacement_ : sought_)->setFocus();

    for (QComboBox* box : {field_, match_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ReplaceDialog::preview);
    }
    for (QLineEdit* edit : {sought_, replacement_}) {
        edit->setFont(fontOf(TextRole::Code));
        connect(edit, &QLineEdit::textChanged, this, &ReplaceDialog::preview);
    }
    preview();
}

Rewrite ReplaceDialog::rule() const {
    return {field_->currentData().toString().toStdString(), static_cast<Rewrite::Match>(match_->currentIndex()),
            sought_->text().toStdString(), replacement_->text().toStdString()};
}

void ReplaceDialog::preview() {
    sought_->setEnabled(match_->currentIndex() != static_cast<int>(Rewrite::Match::Anything));
    // Only what has been previewed can be applied.
    apply_->setEnabled(false);
    summary_->setTone(Tone::Quiet);
    summary_->setText(tr("Checking the lines…"));
    try {
        const auto check = [run = run_, lines = lines_, rule = rule()](Workspace& workspace, const StopFlag& stop) {
            return workspace.fixerOf(run).preview(*lines, rule, stop);
        };
        inquiry_.ask(check, [this](const RewritePreview& preview) { showPreview(preview); });
    } catch (const UsageError& error) {
        inquiry_.cancel();
        refuse(Words::message(error.what()));
    }
}

void ReplaceDialog::showPreview(const RewritePreview& preview) {
    samples_->setItems(preview.samples, &RewrittenLine::line);
    list_->setEmptyText(tr("No line would change."));
    QStringList sentences{
        tr("%1 of %2 will be fixed.").arg(Words::number(preview.fixed), Words::lines(std::ssize(*lines_)))};
    if (const auto refused =
            std::ranges::find_if(preview.samples, [](const RewrittenLine& line) { return line.refusal.has_value(); });
        refused != preview.samples.end()) {
        sentences << tr("%1 would still be skipped: %2")
                         .arg(Words::number(preview.refused),
                              Words::message(refused->refusal.value_or(SkipReason{}).text));
    }
    summary_->setTone(Tone::Text);
    summary_->setText(sentences.join(' '));
    apply_->setText(preview.fixed > 0 ? tr("Fix %1").arg(Words::lines(preview.fixed)) : tr("Replace"));
    apply_->setEnabled(preview.fixed > 0);
}

void ReplaceDialog::refuse(const QString& message) {
    samples_->setItems({}, &RewrittenLine::line);
    summary_->setTone(Tone::Bad);
    summary_->setText(message);
}

} // namespace batchdesk::ui
