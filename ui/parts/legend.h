#pragma once

#include "ui/look/badge.h"

#include <QWidget>

namespace batchdesk::ui {

/// Names the states that are on show, and counts them. It takes as many lines as it needs.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend();

    /// One for each day.
    void setBadges(const std::vector<Badge>& badges);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {1, heightForWidth(INT_MAX)}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Item {
        Badge badge;
        int64_t count = 0;

        [[nodiscard]] QString text() const;
        bool operator==(const Item&) const = default;
    };

    [[nodiscard]] std::vector<QRect> places(int width) const;

    std::vector<Item> items_;
};

} // namespace batchdesk::ui
