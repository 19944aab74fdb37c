#include "ui/forms/order_buttons.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"

#include <QShortcut>

namespace batchdesk::ui {

OrderButtons::OrderButtons(const QString& name)
    : remove_(makeIconButton("", "remove", tr("Remove"))),
      up_(makeIconButton("", "move-up", tr("Move up"))),
      down_(makeIconButton("", "move-down", tr("Move down"))) {
    remove_->setObjectName(name + "Remove");
    up_->setObjectName(name + "Up");
    down_->setObjectName(name + "Down");
    filled(this, row(0, {remove_, up_, down_}));
    connect(up_, &QToolButton::clicked, this, [this] { move(true); });
    connect(down_, &QToolButton::clicked, this, [this] { move(false); });
    connect(remove_, &QToolButton::clicked, this, [this] {
        const KeyPath item = selected_();
        draft_->changeOnce(item,
                           [&item](JobDraft& draft) { draft.edit([&item](TomlText& job) { job.remove(item); }); });
    });
}

void OrderButtons::workOn(Draft& draft, QWidget* list, std::function<KeyPath()> selected,
                          std::function<void(const KeyPath&)> select) {
    draft_ = &draft;
    selected_ = std::move(selected);
    select_ = std::move(select);
    for (const auto& [button, keys] :
         {std::pair(remove_, QKeySequence(QKeySequence::Delete)), std::pair(up_, QKeySequence(Qt::CTRL | Qt::Key_Up)),
          std::pair(down_, QKeySequence(Qt::CTRL | Qt::Key_Down))}) {
        new QShortcut(keys, list, button, &QToolButton::click, Qt::WidgetShortcut);
        button->setToolTip(tr("%1 (%2)").arg(button->toolTip(), keys.toString(QKeySequence::NativeText)));
    }
}

void OrderButtons::showPlace() {
    const KeyPath item = selected_();
    const std::optional<size_t> position = draft_->find(item) != nullptr ? item.position() : std::nullopt;
    remove_->setEnabled(position.has_value());
    up_->setEnabled(position > 0U);
    down_->setEnabled(position && draft_->find(item.parent() / (*position + 1)) != nullptr);
}

void OrderButtons::move(bool isUp) {
    const KeyPath item = selected_();
    const KeyPath other = item.parent() / (isUp ? item.position().value_or(1) - 1 : item.position().value_or(0) + 1);
    draft_->changeOnce(
        item, [&](JobDraft& draft) { draft.edit([&](TomlText& job) { job.swapWithNext(isUp ? other : item); }); });
    select_(other);
}

} // namespace batchdesk::ui
