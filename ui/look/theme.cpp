#include "ui/look/theme.h"

#include "ui/look/colors.h"
#include "ui/look/system_scheme.h"

#include <QApplication>
#include <QFile>
#include <QSettings>
#include <QToolTip>

namespace batchdesk::ui {
namespace {

constexpr const char* appearanceKey = "window/appearance";

QPalette paletteFor(bool dark) {
    const QColor base(dark ? 0x1C1E22 : 0xFFFFFF);
    const QColor text(dark ? 0xE8EAED : 0x1B1F27);
    const QColor faint(dark ? 0x7C828C : 0x8F959F);
    QPalette palette(QColor(dark ? 0x33363D : 0xF0F1F3), base);
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText}) {
        palette.setColor(role, base);
    }
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::AlternateBase, QColor(dark ? 0x26282D : 0xF5F6F7));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x74A9FF : 0x2563C9));
    return palette;
}

QString styleSheet() {
    QFile file(":/look.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, tone] :
         {std::pair("@base", Tone::Base), std::pair("@text", Tone::Text), std::pair("@faint", Tone::Faint),
          std::pair("@accent", Tone::Accent), std::pair("@bad", Tone::Bad), std::pair("@border", Tone::Border),
          std::pair("@line", Tone::Line), std::pair("@panel", Tone::Panel), std::pair("@selected", Tone::Selected)}) {
        sheet.replace(QLatin1String(name), colorOf(tone).name());
    }
    return sheet;
}

} // namespace

Theme& Theme::instance() {
    static auto* const theme = new Theme(qApp);
    return *theme;
}

Theme::Theme(QObject* parent)
    : QObject(parent),
      appearance_(static_cast<Appearance>(std::clamp(QSettings().value(appearanceKey).toInt(), 0, 2))),
      systemIsDark_(isDark(QApplication::palette())) {
    // The one style that takes its colours from the palette on every system.
    QApplication::setStyle("Fusion");
    auto* scheme = new SystemScheme(this);
    connect(scheme, &SystemScheme::known, this, [this](bool dark) {
        systemIsDark_ = dark;
        apply();
    });
    scheme->watch();
    apply();
}

void Theme::setAppearance(Appearance appearance) {
    appearance_ = appearance;
    QSettings().setValue(appearanceKey, static_cast<int>(appearance));
    apply();
}

void Theme::apply() {
    const bool dark = appearance_ == Appearance::System ? systemIsDark_ : appearance_ == Appearance::Dark;
    if (std::exchange(isDark_, dark) != dark) {
        // While there is a style sheet, widgets keep the palette that they had.
        qApp->setStyleSheet({});
        QApplication::setPalette(paletteFor(dark));
        QToolTip::setPalette(paletteFor(dark));
        qApp->setStyleSheet(styleSheet());
    }
}

} // namespace batchdesk::ui
