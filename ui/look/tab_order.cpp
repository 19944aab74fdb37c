#include "ui/look/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTimer>

namespace batchdesk::ui {
namespace {

void collect(QWidget* widget, QWidgetList& order);

void collect(const QLayout& layout, QWidgetList& order) {
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->widget() != nullptr) {
            collect(item->widget(), order);
        } else if (item->layout() != nullptr) {
            collect(*item->layout(), order);
        }
    }
}

void collect(QWidget* widget, QWidgetList& order) {
    if (const auto* area = qobject_cast<QScrollArea*>(widget); area != nullptr && area->widget() != nullptr) {
        collect(area->widget(), order);
    } else if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int index = 0; index < splitter->count(); ++index) {
            collect(splitter->widget(index), order);
        }
    } else if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        order << widget;
    } else if (widget->layout() != nullptr) {
        collect(*widget->layout(), order);
    }
}

} // namespace

void orderTabsSoon(QWidget* widget) {
    QTimer::singleShot(0, widget, [widget] {
        QWidget* page = widget;
        while (page->parentWidget() != nullptr && !page->property("isPage").toBool()) {
            page = page->parentWidget();
        }
        QWidgetList order;
        collect(page, order);
        for (qsizetype index = 1; index < order.size(); ++index) {
            QWidget::setTabOrder(order[index - 1], order[index]);
        }
    });
}

} // namespace batchdesk::ui
