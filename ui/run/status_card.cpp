#include "ui/run/status_card.h"

#include "ui/look/icons.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QGridLayout>
#include <QProgressBar>

namespace batchdesk::ui {
namespace {

constexpr int barSteps = 1000;
constexpr QSize iconSize(20, 20);

} // namespace

StatusCard::StatusCard(QWidget* parent)
    : Surface(parent),
      icon_(new QLabel),
      headline_(new Label(TextRole::Heading)),
      sentence_((new Label(TextRole::Body))->asParagraph()),
      pace_(new Label(TextRole::Body)),
      bar_(new QProgressBar) {
    headline_->setObjectName("headline");
    sentence_->setObjectName("sentence");
    pace_->setObjectName("pace");
    bar_->setObjectName("progress");
    bar_->setAccessibleName(tr("Progress"));
    bar_->setRange(0, barSteps);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(10);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 12, 16, 12);
    layout->setHorizontalSpacing(10);
    layout->setVerticalSpacing(4);
    layout->addWidget(icon_, 0, 0);
    layout->addWidget(headline_, 0, 1);
    layout->addWidget(pace_, 0, 2);
    // The bar stands where the sentence will, so that nothing below moves when the run ends.
    layout->addWidget(sentence_, 1, 1, 1, 2);
    layout->addWidget(bar_, 1, 1, 1, 2);
    layout->setColumnStretch(1, 1);
}

void StatusCard::showState(DayState state, const QString& headline, const QString& sentence) {
    setTone(toneOf(state));
    icon_->setPixmap(iconOf(state).pixmap(iconSize, devicePixelRatioF()));
    headline_->setText(headline);
    headline_->setTone(toneOf(state) == Tone::Quiet ? Tone::Text : toneOf(state));
    sentence_->setText(sentence);
    bar_->setVisible(state == DayState::Running);
    pace_->setVisible(state == DayState::Running);
}

void StatusCard::showRun(const Run& run, bool isEarlier) {
    const DayState outcome = run.outcome();
    const QString word = Words::state(outcome);
    const QString kind = run.dryRun ? tr("Dry run: %1") : tr("Earlier run: %1");
    const bool underWay = run.status == RunStatus::Running;
    showState(outcome, run.dryRun || isEarlier ? kind.arg(word.toLower()) : word,
              underWay ? QString() : Words::outcome(run));
    if (underWay) {
        pace_->setText(Words::progress(run));
        bar_->setValue(run.steps.empty() ? 0 : static_cast<int>(run.steps.back().progress * barSteps));
    }
}

} // namespace batchdesk::ui
