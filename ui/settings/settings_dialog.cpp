#include "ui/settings/settings_dialog.h"

#include "engine/editing/mistake.h"
#include "ui/forms/field.h"
#include "ui/language/language.h"
#include "ui/login/login_item.h"
#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/words.h"
#include "ui/parts/question.h"
#include "ui/session/background.h"
#include "ui/session/preferences.h"
#include "ui/settings/settings_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QStackedLayout>
#include <QTabBar>

namespace batchdesk::ui {
namespace {

QCheckBox* makeSwitch(const char* name, const QString& text, const Preference& preference) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(preference.isOn());
    return box;
}

QString wordsOf(const Pruned& pruned) {
    return SettingsDialog::tr("Lines of run logs: %1. Texts of skipped lines: %2. Error logs: %3.")
        .arg(Words::number(pruned.logLines), Words::number(pruned.skippedLines), Words::number(pruned.errorLogs));
}

} // namespace

SettingsDialog::SettingsDialog(Desk desk, QWidget* parent)
    : QDialog(parent),
      desk_(std::move(desk)),
      tabs_(makeTabBar("settingsTabs", tr("Settings"),
                       {tr("Alerts"), tr("Mail server"), tr("Retention"), tr("This computer")})),
      pages_(new QStackedLayout),
      notifies_(
          makeSwitch("notifies", tr("Show a notification when an unattended run needs attention"), showsNotifications)),
      schedules_(
          makeSwitch("runsSchedules", tr("Run schedules while Batchdesk is open or in the tray"), runsSchedules)),
      startsAtLogin_(new QCheckBox(tr("Start at login, in the tray, with this workspace"))),
      language_(makeComboBox("language", tr("Language"))),
      result_((new Label(TextRole::Body))->asParagraph()),
      text_(desk_.session.filesLane(), [this](const Failure& failure) { say(Tone::Bad, failure.message); }) {
    setObjectName("question");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    const auto button = [this](const char* name, const QString& text, void (SettingsDialog::*action)(),
                               ButtonKind kind = ButtonKind::Plain) {
        QPushButton* made = buttons_.emplace_back(makeButton(name, text, {}, kind));
        made->setEnabled(false);
        connect(made, &QPushButton::clicked, this, action);
        return made;
    };
    addTab(
        tr("Who hears of every job in this workspace, once for each change. To tell somebody of one job only, add a "
           "hook in its editor. A webhook is saved as you type it; {secret:NAME} takes it from the keychain instead."),
        new SettingsForm("alerts"), {button("sendTest", tr("Send a test"), &SettingsDialog::sendTest)});
    addTab(tr("Alerts are mailed through this server. The password goes to the keychain, not into a file."),
           new SettingsForm("mail"), {button("sendTest", tr("Send a test"), &SettingsDialog::sendTest)});
    addTab(tr("Nothing is deleted unless you give an age here. The scheduler then prunes once a day. Runs, their "
              "figures, the states of dates, fixes and the audit trail always stay."),
           new SettingsForm("retention"), {button("pruneNow", tr("Prune now…"), &SettingsDialog::askToPrune)});
    startsAtLogin_->setObjectName("startsAtLogin");
    startsAtLogin_->setChecked(LoginItem(desk_.session.folders().root).isOn());
    connect(startsAtLogin_, &QCheckBox::clicked, this,
            [this](bool isOn) { schedules_->setChecked(schedules_->isChecked() || isOn); });
    addTab(tr("These hold for your account on this computer. Only one scheduler is active in a workspace at a time, "
              "and another takes over when it ends."),
           nullptr, {schedules_, startsAtLogin_, notifies_, makeLanguageLine()});

    auto* answers = new QDialogButtonBox;
    QPushButton* save = button("saveSettings", tr("Save"), &SettingsDialog::save, ButtonKind::Primary);
    answers->addButton(save, QDialogButtonBox::AcceptRole);
    answers->addButton(makeButton("cancel", tr("Cancel")), QDialogButtonBox::RejectRole);
    result_->setObjectName("settingsResult");
    result_->setAlignment(Qt::AlignTop);
    result_->setMinimumSize(letters(100), 3 * fontMetrics().lineSpacing());
    filled(this,
           column(gap::medium, {column(0, {row(0, {tabs_, room}), makeHairline()}), {pages_, 1}, result_, answers}),
           {gap::large, gap::medium, gap::large, gap::large});
    save->setDefault(true);
    connect(answers, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedLayout::setCurrentIndex);
    text_.ask([](Workspace& workspace, const StopFlag&) { return Settings::textIn(workspace.folders().root); },
              [this](const std::string& text) { showText(text); });
}

void SettingsDialog::addTab(const QString& about, SettingsForm* form, std::initializer_list<QWidget*> more) {
    Label* caption = (new Label(TextRole::Caption, about))->asParagraph();
    QBoxLayout* page = column(gap::medium, {caption});
    if (form != nullptr) {
        form->setEnabled(false);
        page->addWidget(forms_.emplace_back(form));
    }
    for (QWidget* widget : more) {
        page->addWidget(widget, 0, Qt::AlignLeft);
    }
    page->addStretch();
    pages_->addWidget(filled(new QWidget, page));
}

QWidget* SettingsDialog::makeLanguageLine() {
    for (const Languages::Choice& choice : Languages::choices()) {
        language_->addItem(choice.name, choice.code);
    }
    language_->setCurrentIndex(std::max(language_->findData(Languages::chosen()), 0));
    language_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return filled(new QWidget,
                  column(gap::small, {row(gap::medium, {new Label(TextRole::Body, tr("Language")), language_}),
                                      new Label(TextRole::Caption, tr("The Korean is model-translated."))}));
}

void SettingsDialog::showText(const std::string& text) {
    try {
        const TomlText settings(text);
        for (SettingsForm* form : forms_) {
            form->show(settings);
            form->setEnabled(true);
        }
        base_ = text;
        std::ranges::for_each(buttons_, [](QPushButton* button) { button->setEnabled(true); });
        check();
    } catch (const OptionError& error) {
        say(Tone::Bad,
            tr("Correct this in a text editor first. %1").arg(Words::message(error.inFile(Settings::fileName))));
    }
}

std::optional<SettingsDialog::Checked> SettingsDialog::check() {
    JobDraft draft{.text = base_.value_or("")};
    try {
        std::ranges::for_each(forms_, [&draft](const SettingsForm* form) { form->writeTo(draft); });
        return Checked{.draft = draft, .settings = settingsOf(draft, desk_.session.folders().root)};
    } catch (const OptionError& error) {
        const Mistake mistake = Mistake::of(error, TomlText(draft.text).document());
        say(Tone::Bad, Words::message(error.inFile(Settings::fileName)));
        for (int tab = 0; tab < std::ssize(forms_); ++tab) {
            if (const QString words = forms_[static_cast<size_t>(tab)]->pointAt(mistake.path, mistake.text);
                !words.isEmpty()) {
                tabs_->setCurrentIndex(tab);
                say(Tone::Bad, words);
            }
        }
    } catch (const UsageError& error) {
        say(Tone::Bad, Words::message(error.what()));
    }
    return std::nullopt;
}

void SettingsDialog::say(Tone tone, const QString& text) {
    result_->setTone(tone);
    result_->setText(text);
}

template <class Work, class Done>
void SettingsDialog::whileBusy(const QString& text, const Work& work, const Done& done) {
    struct Outcome {
        decltype(work()) value{};
        std::string problem{};
    };
    const auto enable = [this](bool isEnabled) {
        std::ranges::for_each(buttons_, [isEnabled](QPushButton* button) { button->setEnabled(isEnabled); });
    };
    say(Tone::Quiet, text);
    enable(false);
    const auto attempt = [work]() -> Outcome {
        try {
            return {.value = work()};
        } catch (const std::runtime_error& error) {
            return {.problem = error.what()};
        }
    };
    inBackground(this, attempt, [this, enable, done](const Outcome& outcome) {
        enable(true);
        outcome.problem.empty() ? done(outcome.value) : say(Tone::Bad, Words::message(outcome.problem));
    });
}

void SettingsDialog::save() {
    const std::optional<Checked> checked = check();
    if (!checked) {
        return;
    }
    const auto write = [draft = checked->draft, base = base_.value_or(""), root = desk_.session.folders().root,
                        startsAtLogin = startsAtLogin_->isChecked()] {
        // First, as it can be done again if the rest fails.
        LoginItem(root).set(startsAtLogin);
        saveSettings(draft, base, root);
        return true;
    };
    whileBusy(tr("Saving…"), write, [this](bool) {
        runsSchedules.set(schedules_->isChecked());
        showsNotifications.set(notifies_->isChecked());
        Languages::choose(language_->currentData().toString());
        desk_.session.scheduling().refresh();
        accept();
    });
}

void SettingsDialog::sendTest() {
    const std::optional<Checked> checked = check();
    if (!checked) {
        return;
    }
    if (notifies_->isChecked()) {
        emit testNotificationWanted();
    }
    if (checked->settings.destinations.empty()) {
        tabs_->setCurrentIndex(0);
        say(Tone::Warning, tr("There is no address or webhook to send a test to."));
        return;
    }
    const auto send = [settings = checked->settings] {
        std::pair<Tone, QStringList> report(Tone::Good, {});
        for (const Destination& destination : settings.destinations) {
            const std::string problem = settings.sendTest(destination);
            const QString success = destination.isMail()
                                        ? tr("The mail server took the test for %1.").arg(qt(destination.name()))
                                        : tr("The webhook took the test.");
            report.second << (problem.empty() ? success : Words::message(problem));
            report.first = problem.empty() ? report.first : Tone::Bad;
        }
        return report;
    };
    whileBusy(tr("Sending…"), send, [this](const auto& report) { say(report.first, report.second.join('\n')); });
}

void SettingsDialog::askToPrune() {
    const std::optional<Checked> checked = check();
    if (!checked) {
        return;
    }
    const Retention retention = checked->settings.retention;
    const auto count = [retention, root = desk_.session.folders().root] {
        return Workspace(root).prune(retention, PruneMode::Count, StopFlag());
    };
    whileBusy(tr("Counting…"), count, [this, retention](const Pruned& found) {
        if (found.isNothing()) {
            say(Tone::Quiet, retention.keepsAll() ? tr("Give an age first.") : tr("Nothing is that old."));
            return;
        }
        say(Tone::Quiet, {});
        auto* question = new Question(this, tr("Delete these for good?"), wordsOf(found));
        question->addAnswer("confirm", tr("Delete"), [this, retention] { prune(retention); });
        question->makeCancelTheDefault();
        question->open();
    });
}

void SettingsDialog::prune(const Retention& retention) {
    const auto work = [retention, root = desk_.session.folders().root] {
        return Workspace(root).prune(retention, PruneMode::Delete, StopFlag());
    };
    whileBusy(tr("Pruning…"), work,
              [this](const Pruned& pruned) { say(Tone::Good, tr("Deleted. %1").arg(wordsOf(pruned))); });
}

} // namespace batchdesk::ui
