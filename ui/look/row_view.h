#pragma once

#include <QTableView>

namespace batchdesk::ui {

/// What a RowView asks of a cell, beside Qt's own roles.
enum RowRole : uint16_t {
    /// A quieter second line.
    DetailRole = Qt::UserRole,
    /// The second line's TextRole, as an int; Caption by default.
    DetailStyleRole
};

/// A plain list of rows in columns, of which one is selected. Every list in the window is one, so they look alike.
class RowView : public QTableView {
    Q_OBJECT

public:
    RowView(QAbstractItemModel* model, int linesInRow, QWidget* parent = nullptr);

    /// Wide enough for `sample`, without asking the model, which may have a million rows.
    void fitColumn(int column, const QString& sample, bool hasIcon = false);
    /// Makes a row current without scrolling, if it already is.
    void showAsCurrent(int row);

protected:
    void focusInEvent(QFocusEvent* event) override;
};

} // namespace batchdesk::ui
