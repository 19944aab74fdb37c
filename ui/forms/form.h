#pragma once

#include "ui/forms/field.h"

class QBoxLayout;
class QPushButton;

namespace batchdesk::ui {

class Label;

/// The fields for one table of the draft, made from the descriptions of its keys: the common ones first, and the rest
/// folded away. It follows the draft by itself.
class Form : public QWidget {
    Q_OBJECT

public:
    /// Help stands beside a field, or under the one that has the keyboard.
    enum class Width : uint8_t { Wide, Narrow };

    struct Subject {
        KeyPath path;
        /// They outlive the form. Null if the table's `type` tells, from the kinds of that meaning.
        const OptionSpecs* specs = nullptr;
        Meaning meaning = Meaning::Plain;
        Width width = Width::Wide;
        /// Which keys it has, `type` among them. Empty for all.
        std::function<bool(const OptionSpec&)> takes{};
    };

    /// `bench` outlives it.
    Form(Workbench& bench, Subject subject);

    /// Brings the field for `path` into view and gives it the keyboard. False if it has none.
    bool reveal(const KeyPath& path);
    /// Deletes it, also from inside one of its own fields.
    void dismiss();

private:
    struct Row {
        const OptionSpec* spec;
        QWidget* line;
        FormField* field;
        Label* mistake;
        QWidget* clear;
        bool isFolded;
    };

    QWidget* makeKindLine();
    void build();
    void addRow(const OptionSpec& spec);
    QWidget* makeLine(const QString& label, QWidget* control, Label* help, QWidget* mistake, bool isGroup) const;
    void unfold(bool isOpen);
    void showValues();
    void showMistakes();
    [[nodiscard]] const OptionValue& table() const;

    Workbench& bench_;
    Subject subject_;
    const OptionSpecs* specs_;
    std::string kind_;
    QComboBox* kinds_ = nullptr;
    Label* kindHelp_ = nullptr;
    QBoxLayout* common_;
    QPushButton* more_;
    QWidget* folded_;
    std::vector<Row> rows_;
};

} // namespace batchdesk::ui
