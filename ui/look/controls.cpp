#include "ui/look/controls.h"

#include "ui/look/boxes.h"
#include "ui/look/icons.h"
#include "ui/look/label.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QShortcut>
#include <QTabBar>

namespace batchdesk::ui {

QPushButton* makeButton(const char* name, const QString& text, std::string_view picture, ButtonKind kind) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    constexpr std::array kinds = {"plain", "primary", "link"};
    constexpr std::array tones = {Tone::Text, Tone::Base, Tone::Accent};
    button->setProperty("kind", kinds.at(static_cast<size_t>(kind)));
    if (!picture.empty()) {
        button->setIcon(icon(picture, tones.at(static_cast<size_t>(kind))));
    }
    if (kind == ButtonKind::Link) {
        button->setCursor(Qt::PointingHandCursor);
    }
    return button;
}

QPushButton* makeChoice(const char* name, std::string_view picture, const QString& title, const QString& text) {
    QPushButton* button = makeButton(name, {});
    button->setAccessibleName(title);
    button->setAccessibleDescription(text);
    button->setCursor(Qt::PointingHandCursor);
    auto* symbol = new IconLabel(28);
    symbol->setIcon(icon(picture, Tone::Accent));
    filled(
        button,
        row(gap::medium,
            {symbol,
             {column(2, {room, new Label(TextRole::Subtitle, title), new Label(TextRole::Caption, text), room}), 1}}),
        {20, gap::medium, gap::large, gap::medium});
    button->setMinimumSize(button->layout()->sizeHint());
    return button;
}

QToolButton* makeIconButton(const char* name, std::string_view picture, const QString& description) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(picture));
    button->setIconSize({18, 18});
    button->setToolTip(description);
    button->setAccessibleName(description);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLineEdit* makeLineEdit(const char* name, const QString& description, const QString& placeholder) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(description);
    edit->setPlaceholderText(placeholder);
    // By default it silently drops what is past 32,767 characters.
    edit->setMaxLength(INT_MAX);
    return edit;
}

QLineEdit* makeSearchField(const char* name, const QString& description, QWidget* page) {
    QLineEdit* edit = makeLineEdit(name, description, description);
    edit->addAction(icon("search", Tone::Quiet), QLineEdit::LeadingPosition);
    QAction* clear = edit->addAction(icon("close", Tone::Quiet), QLineEdit::TrailingPosition);
    clear->setText(QCoreApplication::translate("Controls", "Clear"));
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, edit, &QLineEdit::clear);
    QObject::connect(edit, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    new QShortcut(QKeySequence::Cancel, edit, edit, &QLineEdit::clear, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Find, page, edit, [edit] {
        edit->setFocus(Qt::ShortcutFocusReason);
        edit->selectAll();
    });
    return edit;
}

QLineEdit* makeReasonField() {
    return makeLineEdit("reason", QCoreApplication::translate("Controls", "Reason"),
                        QCoreApplication::translate("Controls", "Reason, for the audit trail (optional)"));
}

QTabBar* makeTabBar(const char* name, const QString& description, const QStringList& tabs) {
    auto* bar = new QTabBar;
    bar->setObjectName(name);
    bar->setAccessibleName(description);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    for (const QString& tab : tabs) {
        bar->addTab(tab);
    }
    return bar;
}

QScrollArea* makeScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QWidget* makeHairline() {
    auto* line = new QFrame;
    line->setProperty("kind", "hairline");
    line->setFixedHeight(1);
    return line;
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace batchdesk::ui
