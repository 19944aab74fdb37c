#pragma once

#include <QDialog>

#include <functional>

class QBoxLayout;
class QDialogButtonBox;
class QLineEdit;

namespace batchdesk::ui {

class Label;

/// A dialog that asks one thing, in plain text and without blocking. It deletes itself when it closes.
class Question : public QDialog {
    Q_OBJECT

public:
    Question(QWidget* parent, const QString& title, const QString& explanation);

    /// The first is the one that Enter gives. There is always a Cancel.
    QPushButton* addAnswer(const char* name, const QString& text, const std::function<void()>& proceed);
    /// A way of declining that does something else instead. It takes over as the one that Enter gives.
    void addDetour(const char* name, const QString& text, const std::function<void()>& instead);
    /// For when no answer can be taken back: Enter gives Cancel.
    void makeCancelTheDefault();
    /// Adds a field for the audit trail.
    void askForReason();
    [[nodiscard]] std::string reason() const;

protected:
    void setTitle(const QString& title);
    /// Between the explanation and the buttons.
    [[nodiscard]] QBoxLayout* body() const { return body_; }

private:
    Label* title_;
    QBoxLayout* body_;
    QDialogButtonBox* buttons_;
    QLineEdit* reason_ = nullptr;
};

} // namespace batchdesk::ui
