#pragma once

#include "engine/editing/job_draft.h"

#include <QWidget>

namespace batchdesk::ui {

/// The controls for one table of a workspace's settings, made from the descriptions of its keys.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(std::string_view table);

    void show(const TomlText& settings);
    /// Only what the operator has changed. Throws UsageError.
    void writeTo(JobDraft& draft) const;
    /// Gives the keyboard to the control of a key, and returns a mistake's text in the form's words. Empty if the key
    /// is another table's.
    QString pointAt(const KeyPath& key, std::string_view mistake);

private:
    struct Row {
        const OptionSpec* spec = nullptr;
        QWidget* control = nullptr;
        std::function<std::vector<std::string>()> read{};
        /// It is given no lines if the key is absent.
        std::function<void(const std::vector<std::string>&)> write{};
        std::vector<std::string> shown{};
    };

    static Row makeRow(const OptionSpec& spec);
    static Row makeEventsRow(const OptionSpec& spec);

    KeyPath table_;
    const OptionSpecs& specs_;
    std::vector<Row> rows_;
};

} // namespace batchdesk::ui
