#pragma once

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
        Phrase(const QString& english, QString translated);

        /// What stands before, between and after the holes.
        QStringList literals;
        /// Each as the translation spells it.
        QStringList holes;
        QString translation;
        qsizetype letters;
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
    std::vector<Phrase> phrases_;
};

} // namespace batchdesk::ui
