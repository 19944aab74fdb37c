#pragma once

#include "ui/look/badge.h"
#include "ui/look/surface.h"

class QBoxLayout;

namespace batchdesk::ui {

class IconLabel;
class Label;

/// A state in a word and a sentence, with room for what to do about it.
class StatusCard : public Surface {
    Q_OBJECT

public:
    /// Its buttons stand beside the sentence or under it.
    explicit StatusCard(Qt::Orientation orientation);

    void addButton(QWidget* button);
    void setStatus(const Badge& badge, const QString& sentence);

private:
    IconLabel* icon_;
    Label* headline_;
    Label* sentence_;
    QBoxLayout* buttons_;
};

} // namespace batchdesk::ui
