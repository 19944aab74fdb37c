#include "ui/run/step_timeline.h"

#include "ui/look/badge.h"
#include "ui/look/boxes.h"
#include "ui/look/row_painting.h"
#include "ui/look/words.h"

#include <QPainter>
#include <QPainterPath>

namespace batchdesk::ui {
namespace {

struct Work {
    QString text;
    Seconds time;
    QColor color;
};

std::array<Work, 3> partsOf(const WorkTimes& times) {
    const auto part = [](const QString& text, Seconds time, float shade) {
        return Work{.text = text.arg(Words::duration(time)), .time = time, .color = tint(colorOf(Tone::Accent), shade)};
    };
    return {part(StepTimeline::tr("Read %1"), times.read, 1),
            part(StepTimeline::tr("Process %1"), times.process, 0.68F),
            part(StepTimeline::tr("Write %1"), times.write, 0.36F)};
}

Badge badgeOf(const StepRun& step) {
    switch (step.status) {
    case StepStatus::Running:
    case StepStatus::Committing:
    case StepStatus::Publishing: return Badge::of(DayState::Running);
    case StepStatus::Completed: return Badge::of(step.counts.skipped > 0 ? DayState::DoneWithSkips : DayState::Done);
    case StepStatus::NoInput: return Badge::of(DayState::Missing);
    case StepStatus::NotExpected: return Badge::of(DayState::NotExpected);
    case StepStatus::Stopped: return Badge::of(DayState::Stopped);
    case StepStatus::Interrupted: return Badge::of(DayState::Interrupted);
    case StepStatus::Failed: break;
    }
    return Badge::of(DayState::Failed);
}

/// A step that was kept took none of this run's time.
Seconds timeOf(const StepRun& step) {
    return step.doneIn ? Seconds() : step.duration;
}

} // namespace

StepTimeline::StepTimeline() {
    setObjectName("steps");
    setAccessibleName(tr("Steps"));
    setToolTip(tr("The times of reading, processing and writing are added up over all threads, so together they can "
                  "exceed the duration. Writing includes totalling."));
}

int StepTimeline::rowHeight() const {
    return (2 * fontMetrics().height()) + gap::small;
}

QString StepTimeline::summaryOf(const Line& entry) const {
    const StepRun& step = entry.step;
    if (!entry.wasReached) {
        return isRunning_ ? tr("To come") : tr("Not reached");
    }
    QStringList parts{step.doneIn ? tr("Kept from run %1").arg(*step.doneIn) : badgeOf(step).word};
    if (!step.isTask) {
        parts << tr("%1 read").arg(Words::number(step.counts.read));
    }
    if (step.counts.retries > 0) {
        parts << Words::retries(step.counts.retries);
    }
    return parts.join(" · ");
}

void StepTimeline::setRun(const Run& run, std::span<const std::string> planned) {
    isRunning_ = run.status == RunStatus::Running;
    lines_.clear();
    work_ = {};
    for (const StepRun& step : run.steps) {
        lines_.push_back({.step = step});
        work_ += step.doneIn ? WorkTimes{} : step.work;
    }
    for (size_t position = 0; position < planned.size(); ++position) {
        if (std::ranges::none_of(run.steps, [&](const StepRun& step) {
                return step.position == position || step.name == planned[position];
            })) {
            lines_.push_back({.step = {.position = position, .name = planned[position]}, .wasReached = false});
        }
    }
    std::ranges::sort(lines_, {}, [](const Line& entry) { return entry.step.position; });
    QStringList sentences;
    for (const Line& entry : lines_) {
        const QString sentence = tr("%1: %2").arg(qt(entry.step.name), summaryOf(entry));
        sentences << (timeOf(entry.step) > Seconds()
                          ? tr("%1 in %2").arg(sentence, Words::duration(entry.step.duration))
                          : sentence);
    }
    for (const Work& work : partsOf(work_)) {
        sentences << work.text;
    }
    setAccessibleDescription(sentences.join(". "));
    setFixedHeight((static_cast<int>(lines_.size()) * rowHeight()) + fontMetrics().height() + gap::tight);
    update();
}

void StepTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Seconds total(1e-9);
    for (const auto& [step, wasReached] : lines_) {
        // While a step runs, the scale leaves room for what it still has to do.
        total += timeOf(step) + (step.status == StepStatus::Running ? step.timeLeft().value_or(Seconds()) : Seconds());
    }
    QRect row(0, 0, width(), rowHeight());
    Seconds start{};
    for (const Line& entry : lines_) {
        paintStep(painter, row, entry, start, total);
        start += timeOf(entry.step);
        row.translate(0, rowHeight());
    }
    QRect key(0, row.top() + 2, width(), fontMetrics().height());
    for (const Work& work : partsOf(work_)) {
        constexpr int dot = 10;
        drawTile(painter, QRect(key.left() + 4, key.center().y() - (dot / 2) + 1, dot, dot), work.color);
        key.setLeft(key.left() + dot + gap::small + 2);
        drawLine(painter, key, work.text, fontOf(TextRole::Caption), colorOf(Tone::Quiet));
        key.setLeft(key.left() + painter.fontMetrics().horizontalAdvance(work.text) + gap::medium);
    }
}

void StepTimeline::paintStep(QPainter& painter, QRect row, const Line& entry, Seconds start, Seconds total) const {
    const StepRun& step = entry.step;
    const int line = fontMetrics().height();
    const int letter = letters(1);
    (entry.wasReached ? badgeOf(step) : Badge::of(DayState::Pending))
        .icon()
        .paint(&painter, QRect(0, row.center().y() - 10, 18, 18));
    const QRect name(18 + gap::small, row.top() + 2, std::min(42 * letter, row.width() / 2), line);
    drawLine(painter, name, qt(step.name), font(), colorOf(entry.wasReached ? Tone::Text : Tone::Quiet));
    drawLine(painter, name.translated(0, line + 1), summaryOf(entry), fontOf(TextRole::Caption), colorOf(Tone::Quiet));
    if (!entry.wasReached || step.doneIn) {
        return;
    }
    drawLine(painter, row, Words::duration(step.duration), font(), colorOf(Tone::Text), Qt::AlignRight);

    const QRectF track(name.right() + gap::small, row.center().y() - 6, row.width() - name.right() - (12 * letter), 12);
    drawTile(painter, track, colorOf(Tone::Panel));
    QRectF bar(track.left() + (track.width() * (start / total)), track.top(),
               std::max(track.width() * (step.duration / total), 2.0), track.height());
    QPainterPath shape;
    shape.addRoundedRect(bar, 3, 3);
    if (step.isTask) {
        painter.fillPath(shape, partsOf({})[1].color);
    }
    const double length = bar.width();
    const Seconds worked = std::max(step.work.read + step.work.process + step.work.write, Seconds(1e-9));
    for (const Work& work : partsOf(step.work)) {
        bar.setWidth(length * (work.time / worked));
        QPainterPath part;
        part.addRect(bar);
        painter.fillPath(shape.intersected(part), work.color);
        bar.moveLeft(bar.right());
    }
}

} // namespace batchdesk::ui
