#pragma once

#include "engine/editing/fixed_columns.h"

#include <QAbstractScrollArea>

namespace batchdesk::ui {

/// The lines of a fixed-width file under a ruler, on which a click makes or takes away the end of a column.
class RulerView : public QAbstractScrollArea {
    Q_OBJECT

public:
    RulerView();

    void setLines(FixedLines lines, std::span<const OptionValue> columns);
    /// In the viewport, on the ruler.
    [[nodiscard]] QPoint pointOf(size_t position) const;

signals:
    /// Where the columns should end from now on.
    void cutsWanted(const std::set<size_t>& cuts);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintColumns(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    void paintLines(QPainter& painter) const;
    void fitScrollBars();
    void toggle(size_t position);
    [[nodiscard]] size_t positionAt(QPointF point) const;
    [[nodiscard]] int xOf(size_t position) const;
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 4; }
    [[nodiscard]] int unitWidth() const { return fontMetrics().horizontalAdvance('0') + 2; }

    std::vector<std::vector<std::pair<size_t, std::string>>> lines_;
    size_t width_ = 0;
    std::set<size_t> cuts_;
    QStringList names_;
    /// Where the mouse or the arrow keys point; 0 for nowhere.
    size_t pointer_ = 0;
    size_t pressed_ = 0;
};

} // namespace batchdesk::ui
