#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;

namespace batchdesk::ui {

class Label;

/// Stands where there is nothing else to show, and says why and what to do next.
class MessagePage : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        const char* name;
        QString text;
        std::function<void()> action;
    };

    MessagePage();

    /// The first choice is the main one.
    void setMessage(const QString& title, const QString& text, const std::vector<Choice>& choices);

private:
    Label* title_;
    Label* text_;
    Label* excerpt_;
    QBoxLayout* buttons_;
    QString shown_;
};

} // namespace batchdesk::ui
