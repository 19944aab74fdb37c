#pragma once

#include "engine/editing/settings_draft.h"
#include "ui/parts/desk.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;
class QStackedLayout;
class QTabBar;

namespace batchdesk::ui {

class Label;
class SettingsForm;

/// A workspace's settings, and what this computer does for it. It deletes itself when it closes.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Desk desk, QWidget* parent);

signals:
    void testNotificationWanted();

private:
    struct Checked {
        JobDraft draft;
        Settings settings;
    };

    void addTab(const QString& about, SettingsForm* form, std::initializer_list<QWidget*> more);
    QWidget* makeLanguageLine();
    void showText(const std::string& text);
    /// Nothing if there is a mistake, which it then points at.
    std::optional<Checked> check();
    void save();
    void sendTest();
    void askToPrune();
    void prune(const Retention& retention);
    void say(Tone tone, const QString& text);
    /// The buttons rest until `work` has returned. What it throws is shown.
    template <class Work, class Done>
    void whileBusy(const QString& text, const Work& work, const Done& done);

    Desk desk_;
    /// Nothing until it has been read, and while it is not TOML.
    std::optional<std::string> base_;
    QTabBar* tabs_;
    QStackedLayout* pages_;
    std::vector<SettingsForm*> forms_;
    QCheckBox* notifies_;
    QCheckBox* schedules_;
    QCheckBox* startsAtLogin_;
    QComboBox* language_;
    Label* result_;
    std::vector<QPushButton*> buttons_;
    Inquiry text_;
};

} // namespace batchdesk::ui
