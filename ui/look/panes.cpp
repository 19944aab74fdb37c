#include "ui/look/panes.h"

#include "ui/look/colors.h"

#include <QPainter>
#include <QSettings>

namespace batchdesk::ui {
namespace {

class Hairline final : public QSplitterHandle {
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(contentsRect(), colorOf(Tone::Line)); }
};

} // namespace

Panes::Panes(const char* name, QWidget* main, Side side, QWidget* sidePane, int sideSize)
    : QSplitter(side == Side::Bottom ? Qt::Vertical : Qt::Horizontal) {
    setObjectName(name);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    const int sideIndex = side == Side::Left ? 0 : 1;
    addWidget(main);
    insertWidget(sideIndex, sidePane);
    setStretchFactor(1 - sideIndex, 1);

    const QString key = QStringLiteral("panes/") + name;
    QList<int> initial = {1, 1};
    initial[sideIndex] = QSettings().value(key, sideSize).toInt();
    setSizes(initial);
    connect(this, &QSplitter::splitterMoved, this,
            [this, key, sideIndex] { QSettings().setValue(key, sizes().at(sideIndex)); });
}

QSplitterHandle* Panes::createHandle() {
    return new Hairline(orientation(), this);
}

} // namespace batchdesk::ui
