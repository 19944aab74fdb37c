#include "ui/parts/page_header.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"

namespace batchdesk::ui {

PageHeader::PageHeader(Navigator& navigator)
    : navigator_(navigator),
      jobLink_(makeButton("jobLink", {}, {}, ButtonKind::Link)),
      runLink_(makeButton("runLink", {}, {}, ButtonKind::Link)),
      jobArrow_(new Label(TextRole::Figure, "›")),
      runArrow_(new Label(TextRole::Figure, "›")),
      title_(new Label(TextRole::Title)),
      subtitle_(new Label(TextRole::Caption)),
      controls_(row(gap::small, {})) {
    title_->setObjectName("title");
    subtitle_->setObjectName("subtitle");
    for (Label* label : {title_, subtitle_}) {
        label->asOneLine();
    }
    for (Label* arrow : {jobArrow_, runArrow_}) {
        arrow->setTone(Tone::Faint);
    }
    for (QPushButton* link : {jobLink_, runLink_}) {
        link->setFont(fontOf(TextRole::Figure));
    }
    title_->setMinimumHeight(jobLink_->sizeHint().height());
    QBoxLayout* trail = row(gap::small, {jobLink_, jobArrow_, runLink_, runArrow_, title_, room});
    filled(this, row(gap::medium, {{column(2, {trail, subtitle_}), 1}, controls_}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(jobLink_, &QPushButton::clicked, this, [this] { navigator_.go(Place::of(Screen::Job, place_.day())); });
    connect(runLink_, &QPushButton::clicked, this,
            [this] { navigator_.go(Place::of(Screen::Run, place_.day(), place_.run)); });
}

void PageHeader::addControl(QWidget* control) {
    controls_->addWidget(control);
}

void PageHeader::setPlace(const Place& place, const QString& title) {
    place_ = place;
    jobLink_->setText(withoutMnemonic(jobLink_->fontMetrics().elidedText(qt(place.job), Qt::ElideMiddle, letters(30))));
    jobLink_->setToolTip(Words::tooltip(qt(place.job)));
    runLink_->setText(Words::shortDate(place.dates.first));
    jobLink_->setVisible(place.screen >= Screen::Run);
    jobArrow_->setVisible(place.screen >= Screen::Run);
    runLink_->setVisible(place.screen == Screen::Skips);
    runArrow_->setVisible(place.screen == Screen::Skips);
    title_->setText(title);
}

void PageHeader::setSubtitle(const QString& text) {
    subtitle_->setText(text);
}

} // namespace batchdesk::ui
