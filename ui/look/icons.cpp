#include "ui/look/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace batchdesk::ui {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : name_(std::move(name)), tone_(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, tone_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString color = (mode == QIcon::Disabled ? colorOf(Tone::Faint) : colorOf(tone_)).name();
        const QString key = name_ + color + QString::number(size.width());
        QPixmap result;
        if (QFile file(":/icons/" + name_ + ".svg"); !QPixmapCache::find(key, &result) && file.open(QFile::ReadOnly)) {
            result = QPixmap(size);
            result.fill(Qt::transparent);
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QString name_;
    Tone tone_;
};

} // namespace

QIcon icon(std::string_view name, Tone tone) {
    return QIcon(new TintedIcon(QString::fromUtf8(name), tone));
}

} // namespace batchdesk::ui
