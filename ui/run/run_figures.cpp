#include "ui/run/run_figures.h"

#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QHBoxLayout>

namespace batchdesk::ui {

RunFigures::RunFigures(QWidget* parent)
    : Surface(parent),
      read_(addFigure("read", tr("Read"))),
      written_(addFigure("written", tr("Written"))),
      filtered_(addFigure("filtered", tr("Filtered"))),
      skipped_(addFigure("skipped", tr("Skipped"))),
      duration_(addFigure("duration", tr("Duration"))),
      speed_(addFigure("speed", tr("Records/s"))) {
    layout()->setContentsMargins(16, 12, 8, 12);
    layout()->setSpacing(16);
}

Label* RunFigures::addFigure(const char* objectName, const QString& caption) {
    auto* tile = new QWidget;
    auto* value = new Label(TextRole::Figure);
    value->setObjectName(objectName);
    auto* title = new Label(TextRole::Caption, caption);
    title->setBuddy(value);
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(title);
    column->addWidget(value);
    auto* row = layout() != nullptr ? static_cast<QHBoxLayout*>(layout()) : new QHBoxLayout(this);
    row->addWidget(tile, 1);
    return value;
}

void RunFigures::setRun(const Run& run) {
    const Counts counts = run.counts();
    read_->setText(Words::number(counts.read));
    written_->setText(Words::number(counts.written));
    filtered_->setText(Words::number(counts.filtered));
    filtered_->parentWidget()->setVisible(counts.filtered > 0);
    skipped_->setText(Words::number(counts.skipped));
    skipped_->setTone(counts.skipped > 0 ? Tone::Warning : Tone::Text);
    duration_->setText(Words::duration(run.duration));
    speed_->setText(Words::number(run.recordsPerSecond()));
}

} // namespace batchdesk::ui
