#include "ui/run/run_figures.h"

#include "ui/look/boxes.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

namespace batchdesk::ui {

RunFigures::RunFigures()
    : Surface(Shape::OutlinedCard),
      read_(addFigure("read", tr("Read"))),
      written_(addFigure("written", tr("Written"), "=")),
      filtered_(addFigure("filtered", tr("Filtered"), "+")),
      skipped_(addFigure("skipped", tr("Skipped"), "+")),
      retries_(addFigure("retries", tr("Retries"))),
      duration_(addFigure("duration", tr("Duration"))),
      speed_(addFigure("speed", tr("Records/s"))) {
    filtered_->setToolTip(tr("Left out on purpose, which includes dismissed lines"));
    retries_->setToolTip(tr("How often a request or a step was tried again after a passing fault"));
    static_cast<QBoxLayout*>(layout())->insertStretch(layout()->count() - 3);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

Label* RunFigures::addFigure(const char* objectName, const QString& caption, const QString& sign) {
    if (layout() == nullptr) {
        filled(this, row(gap::large, {}), {gap::medium, 10, gap::medium, 10});
    }
    auto* figures = static_cast<QBoxLayout*>(layout());
    if (!sign.isEmpty()) {
        auto* label = new Label(TextRole::Figure, sign);
        label->setTone(Tone::Faint);
        figures->addWidget(label, 0, Qt::AlignBottom);
    }
    auto* value = new Label(TextRole::Figure);
    value->setObjectName(objectName);
    auto* title = new Label(TextRole::Caption, caption);
    title->setBuddy(value);
    figures->addLayout(column(2, {title, value}));
    return value;
}

void RunFigures::setRun(const Run& run) {
    const Counts counts = run.counts();
    read_->setText(Words::number(counts.read));
    written_->setText(Words::number(counts.written));
    filtered_->setText(Words::number(counts.filtered));
    skipped_->setText(Words::number(counts.skipped));
    skipped_->setTone(counts.skipped > 0 ? Tone::Warning : Tone::Text);
    retries_->setText(Words::number(counts.retries));
    retries_->setTone(counts.retries > 0 ? Tone::Warning : Tone::Text);
    duration_->setText(Words::duration(run.duration));
    speed_->setText(Words::number(run.recordsPerSecond()));
}

} // namespace batchdesk::ui
