#include "ui/commands/day_buttons.h"

#include "engine/data/qt_date.h"
#include "ui/commands/run_commands.h"
#include "ui/look/controls.h"
#include "ui/parts/status_card.h"

namespace batchdesk::ui {

DayButtons::DayButtons(Desk desk, StatusCard* card)
    : QObject(card),
      desk_(std::move(desk)),
      start_(makeButton("runDay", {}, {}, ButtonKind::Primary)),
      force_(makeButton("forceDay", tr("Rerun with force…"), {}, ButtonKind::Primary)),
      fix_(makeButton("fixLines", tr("Fix skipped lines"), {}, ButtonKind::Primary)),
      browse_(makeButton("seeLines", {})) {
    for (QPushButton* button : {browse_, fix_, start_, force_}) {
        card->addButton(button);
        button->hide();
    }
    connect(start_, &QPushButton::clicked, this, [this] { requestRun(desk_, start_->window(), day_, RunMode::Plain); });
    connect(force_, &QPushButton::clicked, this, [this] { requestRun(desk_, force_->window(), day_, RunMode::Force); });
    for (QPushButton* button : {fix_, browse_}) {
        connect(button, &QPushButton::clicked, this,
                [this] { desk_.navigator.go(Place::of(Screen::Skips, day_, run_)); });
    }
}

void DayButtons::setDay(const std::string& job, const Day& day, const std::optional<Run>& run) {
    day_ = {.job = job, .date = day.date};
    const Run shown = run.value_or(Run{});
    run_ = shown.id;
    const bool isCurrent = shown.id == day.lastRun.value_or(Run{}).id && !desk_.session.isQueued(day_);
    const NextStep next = isCurrent ? nextStepOf(day, today()) : NextStep::Nothing;
    fix_->setVisible(next == NextStep::FixLines);
    force_->setVisible(next == NextStep::Force);
    start_->setVisible(next == NextStep::Run || next == NextStep::Resume || next == NextStep::RunWithFixes);
    const QString anew = day.lastRun && !day.isReadyToRun ? tr("Run again") : tr("Run");
    const QString plain = next == NextStep::Resume ? tr("Resume") : anew;
    start_->setToolTip(next == NextStep::Resume ? tr("Carry on where it ended. What is done already is not done again.")
                                                : "");
    start_->setText(next == NextStep::RunWithFixes && day.lastRun ? tr("Rerun with fixes") : plain);
    const bool hasSkips = shown.counts().skipped > 0;
    browse_->setVisible(run && next != NextStep::FixLines && (hasSkips || day.hasFixes));
    browse_->setText(hasSkips ? tr("Skipped lines") : tr("Fixed lines"));
}

} // namespace batchdesk::ui
