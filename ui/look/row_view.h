#pragma once

#include <QTableView>

namespace batchdesk::ui {

/// What a RowView asks of a cell, beside Qt's own roles.
enum RowRole : uint16_t {
    /// A quieter second line.
    DetailRole = Qt::UserRole,
    /// A QPoint: the part of the text from x up to y is at fault.
    MarkRole,
    /// How many levels it stands under another row.
    IndentRole
};

/// A plain list of rows in columns. Every list in the window is one, so they look alike.
class RowView : public QTableView {
    Q_OBJECT

public:
    /// It takes the model for its own if that has no parent.
    RowView(const char* name, const QString& description, QAbstractItemModel* model, int linesInRow = 1);

    /// Wide enough for `sample`, without asking the model, which may have a million rows.
    void fitColumn(int column, const QString& sample, bool hasIcon = false);
    /// From now on it is just tall enough for its rows, up to that many, unless room is short. It has no headings.
    void fitRows(int most);
    /// No headings, and rows that lead somewhere: a click or Enter gives chosen().
    void makeListOfLinks();
    void setEmptyText(const QString& text);
    /// Makes a row current without scrolling, if it already is.
    void showAsCurrent(int row);
    /// As pairs of a first and a last row, in order. Qt's own lists would hold an index for every cell.
    [[nodiscard]] std::vector<std::pair<int, int>> selectedStretches() const;
    [[nodiscard]] int hoveredRow() const { return hoveredRow_; }

    [[nodiscard]] QSize sizeHint() const override;
    /// Qt's own would load every row of a long list to look for the typed letter.
    void keyboardSearch(const QString& /*search*/) override {}

signals:
    /// By Enter, or a double click.
    void chosen(const QModelIndex& index);
    void copyWanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QString emptyText_;
    bool isListOfLinks_ = false;
    int hoveredRow_ = -1;
};

} // namespace batchdesk::ui
