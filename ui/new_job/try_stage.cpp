#include "ui/new_job/try_stage.h"

#include "ui/forms/form_words.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/parts/status_card.h"
#include "ui/preview/trial_tables.h"

namespace batchdesk::ui {

TryStage::TryStage(Workbench& bench)
    : bench_(bench),
      status_(new StatusCard(Qt::Horizontal)),
      skips_(new TrialSkips("dryRunSkips")),
      offer_((new Label(TextRole::Body))->asParagraph()),
      process_(makeButton("createAndProcess", {}, "run", ButtonKind::Primary)),
      create_(makeButton("createOnly", tr("Only create the job"))),
      dryRun_(bench.desk().session.filesLane(),
              [this](const Failure& failure) { showOutcome({.problem = failure.message.toStdString()}); }) {
    offer_->setObjectName("offer");
    filled(this, column(gap::medium, {status_, offer_, row(gap::small, {process_, create_, room}), {skips_, 1}, slack}),
           {gap::large, gap::medium, gap::large, gap::medium});
    setFocusProxy(process_);
    process_->setAutoDefault(true);
    create_->setAutoDefault(true);
    process_->setShortcut(tr("Ctrl+Return"));
    connect(process_, &QPushButton::clicked, this, [this] { emit createWanted(dates_); });
    connect(create_, &QPushButton::clicked, this, [this] { emit createWanted({}); });
}

void TryStage::start(std::vector<Date> dates) {
    dates_ = dates.empty() ? std::vector{bench_.date()} : std::move(dates);
    const bool isOne = dates_.size() == 1;
    process_->setText(isOne ? tr("Create and process %1").arg(Words::shortDate(dates_.front()))
                            : tr("Create and process %1").arg(Words::dates(std::ssize(dates_))));
    process_->setEnabled(false);
    std::vector<JobPart> parts = partsOf(bench_.draft().toml()->document(), bench_.catalog());
    std::erase_if(parts, std::mem_fn(&JobPart::isAboutTime));
    offer_->setText(tr("The job %1 will do this: %2 (%3).\nNothing has been written yet.")
                        .arg(qt(bench_.job()), qt(parts.front().detail),
                             qt(parts.back().detail).replace("{job}", qt(bench_.job()))) +
                    (isOne ? QString()
                           : ' ' + tr("There are files for %1: %2.")
                                       .arg(Words::dates(std::ssize(dates_)),
                                            Words::range({.first = dates_.front(), .last = dates_.back()}))));
    skips_->hide();
    status_->setStatus({.picture = "running", .tone = Tone::Accent, .word = tr("Dry run")},
                       tr("Reading and checking all of %1…").arg(qt(bench_.preview().file)));
    const auto run = [draft = bench_.draft().now(), day = JobDate{.job = bench_.job(), .date = bench_.date()}](
                         Workspace& workspace, const StopFlag& stop) { return dryRun(workspace, draft, day, stop); };
    dryRun_.ask(run, [this](const Trial& trial) { showOutcome(trial); });
}

void TryStage::showOutcome(const Trial& trial) {
    const auto reword = [this](std::string_view text) {
        return FormWords::sentence(text, bench_.draft().find(bench_.part().path.first(2)), bench_.catalog());
    };
    const Counts& counts = trial.counts;
    const QString file = qt(toUtf8(toPath(bench_.preview().file).filename()));
    if (!trial.problem.empty()) {
        status_->setStatus({.picture = "failed", .tone = Tone::Bad, .word = tr("The dry run failed")},
                           reword(trial.problem));
    } else if (counts.skipped > 0) {
        status_->setStatus(
            {.picture = "done_with_skips", .tone = Tone::Warning, .word = tr("The dry run went through, with skips")},
            tr("Of %1 in %2, %3 would be skipped. You can fix those after the run, or go back and change how the file "
               "is read.")
                    .arg(Words::lines(counts.read), file, Words::number(counts.skipped)) +
                '\n' +
                tr("Line %1: %2")
                    .arg(Words::number(trial.skips.front().line), reword(trial.skips.front().reason.text)));
    } else {
        status_->setStatus({.picture = "done", .tone = Tone::Good, .word = tr("The dry run went through")},
                           tr("It read %1 in %2, and skipped none.").arg(Words::lines(counts.read), file));
    }
    skips_->setTrial(trial, reword);
    skips_->setVisible(!trial.skips.empty());
    process_->setEnabled(trial.problem.empty());
    (trial.problem.empty() ? process_ : create_)->setFocus();
}

} // namespace batchdesk::ui
