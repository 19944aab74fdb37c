#pragma once

// Qt's own controls, each with the name that tests find it by and the one that a screen reader speaks.

#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

class QScrollArea;
class QTabBar;

namespace batchdesk::ui {

enum class ButtonKind : uint8_t { Plain, Primary, Link };

/// An empty `picture` means none.
QPushButton* makeButton(const char* name, const QString& text, std::string_view picture = {},
                        ButtonKind kind = ButtonKind::Plain);
/// A large button with a line about it.
QPushButton* makeChoice(const char* name, std::string_view picture, const QString& title, const QString& text);
QToolButton* makeIconButton(const char* name, std::string_view picture, const QString& description);
QLineEdit* makeLineEdit(const char* name, const QString& description, const QString& placeholder = {});
/// The platform's keys for Find lead to it from anywhere in `page`.
QLineEdit* makeSearchField(const char* name, const QString& description, QWidget* page);
/// Asks for the reason that the audit trail keeps.
QLineEdit* makeReasonField();

QTabBar* makeTabBar(const char* name, const QString& description, const QStringList& tabs);
/// It scrolls only up and down.
QScrollArea* makeScrollArea(QWidget* content);
QWidget* makeHairline();

/// Buttons and menus take & for the mark of a shortcut.
QString withoutMnemonic(QString text);

} // namespace batchdesk::ui
