#include "ui/look/colors.h"

#include <QGuiApplication>
#include <QPalette>

namespace batchdesk::ui {

QColor colorOf(Tone tone) {
    const QPalette palette = QGuiApplication::palette();
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const bool dark = text.lightness() > palette.color(QPalette::Base).lightness();
    const QColor accent(dark ? 0x74A9FF : 0x2563C9);
    switch (tone) {
    case Tone::Quiet: return tint(text, 0.62F);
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

Tone toneOf(DayState state) {
    switch (state) {
    case DayState::Running: return Tone::Accent;
    case DayState::Done: return Tone::Good;
    case DayState::DoneWithSkips:
    case DayState::Changed:
    case DayState::Stopped: return Tone::Warning;
    case DayState::Missing:
    case DayState::Failed:
    case DayState::Interrupted: return Tone::Bad;
    case DayState::Pending:
    case DayState::NotExpected: break;
    }
    return Tone::Quiet;
}

QColor tint(QColor color, float share) {
    const QColor base = QGuiApplication::palette().color(QPalette::Active, QPalette::Base);
    const auto mix = [share](float over, float under) { return (over * share) + (under * (1 - share)); };
    return QColor::fromRgbF(mix(color.redF(), base.redF()), mix(color.greenF(), base.greenF()),
                            mix(color.blueF(), base.blueF()));
}

} // namespace batchdesk::ui
