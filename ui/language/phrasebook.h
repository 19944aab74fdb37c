#pragma once

#include <QHash>
#include <QTranslator>

#include <vector>

namespace batchdesk::ui {

/// Translates the engine's messages, which reach the window as finished English text, often out of history. It finds
/// the phrases that a text was put together from, and leaves as it is whatever it does not know.
///
/// In a translation, %1 takes its part of the text unchanged, as that is a name or a value. %L1 takes it translated,
/// as that is more of the engine's words. %n takes a number.
class Phrasebook : public QTranslator {
public:
    struct Phrase {
        struct Piece {
            QString words;
            /// The one that follows them, or -1.
            qsizetype hole;
        };

        Phrase(const QString& english, const QString& translation);

        /// What stands before, between and after the holes.
        QStringList literals;
        /// Each as the translation spells it.
        QStringList holes;
        /// The translation.
        std::vector<Piece> pieces;
        /// How much of a text it accounts for.
        qsizetype weight;
        /// Such as "a date", which outside another phrase is somebody else's text.
        bool isFragment = false;
    };

    /// Reads the phrases from a Qt Linguist file, since a compiled one cannot list them.
    explicit Phrasebook(const QString& linguistFile);

    [[nodiscard]] QString translate(const char* context, const char* text, const char* disambiguation,
                                    int count) const override;
    [[nodiscard]] bool isEmpty() const override { return phrases_.empty(); }
    [[nodiscard]] const std::vector<Phrase>& phrases() const { return phrases_; }

private:
    /// Those whose literals are all in the text.
    [[nodiscard]] std::vector<const Phrase*> candidatesFor(const QString& text) const;

    std::vector<Phrase> phrases_;
    /// Each by its longest word, as an export asks for a million texts.
    QMultiHash<QStringView, const Phrase*> index_;
};

} // namespace batchdesk::ui
