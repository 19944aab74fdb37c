#include "ui/skips/line_context.h"

#include "engine/data/printable.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QGridLayout>

namespace batchdesk::ui {

LineContext::LineContext() : text_(makeLineEdit("recordText", tr("The whole line"))) {
    text_->setFont(fontOf(TextRole::Code));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(gap::small);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    for (size_t i = 0; i < lines_.size(); ++i) {
        const bool isOwn = i == reach;
        numbers_.at(i) = new Label(TextRole::Code);
        numbers_.at(i)->setTone(isOwn ? Tone::Text : Tone::Quiet);
        grid->addWidget(numbers_.at(i), static_cast<int>(i), 0, Qt::AlignRight);
        if (isOwn) {
            grid->addWidget(text_, reach, 1);
            continue;
        }
        Label* line = lines_.at(i) = new Label(TextRole::Code);
        line->setObjectName("around");
        line->setTone(Tone::Quiet);
        line->asOneLine();
        // Its letters stand over those in the frame of the edit.
        line->setIndent(9);
        grid->addWidget(line, static_cast<int>(i), 1);
    }
    filled(this, grid, {12, 6, 12, 6});
}

void LineContext::setLines(int64_t line, const std::vector<NumberedLine>& around) {
    const auto before =
        std::ranges::count_if(around, [line](const NumberedLine& other) { return other.number < line; });
    for (size_t i = 0; i < lines_.size(); ++i) {
        if (i == reach) {
            numbers_.at(i)->setText(Words::number(line));
            continue;
        }
        const ptrdiff_t index = before + static_cast<ptrdiff_t>(i) - reach - (i > reach ? 1 : 0);
        const NumberedLine* other =
            index >= 0 && index < std::ssize(around) ? &around[static_cast<size_t>(index)] : nullptr;
        numbers_.at(i)->setText(other != nullptr ? Words::number(other->number) : " ");
        lines_.at(i)->setText(other != nullptr ? qt(printable(other->text)) : " ");
    }
}

} // namespace batchdesk::ui
