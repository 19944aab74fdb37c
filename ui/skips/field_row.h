#pragma once

#include "engine/pipeline/record_form.h"

#include <QScrollArea>

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace batchdesk::ui {

class Label;

/// A record's fields side by side, each under its name.
class FieldRow : public QScrollArea {
    Q_OBJECT

public:
    FieldRow();

    /// The fields from `wrong.first` up to `wrong.second` are marked. The one being typed in is left as it is.
    void setFields(const std::vector<RecordField>& fields, std::pair<size_t, size_t> wrong, bool keepsTyping);
    /// Returns false if no field is marked.
    bool focusWrongField();

signals:
    void edited(size_t field, const QString& value);
    /// That field and the next are one, which a separator has split.
    void joinWanted(size_t field);
    void returnPressed();

private:
    struct Field {
        QWidget* box;
        Label* name;
        QLineEdit* value;
        QPushButton* join;
    };

    void addField();
    void showField(const Field& field, const RecordField& source, bool isWrong, bool keepsTyping);

    QBoxLayout* row_;
    std::vector<Field> fields_;
    /// The record's field that the first box shows.
    size_t first_ = 0;
    QLineEdit* wrong_ = nullptr;
};

} // namespace batchdesk::ui
