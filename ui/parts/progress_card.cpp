#include "ui/parts/progress_card.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

#include <QProgressBar>

namespace batchdesk::ui {
namespace {

constexpr int barSteps = 1000;

QProgressBar* makeBar(const char* name, const QString& description) {
    auto* bar = new QProgressBar;
    bar->setObjectName(name);
    bar->setAccessibleName(description);
    bar->setRange(0, barSteps);
    bar->setTextVisible(false);
    return bar;
}

} // namespace

ProgressCard::ProgressCard()
    : icon_(new IconLabel),
      title_(makeButton("runningDay", {}, {}, ButtonKind::Link)),
      pace_(new Label(TextRole::Body)),
      dayBar_(makeBar("dayProgress", tr("Progress of the date"))),
      rangeText_(new Label(TextRole::Caption)),
      rangeBar_(makeBar("rangeProgress", tr("Progress of the range"))) {
    setTone(Tone::Accent);
    title_->setFont(fontOf(TextRole::Heading));
    pace_->setObjectName("pace");
    pace_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    pace_->asOneLine();
    rangeText_->setObjectName("rangePlace");
    QPushButton* stop = makeButton("stopThis", tr("Stop…"));
    QBoxLayout* bars = column(
        gap::tight, {row(gap::medium, {title_, {pace_, 1}}), dayBar_, row(gap::small, {rangeText_, {rangeBar_, 1}})});
    filled(this, row(gap::small, {{icon_, 0, Qt::AlignTop}, {row(gap::medium, {{bars, 1}, stop}), 1}}),
           {12, 12, 12, 12});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(title_, &QPushButton::clicked, this, [this] { emit dayChosen(day_); });
    connect(stop, &QPushButton::clicked, this, [this] { emit stopWanted(day_.job); });
    hide();
}

void ProgressCard::setActivity(const Activity* activity) {
    if (activity != nullptr) {
        day_ = activity->day;
        const Run run = activity->run.value_or(Run{});
        icon_->setIcon(icon(activity->isQueued ? "queued" : "running", Tone::Accent));
        const QString title = run.dryRun ? tr("%1 · %2 (dry run)") : tr("%1 · %2");
        title_->setText(withoutMnemonic(title.arg(fontMetrics().elidedText(qt(day_.job), Qt::ElideMiddle, letters(26)),
                                                  Words::shortDate(day_.date))));
        pace_->setText(activity->isQueued ? tr("Queued behind another run") : Words::progress(run));
        const double share = run.steps.empty() ? 0 : run.steps.back().progress;
        dayBar_->setValue(static_cast<int>(share * barSteps));

        const RangePlace range = activity->range;
        rangeText_->setText(tr("Date %1 of %2").arg(Words::number(range.position), Words::number(range.size)));
        rangeBar_->setValue(static_cast<int>((static_cast<double>(range.position - 1) + share) /
                                             static_cast<double>(range.size) * barSteps));
        rangeText_->setVisible(range.size > 1);
        rangeBar_->setVisible(range.size > 1);
    }
    setVisible(activity != nullptr);
}

} // namespace batchdesk::ui
