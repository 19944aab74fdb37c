#pragma once

// Rows and columns of widgets, written as the lists that they are.

#include <QBoxLayout>

namespace batchdesk::ui {

/// The only gaps that there are, so that spacing is even.
namespace gap {
constexpr int tight = 4;
constexpr int small = 8;
constexpr int medium = 16;
constexpr int large = 24;
} // namespace gap

/// A widget, a layout, or empty room that takes what is left.
struct BoxItem {
    BoxItem() = default;
    BoxItem(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : widget(widget), stretch(stretch), alignment(alignment) {}
    BoxItem(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
    Qt::Alignment alignment{};
};

inline const BoxItem room;
/// Takes only what the stretching items cannot.
inline const BoxItem slack(static_cast<QLayout*>(nullptr));

QBoxLayout* row(int spacing, std::initializer_list<BoxItem> items);
QBoxLayout* column(int spacing, std::initializer_list<BoxItem> items);

/// While it is hidden, its neighbours stay where they are.
void keepRoomFor(QWidget* widget);

/// Gives the widget the layout, and returns the widget.
template <class Widget>
Widget* filled(Widget* widget, QLayout* layout, QMargins margins = {}) {
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

} // namespace batchdesk::ui
