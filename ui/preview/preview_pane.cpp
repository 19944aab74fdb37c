#include "ui/preview/preview_pane.h"

#include "engine/data/printable.h"
#include "engine/toml/values.h"
#include "ui/forms/form_words.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/parts/date_picker.h"
#include "ui/preview/ruler_view.h"
#include "ui/preview/trial_tables.h"

#include <QPlainTextEdit>
#include <QShowEvent>
#include <QStackedLayout>
#include <QTabBar>

namespace batchdesk::ui {

PreviewPane::PreviewPane(Workbench& bench)
    : bench_(bench),
      tabs_(makeTabBar("previewTabs", tr("Preview"), {tr("Rows"), tr("Skipped"), tr("File")})),
      status_((new Label(TextRole::Caption))->asOneLine()),
      date_(makeButton("previewDate", {}, "calendar", ButtonKind::Link)),
      remark_((new Label(TextRole::Caption))->asParagraph()),
      rows_(new TrialRows),
      skips_(new TrialSkips("previewSkips")),
      lines_(new QPlainTextEdit),
      ruler_(new RulerView),
      views_(new QStackedLayout) {
    status_->setObjectName("previewStatus");
    status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    remark_->setObjectName("previewRemark");
    date_->setToolTip(tr("Preview another date’s file"));
    lines_->setObjectName("previewLines");
    lines_->setAccessibleName(tr("The file’s first lines"));
    lines_->setReadOnly(true);
    lines_->setFrameShape(QFrame::NoFrame);
    lines_->setLineWrapMode(QPlainTextEdit::NoWrap);
    lines_->setFont(fontOf(TextRole::Code));
    for (QWidget* view : std::initializer_list<QWidget*>{rows_, skips_, lines_, ruler_}) {
        views_->addWidget(view);
    }
    filled(this, column(gap::tight, {row(gap::medium, {tabs_, {status_, 1}, date_}), remark_, {views_, 1}}),
           {gap::medium, gap::tight, gap::medium, gap::tight});
    setMinimumHeight(fontMetrics().height() * 8);

    connect(&bench, &Workbench::previewChanged, this, &PreviewPane::showPreview);
    connect(tabs_, &QTabBar::currentChanged, this, &PreviewPane::showTab);
    connect(skips_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PreviewPane::showTab);
    connect(ruler_, &RulerView::cutsWanted, this, &PreviewPane::cutColumns);
    connect(date_, &QPushButton::clicked, this,
            [this] { pickDate(date_, bench_.date(), [this](Date date) { bench_.setDate(date); }); });
    showPreview();
}

QString PreviewPane::reword(std::string_view text) const {
    return FormWords::sentence(text, bench_.draft().find(bench_.part().path.first(2)), bench_.catalog());
}

std::optional<KeyPath> PreviewPane::columnsByWidth() const {
    const JobPart& part = bench_.part();
    const OptionValue* reader = part.role == Role::Reader ? bench_.draft().find(part.path) : nullptr;
    const std::optional<KindLook> kind =
        findKind(Meaning::Reader, reader != nullptr ? textOfEntry(*reader, "type") : "", bench_.catalog());
    for (const OptionSpec& spec : kind ? std::span(*kind->options) : std::span<const OptionSpec>()) {
        if (spec.look.meaning == Meaning::ColumnsByWidth) {
            return part.path / spec.name;
        }
    }
    return std::nullopt;
}

QString PreviewPane::caveat() const {
    const Preview& preview = bench_.preview();
    if (preview.head.needsOtherEncoding() && bench_.part().role == Role::Reader) {
        return tr("Some of the file is not %1. Choose its encoding.").arg(qt(preview.head.encoding.name()).toUpper());
    }
    if (!preview.trial.problem.empty()) {
        return reword(preview.trial.problem);
    }
    // The list has no room for the end of a reason, which is what says how to put it right.
    if (const Trial& trial = preview.trial;
        tabs_->currentIndex() == Skips ? !trial.skips.empty() : trial.counts.skipped * 2 > trial.counts.read) {
        const SkippedRecord& skip = trial.skips.at(
            std::min(static_cast<size_t>(std::max(skips_->currentIndex().row(), 0)), trial.skips.size() - 1));
        return tr("Line %1 is skipped: %2").arg(Words::number(skip.line), reword(skip.reason.text));
    }
    switch (preview.shortfall) {
    case Preview::Shortfall::Mistake:
        return preview.trial.schema.empty() ? QString()
                                            : tr("These are the rows before the part that needs correcting.");
    case Preview::Shortfall::Call:
        return tr("A preview calls nothing outside, so these are the rows before the first request.");
    case Preview::Shortfall::None: break;
    }
    return {};
}

void PreviewPane::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        tabs_->setCurrentIndex(hasRuler_ ? File : Rows);
    }
}

void PreviewPane::showPreview() {
    const Preview& preview = bench_.preview();
    const Trial& trial = preview.trial;
    rows_->setTrial(trial, bench_.part().role == Role::Processor ? preview.input.size() : 0);
    const QString whyNone = preview.mistake ? tr("The rows show here once the reader is complete.") : QString();
    rows_->setEmptyText(trial.schema.empty() ? whyNone : tr("No record gets this far."));
    skips_->setTrial(trial, [this](std::string_view text) { return reword(text); });
    tabs_->setTabText(Rows, trial.schema.empty() ? tr("Rows") : tr("Rows (%1)").arg(Words::number(trial.rowCount)));
    tabs_->setTabText(Skips, trial.schema.empty() ? tr("Skipped")
                                                  : tr("Skipped (%1)").arg(Words::number(trial.counts.skipped)));
    tabs_->setTabIcon(Skips, trial.counts.skipped > 0 ? icon("done_with_skips", Tone::Warning) : QIcon());
    tabs_->setTabVisible(File, !preview.file.empty());

    QStringList parts;
    if (preview.fileCount > 1) {
        parts << tr("%1 files together").arg(preview.fileCount);
    }
    if (!trial.schema.empty()) {
        parts
            << (trial.isWhole ? tr("%1 read") : tr("Only the first %1 records")).arg(Words::number(trial.counts.read));
    }
    if (trial.counts.filtered > 0) {
        parts << tr("%1 filtered").arg(Words::number(trial.counts.filtered));
    }
    if (!trial.notes.empty() && bench_.part().role == Role::Reader) {
        parts << reword(trial.notes.front());
    }
    status_->setText(parts.join(" · "));
    status_->setToolTip(Words::tooltip(reword(joined(trial.notes, "\n"))));
    const QString file = qt(toUtf8(toPath(preview.file).filename()));
    date_->setText(withoutMnemonic(file.isEmpty() ? Words::shortDate(preview.date)
                                                  : fontMetrics().elidedText(file, Qt::ElideMiddle, letters(40))));
    showFile();
}

void PreviewPane::showFile() {
    const Preview& preview = bench_.preview();
    const std::optional<KeyPath> columns = preview.file.empty() ? std::nullopt : columnsByWidth();
    if (columns) {
        const OptionValue& reader = *bench_.draft().find(columns->parent());
        ruler_->setLines(FixedLines(preview.head, reader), innerValuesOfEntry(reader, columns->key()));
    } else {
        constexpr size_t mostShown = 100;
        constexpr size_t longestShown = 1000;
        QStringList lines;
        for (const std::string& line :
             std::span(preview.head.lines).first(std::min(preview.head.lines.size(), mostShown))) {
            lines << qt(excerpt(line, longestShown));
        }
        if (lines_->toPlainText() != lines.join('\n')) {
            lines_->setPlainText(lines.join('\n'));
        }
    }
    tabs_->setTabText(File, columns ? tr("Ruler") : tr("File"));
    if (std::exchange(hasRuler_, columns.has_value()) != hasRuler_) {
        tabs_->setCurrentIndex(hasRuler_ ? File : Rows);
    }
    showTab();
}

void PreviewPane::showTab() {
    const bool showsRuler = tabs_->currentIndex() == File && hasRuler_;
    const QString warning = caveat();
    views_->setCurrentIndex(tabs_->currentIndex() + (showsRuler ? 1 : 0));
    remark_->setText(warning.isEmpty() && showsRuler
                         ? tr("Click where a column ends, and again to take the mark away. Drag a mark to move it.")
                         : warning);
    remark_->setTone(warning.isEmpty() || bench_.preview().shortfall != Preview::Shortfall::None ? Tone::Quiet
                                                                                                 : Tone::Warning);
    remark_->setVisible(!remark_->text().isEmpty());
}

void PreviewPane::cutColumns(const std::set<size_t>& cuts) {
    const std::optional<KeyPath> path = columnsByWidth();
    if (!path) {
        return;
    }
    const OptionValue& reader = *bench_.draft().find(path->parent());
    FixedLines lines(bench_.preview().head, reader);
    const OptionValue columns =
        listValue(lines.columnsAt(cuts, innerValuesOfEntry(reader, path->key()), bench_.date()));
    bench_.draft().changeOnce(*path,
                              [&](JobDraft& draft) { draft.edit([&](TomlText& job) { job.set(*path, columns); }); });
    showFile();
}

} // namespace batchdesk::ui
