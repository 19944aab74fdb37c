#include "ui/look/boxes.h"

#include <QWidget>

namespace batchdesk::ui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, int spacing, std::initializer_list<BoxItem> items) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const BoxItem& item : items) {
        if (item.widget != nullptr) {
            layout->addWidget(item.widget, item.stretch, item.alignment);
        } else if (item.layout != nullptr) {
            layout->addLayout(item.layout, item.stretch);
        } else {
            layout->addStretch(item.stretch);
        }
    }
    return layout;
}

} // namespace

void keepRoomFor(QWidget* widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

QBoxLayout* row(int spacing, std::initializer_list<BoxItem> items) {
    return box(QBoxLayout::LeftToRight, spacing, items);
}

QBoxLayout* column(int spacing, std::initializer_list<BoxItem> items) {
    return box(QBoxLayout::TopToBottom, spacing, items);
}

} // namespace batchdesk::ui
