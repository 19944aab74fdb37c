#pragma once

#include <QSyntaxHighlighter>

namespace batchdesk::ui {

class TomlHighlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;

private:
    /// Returns where it ends, or the line's end if it goes on.
    qsizetype highlightLongText(const QString& text, qsizetype start, qsizetype inside, QChar quote);
    void highlightText(const QString& text, qsizetype begin, qsizetype end);
};

} // namespace batchdesk::ui
