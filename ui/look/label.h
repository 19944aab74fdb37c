#pragma once

#include "ui/look/colors.h"

#include <QLabel>

namespace batchdesk::ui {

enum class TextRole : uint8_t { Title, Figure, Heading, Body, Caption, Code };

QFont fontOf(TextRole role);

/// A label that never takes its text for markup, and whose colour follows the system's light or dark palette.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(TextRole role, const QString& text = {}, QWidget* parent = nullptr);

    void setTone(Tone tone);
    /// Wraps the text and lets the mouse select it.
    Label* asParagraph();

protected:
    bool event(QEvent* event) override;

private:
    Tone tone_ = Tone::Text;
};

} // namespace batchdesk::ui
