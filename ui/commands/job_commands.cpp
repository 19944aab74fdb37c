#include "ui/commands/job_commands.h"

#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/parts/question.h"

#include <QBoxLayout>
#include <QMenu>

namespace batchdesk::ui {
namespace {

/// Asks for a job's name, and says why not while the one that is typed cannot be had.
class NameQuestion final : public Question {
    Q_DECLARE_TR_FUNCTIONS(NameQuestion)

public:
    /// `except` is the job whose name it may keep.
    NameQuestion(const Desk& desk, QWidget* parent, const QString& title, const QString& explanation,
                 const std::string& except)
        : Question(parent, title, explanation),
          name_(makeLineEdit("jobName", tr("Name"))),
          refusal_((new Label(TextRole::Caption))->asParagraph()),
          inquiry_(desk.session.quickLane(), [this](const Failure& failure) { showRefusal(failure.message); }) {
        refusal_->setObjectName("refusal");
        refusal_->setTone(Tone::Bad);
        body()->addWidget(name_);
        body()->addWidget(refusal_);
        connect(name_, &QLineEdit::textChanged, this, [this, except] {
            const auto check = [name = name(), except](Workspace& workspace, const StopFlag&) {
                workspace.jobFiles().requireFree(name, except);
                return QString();
            };
            inquiry_.ask(check, [this](const QString& none) { showRefusal(none); });
        });
    }

    void ask(const std::string& proposal, const QString& answer,
             const std::function<void(const std::string&)>& proceed) {
        answer_ = addAnswer("confirm", answer, [this, proceed] { proceed(name()); });
        name_->setText(qt(proposal));
        name_->selectAll();
        name_->setFocus();
        open();
    }

private:
    [[nodiscard]] std::string name() const { return name_->text().trimmed().toStdString(); }

    void showRefusal(const QString& why) {
        refusal_->setText(why);
        answer_->setEnabled(why.isEmpty());
    }

    QLineEdit* name_;
    Label* refusal_;
    QPushButton* answer_ = nullptr;
    Inquiry inquiry_;
};

/// The window leaves the job first, or it would report it as missing, and comes back if the work is refused.
void changeFile(const Desk& desk, const std::string& job, const auto& work, const auto& done) {
    const Place place = desk.navigator.place();
    desk.navigator.forget(job);
    desk.session.quickLane().post(work, done, [desk, place](const Failure& failure) {
        desk.navigator.go(place);
        desk.notify(Tone::Bad, failure.message);
    });
}

void duplicate(const Desk& desk, QWidget* parent, const JobDate& day) {
    auto* question =
        new NameQuestion(desk, parent, NameQuestion::tr("Duplicate %1").arg(qt(day.job)),
                         NameQuestion::tr("The copy has no history, gets database tables of its own, and starts paused "
                                          "if it has a schedule. Change what "
                                          "it reads, writes and does before you run it, or it repeats the work."),
                         {});
    question->ask(day.job + "-copy", NameQuestion::tr("Duplicate"), [desk, day](const std::string& name) {
        const auto work = [day, name](Workspace& workspace) {
            workspace.jobFiles().duplicate(day.job, name);
            return JobDate{.job = name, .date = day.date};
        };
        const auto show = [desk](const JobDate& copy) {
            desk.session.expect(copy.job, [desk, copy] { desk.navigator.go(Place::of(Screen::Editor, copy)); });
        };
        desk.session.quickLane().post(work, show, desk.notifyOfFailure());
    });
}

void rename(const Desk& desk, QWidget* parent, const JobDate& day) {
    auto* question = new NameQuestion(desk, parent, NameQuestion::tr("Rename %1").arg(qt(day.job)),
                                      NameQuestion::tr("Its history, its files and the rows that it has loaded stay "
                                                       "its own. Scripts that run it by name need the new one."),
                                      day.job);
    question->ask(day.job, NameQuestion::tr("Rename"), [desk, day](const std::string& name) {
        const auto work = [day, name](Workspace& workspace) {
            workspace.jobFiles().rename(day.job, name);
            return JobDate{.job = name, .date = day.date};
        };
        const auto show = [desk, screen = desk.navigator.place().screen](const JobDate& renamed) {
            desk.session.expect(renamed.job,
                                [desk, screen, renamed] { desk.navigator.go(Place::of(screen, renamed)); });
        };
        if (name != day.job) {
            changeFile(desk, day.job, work, show);
        }
    });
}

void remove(const Desk& desk, QWidget* parent, const JobDate& day) {
    for (const auto& other : desk.session.jobs()) {
        if (std::ranges::count(other->needs, day.job) > 0) {
            desk.notify(
                Tone::Warning,
                NameQuestion::tr("%1 cannot be deleted while %2 waits for it.").arg(qt(day.job), qt(other->name)));
            return;
        }
    }
    auto* question = new Question(parent, NameQuestion::tr("Delete %1?").arg(qt(day.job)),
                                  NameQuestion::tr("Its file moves to the folder jobs/deleted. Its history, its "
                                                   "outputs and the rows that it has loaded all stay."));
    question->addAnswer("confirm", NameQuestion::tr("Delete"), [desk, day] {
        const auto show = [desk, day](const std::string& place) {
            desk.session.refresh();
            desk.notify(Tone::Good, NameQuestion::tr("%1 is deleted. To bring it back, move %2 into the jobs folder.")
                                        .arg(qt(day.job), qt(place)));
        };
        changeFile(desk, day.job, [day](Workspace& workspace) { return workspace.jobFiles().remove(day.job); }, show);
    });
    question->makeCancelTheDefault();
    question->open();
}

} // namespace

QWidget* makeJobMenuButton(const Desk& desk) {
    QToolButton* button = makeIconButton("jobMenu", "more", NameQuestion::tr("Duplicate, rename or delete"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    const auto add = [&](const QString& text, auto command, bool needsRest) {
        menu->addAction(text, button, [desk, button, command, needsRest] {
            const JobDate day = desk.navigator.place().day();
            if (needsRest && !desk.session.activities(day.job).empty()) {
                desk.notify(Tone::Warning,
                            NameQuestion::tr("%1 is running. Wait for it to end, or stop it.").arg(qt(day.job)));
            } else {
                desk.navigator.whenNothingIsLost(
                    [desk, button, command, day] { command(desk, button->window(), day); });
            }
        });
    };
    add(NameQuestion::tr("D&uplicate…"), duplicate, false);
    add(NameQuestion::tr("&Rename…"), rename, true);
    add(NameQuestion::tr("&Delete…"), remove, true);
    return button;
}

} // namespace batchdesk::ui
