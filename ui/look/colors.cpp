#include "ui/look/colors.h"

#include <QGuiApplication>

namespace batchdesk::ui {

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::Text).lightness() > palette.color(QPalette::Base).lightness();
}

QColor colorOf(Tone tone) {
    const QPalette palette = QGuiApplication::palette();
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const bool dark = isDark(palette);
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    switch (tone) {
    case Tone::Base: return palette.color(QPalette::Active, QPalette::Base);
    case Tone::Quiet: return tint(text, 0.66F);
    case Tone::Faint: return tint(text, 0.42F);
    case Tone::Border: return tint(text, 0.22F);
    case Tone::Accent: return accent;
    case Tone::Good: return {dark ? 0x5CC98AU : 0x187A43U};
    case Tone::Warning: return {dark ? 0xE8B14DU : 0x9A5B00U};
    case Tone::Bad: return {dark ? 0xFF8A80U : 0xC22B22U};
    case Tone::Line: return tint(text, 0.12F);
    case Tone::Panel: return tint(text, 0.04F);
    case Tone::Selected: return tint(accent, 0.15F);
    case Tone::Text: break;
    }
    return text;
}

QColor washOf(Tone tone) {
    // Amber that is dark enough to read would give a muddy wash.
    const QColor color = tone == Tone::Warning ? QColor(0xF5A300) : colorOf(tone);
    return tone == Tone::Quiet ? colorOf(Tone::Panel) : tint(color, tone == Tone::Warning ? 0.14F : 0.11F);
}

QColor tint(QColor color, float share) {
    const QColor base = QGuiApplication::palette().color(QPalette::Active, QPalette::Base);
    const auto mix = [share](float over, float under) { return (over * share) + (under * (1 - share)); };
    return QColor::fromRgbF(mix(color.redF(), base.redF()), mix(color.greenF(), base.greenF()),
                            mix(color.blueF(), base.blueF()));
}

} // namespace batchdesk::ui
