#pragma once

// How the cells and headings of a RowView are drawn.

#include "ui/look/label.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>

namespace batchdesk::ui {

class RowView;

QAbstractItemDelegate* makeRowDelegate(RowView* view);
QHeaderView* makeRowHeader(QWidget* parent);
int cellWidth(int textWidth, bool hasIcon);

/// One line of plain text, cut short with an ellipsis if it must be.
void drawLine(QPainter& painter, QRect rect, const QString& text, const QFont& font, QColor color,
              Qt::Alignment alignment = Qt::AlignLeft);
/// With rounded corners, and an outline if that is a valid colour.
void drawTile(QPainter& painter, QRectF rect, QColor fill, QColor outline = {}, double outlineWidth = 1);

} // namespace batchdesk::ui
