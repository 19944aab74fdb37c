#include "ui/window/welcome_page.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/icons.h"
#include "ui/look/label.h"

namespace batchdesk::ui {

WelcomePage::WelcomePage() : choices_(new QWidget), status_((new Label(TextRole::Caption))->asParagraph()) {
    auto* logo = new IconLabel(64);
    logo->setIcon(icon("batchdesk"));
    auto* tagline = new Label(TextRole::Body, tr("Process the day’s files, see what went wrong, and fix it."));
    tagline->setTone(Tone::Quiet);
    QPushButton* demo = makeChoice("openDemo", "run", tr("Open the demo"),
                                   tr("Five jobs and three weeks of invented files, some with lines to fix"));
    QPushButton* folder = makeChoice("openFolder", "folder", tr("Open a folder…"),
                                     tr("A workspace that you have, or an empty folder to start one in"));
    QPushButton* newJob = makeChoice("newJob", "add", tr("Make a job from a file…"),
                                     tr("Choose one day’s file, or drop it on this window"));
    filled(choices_, column(12, {demo, newJob, folder}));
    connect(newJob, &QPushButton::clicked, this, &WelcomePage::newJobWanted);
    status_->setObjectName("welcomeStatus");
    status_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    status_->setMinimumHeight(3 * fontMetrics().height());
    QBoxLayout* words =
        column(gap::small, {{logo, 0, Qt::AlignHCenter},
                            {new Label(TextRole::Title, tr("Welcome to Batchdesk")), 0, Qt::AlignHCenter},
                            {tagline, 0, Qt::AlignHCenter}});
    filled(this, row(0, {room, column(gap::large, {room, words, choices_, status_, room}), room}));
    setFocusPolicy(Qt::ClickFocus);
    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoWanted);
    connect(folder, &QPushButton::clicked, this, &WelcomePage::folderWanted);
}

void WelcomePage::setStatus(const QString& text, bool isBusy) {
    status_->setText(text);
    status_->setTone(isBusy ? Tone::Quiet : Tone::Bad);
    choices_->setEnabled(!isBusy);
}

} // namespace batchdesk::ui
