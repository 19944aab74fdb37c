#pragma once

#include "ui/look/colors.h"

#include <QIcon>
#include <QLabel>

namespace batchdesk::ui {

enum class TextRole : uint8_t { Title, Subtitle, Figure, Heading, Body, Caption, Code };

QFont fontOf(TextRole role);
/// About the width of so many letters of body text. A font's own average counts every script that it has.
int letters(int count);

/// A label that never takes its text for markup, and whose colour follows the system's light or dark palette.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(TextRole role, const QString& text = {}, QWidget* parent = nullptr);

    void setTone(Tone tone);
    /// Wraps the text and lets the mouse select it.
    Label* asParagraph();
    /// Cuts the text short, with an ellipsis, where there is no room for it.
    Label* asOneLine();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Text;
    bool elides_ = false;
};

/// An icon by itself, which unlike a pixmap follows the palette and the screen's scale.
class IconLabel : public QWidget {
public:
    explicit IconLabel(int side = 20) { setFixedSize(side, side); }

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

} // namespace batchdesk::ui
