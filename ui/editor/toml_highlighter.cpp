#include "ui/editor/toml_highlighter.h"

#include "ui/look/colors.h"

#include <QRegularExpression>

namespace batchdesk::ui {

void TomlHighlighter::highlightBlock(const QString& text) {
    static const QRegularExpression piece(
        R"re((?<comment>#.*)|(?<long>"""|''')|(?<header>^\s*\[\[?[\w.\- ]+\]\]?(?=\s*(#|$)))|(?<key>[\w\-]+(?=\s*(\.[\w.\-]+\s*)?=))|)re"
        R"re((?<text>"(?:[^"\\]|\\.)*+"?|'[^']*'?)|(?<value>[+\-]?\d[\w:.+\-]*|\btrue\b|\bfalse\b))re");
    // A block's state is the quote of a text that goes on past it.
    setCurrentBlockState(-1);
    qsizetype at = previousBlockState() > 0 ? highlightLongText(text, 0, 0, QChar(previousBlockState())) : 0;
    for (QRegularExpressionMatch match; at < text.size() && (match = piece.match(text, at)).hasMatch();) {
        const auto start = static_cast<int>(match.capturedStart());
        const auto length = static_cast<int>(match.capturedLength());
        at = match.capturedEnd();
        if (match.hasCaptured(u"long")) {
            at = highlightLongText(text, start, at, text[start]);
        } else if (match.hasCaptured(u"text")) {
            highlightText(text, start, at);
        } else if (match.hasCaptured(u"header")) {
            QTextCharFormat header;
            header.setFontWeight(QFont::Bold);
            setFormat(start, length, header);
        } else {
            const Tone other = match.hasCaptured(u"key") ? Tone::Accent : Tone::Warning;
            setFormat(start, length, colorOf(match.hasCaptured(u"comment") ? Tone::Quiet : other));
        }
    }
}

qsizetype TomlHighlighter::highlightLongText(const QString& text, qsizetype start, qsizetype inside, QChar quote) {
    const qsizetype close = text.indexOf(QString(3, quote), inside);
    const qsizetype end = close < 0 ? text.size() : close + 3;
    setCurrentBlockState(close < 0 ? quote.unicode() : -1);
    highlightText(text, start, end);
    return end;
}

void TomlHighlighter::highlightText(const QString& text, qsizetype begin, qsizetype end) {
    static const QRegularExpression placeholder(R"(\{\w[^{}"']*\})");
    setFormat(static_cast<int>(begin), static_cast<int>(end - begin), colorOf(Tone::Good));
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text.left(end), begin)) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  colorOf(Tone::Warning));
    }
}

} // namespace batchdesk::ui
