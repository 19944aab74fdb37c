#pragma once

#include <QMessageBox>
#include <QPushButton>

#include <functional>

namespace batchdesk::ui {

/// Asks before something that cannot be undone, without blocking. Enter and Escape both decline.
inline void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& yes,
                    const std::function<void()>& proceed) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), {}, QMessageBox::Cancel, parent);
    box->setObjectName("question");
    box->setAttribute(Qt::WA_DeleteOnClose);
    // The informative text cannot be told to stay plain, so all of it goes in the main one.
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + consequence);
    QPushButton* const button = box->addButton(yes, QMessageBox::AcceptRole);
    button->setObjectName("confirm");
    box->button(QMessageBox::Cancel)->setIcon({});
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(button, &QPushButton::clicked, parent, proceed);
    box->open();
}

} // namespace batchdesk::ui
