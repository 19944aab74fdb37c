#pragma once

#include "ui/forms/workbench.h"

#include <QPlainTextEdit>
#include <QTimer>

class QSyntaxHighlighter;

namespace batchdesk::ui {

/// The draft's own text. What is not typed over keeps its bytes, line ends included.
class TomlView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `bench` outlives it.
    explicit TomlView(Workbench& bench);

    /// Counting from 1.
    void goToLine(int line);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showText();
    void takeEdit();
    void showMistake();

    Workbench& bench_;
    QSyntaxHighlighter* highlighter_;
    /// What the document held when it last agreed with the draft.
    QString shown_;
    bool isSetting_ = false;
    QTimer pause_;
};

} // namespace batchdesk::ui
