#include "ui/parts/legend.h"

#include "ui/look/boxes.h"
#include "ui/look/row_painting.h"
#include "ui/look/words.h"

#include <QPainter>

namespace batchdesk::ui {
namespace {

constexpr int iconSide = 16;
constexpr int lineHeight = 22;

} // namespace

QString Legend::Item::text() const {
    return tr("%1 %2").arg(badge.word, Words::number(count));
}

Legend::Legend() {
    setObjectName("legend");
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setBadges(const std::vector<Badge>& badges) {
    std::vector<Item> items;
    for (const Badge& badge : badges) {
        const auto found = std::ranges::find(items, badge, &Item::badge);
        ++(found != items.end() ? *found : items.emplace_back(Item{.badge = badge})).count;
    }
    std::ranges::sort(items, std::greater(),
                      [](const Item& item) { return std::pair(item.badge.tone, item.badge.picture); });
    if (items == items_) {
        return;
    }
    items_ = std::move(items);
    QStringList texts;
    std::ranges::transform(items_, std::back_inserter(texts), &Item::text);
    setAccessibleName(texts.join(", "));
    updateGeometry();
    update();
}

std::vector<QRect> Legend::places(int width) const {
    const QFontMetrics metrics(fontOf(TextRole::Caption));
    std::vector<QRect> places;
    QPoint next;
    for (const Item& item : items_) {
        const int size = iconSide + gap::tight + metrics.horizontalAdvance(item.text()) + 2;
        if (next.x() > 0 && next.x() + size > width) {
            next = {0, next.y() + lineHeight};
        }
        places.emplace_back(next, QSize(size, lineHeight));
        next.rx() += size + gap::medium;
    }
    return places;
}

int Legend::heightForWidth(int width) const {
    return items_.empty() ? lineHeight : places(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    auto item = items_.begin();
    for (const QRect& place : places(width())) {
        item->badge.icon().paint(&painter,
                                 QRect(place.left(), place.top() + ((lineHeight - iconSide) / 2), iconSide, iconSide));
        drawLine(painter, place.adjusted(iconSide + gap::tight, 0, 0, 0), item->text(), fontOf(TextRole::Caption),
                 colorOf(Tone::Quiet));
        ++item;
    }
}

} // namespace batchdesk::ui
