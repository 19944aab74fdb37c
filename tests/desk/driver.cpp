#include "tests/desk/driver.h"

#include "ui/job/calendar_model.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

namespace batchdesk::test {

Driver::Driver(bool testsModels) {
    QLocale::setDefault(QLocale(QLocale::English));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // The system's own cannot be worked from here.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
    qputenv("XDG_DATA_HOME", settings_.path().toUtf8());
    if (testsModels) {
        qApp->installEventFilter(this);
    }
}

void Driver::open(const std::optional<Path>& root, const ui::Place& place) {
    window_.reset();
    window_ = std::make_unique<ui::MainWindow>();
    if (const Path folder = root.value_or(ui::MainWindow::lastWorkspace()); !folder.empty()) {
        window_->openWorkspace(folder, place);
    }
    window_->show();
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
}

QWidget* Driver::findWidget(const QString& name) const {
    const QWidget* scope =
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window_.get();
    for (QWidget* widget : scope->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QToolButton*>(widget);
        const QObject* named = button != nullptr && button->defaultAction() != nullptr
                                   ? static_cast<QObject*>(button->defaultAction())
                                   : widget;
        if (named->objectName() == name && widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

QString Driver::text(const QString& name) const {
    const QWidget* widget = find(name);
    if (widget == nullptr) {
        return {};
    }
    if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
        return box->currentText();
    }
    return widget->property(widget->inherits("QAbstractScrollArea") ? "plainText" : "text").toString();
}

bool Driver::isEnabled(const QString& name) const {
    return find(name) != nullptr && find(name)->isEnabled();
}

int Driver::rows(const QString& list) const {
    const auto* view = find<ui::RowView>(list);
    return view != nullptr ? view->model()->rowCount() : -1;
}

QString Driver::cell(const QString& list, int row, int column, int role) const {
    const auto* view = find<ui::RowView>(list);
    return view != nullptr ? view->model()->index(row, column).data(role).toString() : QString();
}

QModelIndex Driver::indexOf(Date date) const {
    const auto* view = find<ui::RowView>("calendar");
    return view != nullptr ? qobject_cast<ui::CalendarModel*>(view->model())->indexOf(date) : QModelIndex();
}

QString Driver::stateOn(Date date) const {
    return indexOf(date).data().toString();
}

void Driver::click(const QString& name) const {
    // A widget counts as visible a moment before its layout has given it a size.
    QTRY_VERIFY2(isEnabled(name) && !find(name)->rect().isEmpty(), qPrintable(name));
    QTest::mouseClick(find(name), Qt::LeftButton, {},
                      find(name)->inherits("QRadioButton") || find(name)->inherits("QCheckBox") ? QPoint(8, 8)
                                                                                                : QPoint());
}

void Driver::trigger(const QString& name) const {
    auto* action = window_->findChild<QAction*>(name);
    QTRY_VERIFY(action->isEnabled());
    action->trigger();
}

void Driver::clickCell(const QString& list, int row, int column) const {
    QTRY_VERIFY2(rows(list) > row, qPrintable(list));
    auto* view = find<ui::RowView>(list);
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void Driver::clickRow(const QString& list, const QString& text) const {
    const auto rowOf = [&] {
        int row = rows(list) - 1;
        while (row >= 0 && cell(list, row) != text) {
            --row;
        }
        return row;
    };
    QTRY_VERIFY2(rowOf() >= 0, qPrintable(text));
    clickCell(list, rowOf());
}

void Driver::type(const QString& name, const QString& text) const {
    click(name);
    QWidget* edit = find(name);
    QVERIFY(edit != nullptr && QMetaObject::invokeMethod(edit, "selectAll"));
    if (text.isEmpty()) {
        QTest::keyClick(edit, Qt::Key_Backspace);
    }
    for (const QChar sign : text) {
        sign == '\n' ? QTest::keyClick(edit, Qt::Key_Return) : QTest::keyClicks(edit, sign);
    }
}

void Driver::choose(const QString& name, const QString& text) const {
    QTRY_VERIFY2(isEnabled(name), qPrintable(name));
    if (auto* tabs = find<QTabBar>(name)) {
        int tab = tabs->count() - 1;
        while (tab > 0 && !tabs->tabText(tab).startsWith(text)) {
            --tab;
        }
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        return;
    }
    auto* box = find<QComboBox>(name);
    const int entry = box->findText(text, Qt::MatchStartsWith);
    QVERIFY2(entry >= 0, qPrintable(text));
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(entry, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void Driver::chooseFromMenu(const QString& button, const QStringList& texts) const {
    QTRY_VERIFY2(isEnabled(button), qPrintable(button));
    // A click on the button would not return until the menu had closed.
    auto* menu = find(button)->findChild<QMenu*>();
    menu->popup(find(button)->mapToGlobal(QPoint()));
    for (const QString& text : texts) {
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find_if(
            actions, [&text](const QAction* any) { return any->text().remove('&').startsWith(text); });
        QVERIFY2(action != actions.end() && (*action)->isEnabled(), qPrintable(text));
        menu->setActiveAction(*action);
        QTest::keyClick(menu, Qt::Key_Return);
        menu = (*action)->menu();
    }
}

void Driver::drop(const Path& file) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(toUtf8(file)))});
    QDragEnterEvent enter(window_->rect().center(), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent drop(window_->rect().center(), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &drop);
    QVERIFY(enter.isAccepted() && drop.dropAction() == Qt::CopyAction);
}

void Driver::press(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTRY_VERIFY2(isEnabled(name), qPrintable(name));
    QTest::keyClick(find(name), key, modifiers);
}

void Driver::dragAcross(Date first, Date last) const {
    QTRY_VERIFY(!stateOn(first).isEmpty() && !stateOn(last).isEmpty());
    const auto* view = find<ui::RowView>("calendar");
    const auto pointOf = [&](Date date) {
        return view->viewport()->mapTo(window_.get(), view->visualRect(indexOf(date)).center());
    };
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, {}, pointOf(first));
    QTest::mouseMove(window_->windowHandle(), pointOf(last));
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, {}, pointOf(last));
}

bool Driver::eventFilter(QObject* watched, QEvent* event) {
    if (const auto* view = qobject_cast<ui::RowView*>(watched); view != nullptr && event->type() == QEvent::Polish) {
        new QAbstractItemModelTester(view->model(), view->model());
    }
    return false;
}

ui::Place placeOfDaily(ui::Screen screen) {
    return ui::Place::of(screen, {.job = "daily", .date = march15});
}

} // namespace batchdesk::test
