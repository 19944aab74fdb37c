#pragma once

#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "ui/look/row_view.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace batchdesk::test {

/// Works the real window as an operator does, with mouse and keys, and finds what can be seen by its object name.
/// Settings and data go to a temporary folder.
class Driver : public QObject {
public:
    /// With `testsModels`, every list that is shown has its model put under QAbstractItemModelTester.
    explicit Driver(bool testsModels = true);

    /// In place of any window that it had. Without a folder, on the workspace that was open last.
    void open(const std::optional<Path>& root, const ui::Place& place = {});
    void close() { window_.reset(); }
    [[nodiscard]] ui::MainWindow& window() const { return *window_; }

    /// Null if none can be seen. While a dialog is open, only it is searched.
    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        return qobject_cast<Widget*>(findWidget(name));
    }
    /// Of a label, a button or an edit; empty if none can be seen.
    [[nodiscard]] QString text(const QString& name) const;
    [[nodiscard]] bool isEnabled(const QString& name) const;
    /// -1 if the list cannot be seen.
    [[nodiscard]] int rows(const QString& list) const;
    [[nodiscard]] QString cell(const QString& list, int row, int column = 0, int role = Qt::DisplayRole) const;
    /// What the calendar says of a date.
    [[nodiscard]] QString stateOn(Date date) const;

    // These wait until they can be done.
    /// A button, or an action of the toolbar.
    void click(const QString& name) const;
    /// An action of the menu bar.
    void trigger(const QString& name) const;
    void clickCell(const QString& list, int row, int column = 0) const;
    /// The row whose first cell has that text.
    void clickRow(const QString& list, const QString& text) const;
    /// In place of what the edit holds.
    void type(const QString& name, const QString& text) const;
    void press(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// An entry of a list that drops down, or a tab.
    void choose(const QString& name, const QString& text) const;
    /// From a button's menu, and then from menus under that. The texts are without their &.
    void chooseFromMenu(const QString& button, const QStringList& texts) const;
    /// As from a file manager.
    void drop(const Path& file) const;
    void dragAcross(Date first, Date last) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* findWidget(const QString& name) const;
    [[nodiscard]] QModelIndex indexOf(Date date) const;

    QTemporaryDir settings_;
    std::unique_ptr<ui::MainWindow> window_;
};

/// The daily job's screen for 15 March.
ui::Place placeOfDaily(ui::Screen screen);

} // namespace batchdesk::test
