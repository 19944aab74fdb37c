#include "ui/new_job/new_job_page.h"

#include "ui/forms/undo_buttons.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/panes.h"
#include "ui/look/words.h"
#include "ui/new_job/file_stage.h"
#include "ui/new_job/goal_stage.h"
#include "ui/new_job/try_stage.h"
#include "ui/parts/page_header.h"
#include "ui/parts/question.h"
#include "ui/preview/preview_pane.h"
#include "ui/session/background.h"

#include <QShortcut>
#include <QStackedLayout>

namespace batchdesk::ui {

NewJobPage::NewJobPage(const Desk& desk)
    : bench_(desk),
      header_(new PageHeader(desk.navigator)),
      undo_(makeUndoButtons(bench_.draft())),
      previous_(makeButton("previousStage", tr("Back"))),
      next_(makeButton("nextStage", {}, {}, ButtonKind::Primary)),
      file_(new FileStage(bench_)),
      goal_(new GoalStage(bench_)),
      try_(new TryStage(bench_)),
      stages_(new QStackedLayout),
      preview_(new PreviewPane(bench_)),
      naming_(desk.session.quickLane(), [this](const Failure& failure) { goal_->showRefusalOfName(failure.message); }) {
    for (QWidget* control : std::initializer_list<QWidget*>{undo_, previous_, next_}) {
        header_->addControl(control);
    }
    for (QWidget* stage : std::initializer_list<QWidget*>{file_, goal_, try_}) {
        stages_->addWidget(stage);
    }
    body_ = new Panes("newPreview", filled(new QWidget, stages_), Panes::Side::Bottom, preview_,
                      fontMetrics().height() * 15);
    keepRoomFor(body_);
    // The second half of a double click must not land on Back.
    keepRoomFor(next_);
    filled(this, column(0, {filled(new QWidget, column(0, {header_}), pageMargins - QMargins(0, 0, 0, gap::tight)),
                            makeHairline(),
                            {body_, 1}}));
    setFocusProxy(next_);
    next_->setAutoDefault(true);

    connect(next_, &QPushButton::clicked, this, &NewJobPage::goOn);
    new QShortcut(tr("Ctrl+Return"), next_, next_, &QPushButton::click);
    connect(previous_, &QPushButton::clicked, this,
            [this] { showStage(stages_->currentIndex() == Try ? Goal : File); });
    connect(&bench_, &Workbench::mistakesChanged, this, &NewJobPage::showReadiness);
    connect(&bench_.draft(), &Draft::typed, this, [this] { hasWork_ = true; });
    connect(file_, &FileStage::proposed, this, [this] {
        body_->show();
        showReadiness();
    });
    connect(try_, &TryStage::createWanted, this, &NewJobPage::create);
}

NewJobPage::~NewJobPage() {
    // They refer to the workbench, which as a member would otherwise go first.
    delete body_;
}

void NewJobPage::enter(const Place& place) {
    if (std::exchange(sample_, place.sample) == place.sample && (isVisible() || hasWork_)) {
        return;
    }
    hasWork_ = false;
    body_->hide();
    setEnabled(true);
    header_->setPlace(place, tr("New job from %1").arg(qt(toUtf8(sample_.filename()))));
    file_->start(sample_);
    showStage(File);
}

void NewJobPage::showStage(Stage stage) {
    const std::array subtitles = {tr("1 of 3: Check how the file is read"), tr("2 of 3: Choose what to make of it"),
                                  tr("3 of 3: Try it")};
    wantsNext_ = false;
    try_->stop();
    stages_->setCurrentIndex(stage);
    header_->setSubtitle(subtitles.at(stage));
    undo_->setVisible(stage == File);
    previous_->setVisible(stage != File);
    next_->setVisible(stage != Try);
    next_->setText(stage == File ? tr("Next") : tr("Dry run"));
    preview_->setVisible(stage != Try);
    bench_.lookAt(stage == File ? JobPart{.role = Role::Reader, .path = readerOfNewJob()}
                                : JobPart{.role = Role::Writer, .path = writerOfNewJob()});
    setFocus();
}

void NewJobPage::showReadiness() {
    if (bench_.isBehind() || file_->isProposing()) {
        return;
    }
    const bool hasMistake = stages_->currentIndex() == File ? bench_.mistakeWithin(readerOfNewJob()).has_value()
                                                            : bench_.mistake().has_value();
    const bool wasEnabled = next_->isEnabled();
    next_->setEnabled(!hasMistake && !bench_.preview().trial.schema.empty());
    if (!wasEnabled && !isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
    if (std::exchange(wantsNext_, false) && next_->isEnabled()) {
        goOn();
    }
}

void NewJobPage::goOn() {
    if (bench_.isBehind() || file_->isProposing()) {
        wantsNext_ = true;
    } else if (stages_->currentIndex() == File) {
        hasWork_ = true;
        goal_->start();
        showStage(Goal);
    } else {
        const auto check = [name = bench_.job()](Workspace& workspace, const StopFlag&) {
            workspace.jobFiles().requireFree(name);
            return true;
        };
        naming_.ask(check, [this](bool) {
            showStage(Try);
            try_->start(file_->dates());
        });
    }
}

void NewJobPage::create(const std::vector<Date>& dates) {
    const JobDate day{.job = bench_.job(), .date = dates.empty() ? bench_.date() : dates.back()};
    const JobDraft draft = bench_.draft().now();
    const auto write = [name = day.job, text = draft.text](Workspace& workspace) {
        workspace.jobFiles().create(name, text);
        return true;
    };
    const auto show = [this, day, dates](const std::string& problem) {
        const Desk desk = bench_.desk();
        hasWork_ = false;
        if (!problem.empty()) {
            desk.notify(Tone::Bad, tr("The job is created, but without its password. %1").arg(Words::message(problem)));
        } else if (!dates.empty()) {
            desk.session.queue().start({.job = day.job, .dates = dates});
        }
        desk.session.expect(day.job, [desk, day] { desk.navigator.go(Place::of(Screen::Job, day)); });
    };
    setEnabled(false);
    const auto store = [this, draft, show](bool) {
        inBackground(this, [draft] { return draft.storePasswords(); }, show);
    };
    bench_.lane().post(write, store, [this](const Failure& failure) {
        setEnabled(true);
        bench_.desk().notify(Tone::Bad, failure.message);
    });
}

void NewJobPage::confirmLeaving(const std::function<void()>& proceed) {
    if (!hasWork_) {
        proceed();
        return;
    }
    auto* question = new Question(this, tr("Give up the new job?"),
                                  tr("It has not been created yet, and what you have chosen is lost."));
    question->addAnswer("discardChanges", tr("Give it up"), [this, proceed] {
        hasWork_ = false;
        try_->stop();
        proceed();
    });
    connect(question, &QDialog::finished, &bench_.desk().navigator, &Navigator::stay);
    question->makeCancelTheDefault();
    question->open();
}

} // namespace batchdesk::ui
