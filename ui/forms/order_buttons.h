#pragma once

#include "ui/forms/draft.h"

#include <QWidget>

class QToolButton;

namespace batchdesk::ui {

/// Remove, up and down, for the item that is selected in one of the draft's lists.
class OrderButtons : public QWidget {
    Q_OBJECT

public:
    /// Their names start with `name`.
    explicit OrderButtons(const QString& name);

    /// `draft` outlives it. Their keys work while `list` has the keyboard. `select` is told where the item has gone.
    void workOn(Draft& draft, QWidget* list, std::function<KeyPath()> selected,
                std::function<void(const KeyPath&)> select);
    /// After the selection or the draft has changed.
    void showPlace();

private:
    void move(bool isUp);

    QToolButton* remove_;
    QToolButton* up_;
    QToolButton* down_;
    Draft* draft_ = nullptr;
    std::function<KeyPath()> selected_;
    std::function<void(const KeyPath&)> select_;
};

} // namespace batchdesk::ui
