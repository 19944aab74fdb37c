#include "ui/editor/job_document.h"

#include "ui/look/words.h"
#include "ui/parts/question.h"
#include "ui/session/background.h"

#include <QPointer>

namespace batchdesk::ui {

JobDocument::JobDocument(Workbench& bench, QWidget* page)
    : bench_(bench), page_(page), reading_(bench.desk().session.quickLane(), bench.desk().notifyOfFailure()) {
    keepTimer_.setSingleShot(true);
    keepTimer_.callOnTimeout(this, &JobDocument::keepDraft);
    connect(&bench.draft(), &Draft::changed, this, [this] {
        if (isOpen_ && !keepTimer_.isActive()) {
            keepTimer_.start(std::chrono::seconds(1));
        }
        emit stateChanged();
    });
}

JobDocument::~JobDocument() {
    if (keepTimer_.isActive()) {
        keepDraft();
    }
}

void JobDocument::open(const JobDate& day) {
    if (keepTimer_.isActive()) {
        keepDraft();
    }
    isOpen_ = false;
    emit stateChanged();
    const auto read = [name = day.job](Workspace& workspace, const StopFlag&) {
        return std::pair(workspace.jobs().textOf(name), workspace.jobFiles().keptDraft(name));
    };
    reading_.ask(read, [this, day](const auto& texts) {
        onDisk_ = texts.first;
        base_ = onDisk_.value_or("");
        keptDraft_ = texts.second && texts.second->text != onDisk_ ? texts.second : std::nullopt;
        bench_.draft().reset({.text = base_});
        bench_.setJob(day.job, day.date);
        isOpen_ = true;
        emit opened();
        emit stateChanged();
    });
}

bool JobDocument::isModified() const {
    return isOpen_ && bench_.draft().now() != JobDraft{.text = base_};
}

JobDocument::Trouble JobDocument::trouble() const {
    if (isOpen_ && onDisk_ != base_) {
        return onDisk_ ? Trouble::ChangedOnDisk : Trouble::GoneFromDisk;
    }
    return isOpen_ && keptDraft_ ? Trouble::HasKeptDraft : Trouble::None;
}

void JobDocument::lookAtDisk() {
    if (!isOpen_) {
        return;
    }
    const auto read = [name = bench_.job()](Workspace& workspace, const StopFlag&) {
        return workspace.jobs().textOf(name);
    };
    reading_.ask(read, [this](const std::optional<std::string>& text) {
        onDisk_ = text;
        if (text && *text != base_ && !isModified()) {
            base_ = *text;
            bench_.draft().reset({.text = base_});
            bench_.desk().notify(Tone::Good,
                                 tr("%1 was changed on disk, and has been loaded again.").arg(qt(bench_.job())));
        }
        emit stateChanged();
    });
}

void JobDocument::takeOtherText() {
    const std::string onDisk = onDisk_.value_or(base_);
    const KeptDraft fromDisk{.base = onDisk, .text = onDisk};
    const KeptDraft other =
        trouble() == Trouble::HasKeptDraft ? std::exchange(keptDraft_, std::nullopt).value_or(fromDisk) : fromDisk;
    base_ = other.base;
    bench_.draft().change([&other](JobDraft& draft) { draft = {.text = other.text}; });
    emit stateChanged();
}

void JobDocument::dropKeptDraft() {
    keptDraft_.reset();
    keepDraft();
    emit stateChanged();
}

void JobDocument::keepDraft() {
    keepTimer_.stop();
    const std::optional<KeptDraft> draft =
        isModified() ? KeptDraft{.base = base_, .text = bench_.draft().now().text} : keptDraft_;
    const auto keep = [name = bench_.job(), draft](Workspace& workspace) {
        workspace.jobFiles().keepDraft(name, draft);
        return true;
    };
    // Whatever keeps this from being written is reported when the job is saved.
    bench_.desk().session.quickLane().post(keep, [](bool) {}, [](const Failure&) {});
}

void JobDocument::save(const std::function<void()>& saved) {
    bench_.draft().endBurst();
    if (isOpen_) {
        write({.toMistake = !isModified(), .expected = onDisk_ ? std::optional(base_) : std::nullopt}, saved);
    }
}

void JobDocument::write(const Consent& consent, const std::function<void()>& saved) {
    struct Outcome {
        std::optional<Mistake> mistake{};
        bool isSaved = false;
        std::optional<std::string> onDisk{};
    };
    const JobDraft draft = bench_.draft().now();
    const auto attempt = [name = bench_.job(), text = draft.text, consent](Workspace& workspace) {
        Outcome outcome{.mistake = consent.toMistake ? std::nullopt : findMistake(workspace.jobs(), name, text)};
        outcome.isSaved = !outcome.mistake && workspace.jobFiles().save(name, text, consent.expected);
        outcome.onDisk = workspace.jobs().textOf(name);
        return outcome;
    };
    const auto take = [this, alive = QPointer(this), name = bench_.job(), draft, consent,
                       saved](const Outcome& outcome) {
        if (alive.isNull() || name != bench_.job()) {
            return;
        }
        onDisk_ = outcome.onDisk;
        if (outcome.isSaved) {
            finishSaving(draft, saved);
        } else if (outcome.mistake) {
            auto* question = new Question(page_, tr("Save a job that cannot run?"),
                                          tr("It has a mistake, and no date will run until that is corrected. %1")
                                              .arg(Words::message(outcome.mistake->text)));
            question->addAnswer("confirm", tr("Save anyway"), [this, consent, saved] {
                write({.toMistake = true, .expected = consent.expected}, saved);
            });
            question->makeCancelTheDefault();
            question->open();
        } else {
            auto* question =
                new Question(page_, tr("Which changes do you want to keep?"),
                             tr("jobs/%1.toml has changed on disk since you opened it. Saving yours loses those "
                                "changes. Loading the file sets yours aside, and Undo brings them back.")
                                 .arg(qt(name)));
            question->addAnswer("overwrite", tr("Save mine over it"), [this, outcome, saved] {
                write({.toMistake = true, .expected = outcome.onDisk}, saved);
            });
            question->addDetour("reload", tr("Load the file"), [this] { takeOtherText(); });
            question->makeCancelTheDefault();
            question->open();
        }
        emit stateChanged();
    };
    bench_.desk().session.quickLane().post(attempt, take, bench_.desk().notifyOfFailure());
}

void JobDocument::finishSaving(const JobDraft& draft, const std::function<void()>& saved) {
    base_ = draft.text;
    bench_.desk().session.refresh();
    const auto finish = [this, draft, saved](const std::string& problem) {
        if (!problem.empty()) {
            bench_.desk().notify(Tone::Bad,
                                 tr("The job is saved, but not its password. %1").arg(Words::message(problem)));
            return;
        }
        if (bench_.draft().now().passwords == draft.passwords && !draft.passwords.empty()) {
            bench_.draft().amend([](JobDraft& now) { now.passwords.clear(); });
        }
        keepDraft();
        emit stateChanged();
        saved ? saved() : void();
    };
    draft.passwords.empty() ? finish({}) : inBackground(this, [draft] { return draft.storePasswords(); }, finish);
}

void JobDocument::confirmLeaving(const std::function<void()>& proceed) {
    if (!isModified()) {
        proceed();
        return;
    }
    if (page_->findChild<Question*>() != nullptr && page_->findChild<Question*>()->isVisible()) {
        return;
    }
    auto* question =
        new Question(page_, tr("Save the changes to %1?").arg(qt(bench_.job())), tr("If you do not, they are lost."));
    question->addAnswer("saveChanges", tr("Save"), [this, proceed] { save(proceed); });
    question->addAnswer("discardChanges", tr("Discard"), [this, proceed] {
        bench_.draft().reset({.text = base_});
        keepDraft();
        proceed();
    });
    connect(question, &QDialog::finished, &bench_.desk().navigator, &Navigator::stay);
    question->open();
}

} // namespace batchdesk::ui
