#include "ui/run/step_notes.h"

#include "ui/look/boxes.h"
#include "ui/look/words.h"

namespace batchdesk::ui {

StepNotes::StepNotes() : text_((new Label(TextRole::Body))->asParagraph()) {
    text_->setObjectName("notes");
    filled(this, column(gap::tight, {new Label(TextRole::Heading, tr("How the input was read")), text_}));
    hide();
}

void StepNotes::setRun(const Run& run) {
    const bool namesSteps =
        std::ranges::count_if(run.steps, [](const StepRun& step) { return !step.notes.empty(); }) > 1;
    QStringList lines;
    for (const StepRun& step : run.steps) {
        for (const std::string& note : step.notes) {
            lines << (namesSteps ? tr("%1: %2").arg(qt(step.name), Words::message(note)) : Words::message(note));
        }
    }
    if (constexpr qsizetype mostShown = 6; lines.size() > mostShown) {
        const qsizetype more = lines.size() - mostShown + 1;
        lines.resize(mostShown - 1);
        lines << tr("The log has %1 more notes.").arg(Words::number(more));
    }
    text_->setText(lines.join('\n'));
    setVisible(!lines.isEmpty());
}

} // namespace batchdesk::ui
