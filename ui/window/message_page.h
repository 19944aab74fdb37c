#pragma once

#include <QWidget>

#include <functional>

class QPushButton;

namespace batchdesk::ui {

class Label;

/// Stands where there is nothing else to show, and says why and what to do next.
class MessagePage : public QWidget {
    Q_OBJECT

public:
    explicit MessagePage(QWidget* parent = nullptr);

    void setMessage(const QString& title, const QString& text, const QString& buttonText, std::function<void()> action);

private:
    Label* title_;
    Label* text_;
    Label* excerpt_;
    QPushButton* button_;
    std::function<void()> action_;
};

} // namespace batchdesk::ui
