#include "ui/language/phrasebook.h"

#include "engine/reports/wording.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>
#include <optional>

namespace batchdesk::ui {
namespace {

using Phrase = Phrasebook::Phrase;

const QRegularExpression& holePattern() {
    static const QRegularExpression pattern(R"(%L?[1-9]|%n)");
    return pattern;
}

/// One way to read a stretch of the text. The best is the one that recognises the most letters.
struct Reading {
    qsizetype recognised = 0;
    QString words{};
};

/// Finds the best reading of one text.
class Reader {
public:
    Reader(const QString& text, const std::vector<Phrase>& phrases) : text_(text) {
        for (const Phrase& phrase : phrases) {
            if (std::ranges::all_of(phrase.literals, [&](const QString& literal) { return text.contains(literal); })) {
                candidates_.push_back(&phrase);
            }
        }
    }

    /// As a row of phrases, and of clauses that are none.
    const Reading& read(qsizetype begin, qsizetype end, bool isInHole) {
        const auto [place, isNew] = known_.try_emplace({begin, end, isInHole}, Reading{.words = slice(begin, end)});
        if (!isNew || begin == end) {
            return place->second;
        }
        Reading& best = place->second;
        const auto followedByRest = [&](const Reading& first, qsizetype next) {
            const Reading& rest = read(next, end, isInHole);
            return Reading{.recognised = first.recognised + rest.recognised, .words = first.words + rest.words};
        };
        // Of equals the last counts, whose holes are the widest, so that no name is cut in two.
        const auto consider = [&](const Reading& first, qsizetype next) {
            if (const Reading whole = followedByRest(first, next);
                first.recognised > 0 && whole.recognised >= best.recognised) {
                best = whole;
            }
        };
        for (const Phrase* phrase : candidates_) {
            if (!text_[begin].isSpace() && (isInHole || !phrase->isFragment)) {
                match({.phrase = *phrase, .end = end, .found = consider}, begin, {});
            }
        }
        qsizetype next = begin + 1;
        while (next < end && !text_[begin].isSpace() && !endsClause(next)) {
            ++next;
        }
        if (const Reading whole = followedByRest({.words = slice(begin, next)}, next);
            whole.recognised > best.recognised) {
            best = whole;
        }
        return best;
    }

private:
    struct Attempt {
        const Phrase& phrase;
        qsizetype end;
        std::function<void(const Reading&, qsizetype next)> found;
    };
    using Stretch = std::pair<qsizetype, qsizetype>;

    [[nodiscard]] QString slice(qsizetype begin, qsizetype end) const { return text_.sliced(begin, end - begin); }
    [[nodiscard]] bool isInWord(qsizetype at) const {
        return at > 0 && at < text_.size() && text_[at - 1].isLetterOrNumber() && text_[at].isLetterOrNumber();
    }
    [[nodiscard]] bool endsClause(qsizetype at) const {
        return text_[at] == '\n' || (text_[at] == ' ' && QStringView(u".,:;?").contains(text_[at - 1]));
    }
    [[nodiscard]] bool mayEndPhrase(qsizetype at, qsizetype end) const {
        const QStringView rest = QStringView(text_).sliced(at, end - at);
        return rest.isEmpty() || endsClause(at) || rest.startsWith(u" (") ||
               (QStringView(u".,:;").contains(rest.front()) && (rest.size() == 1 || rest[1].isSpace()));
    }

    /// Goes on with the literal that follows the holes that are `filled`, and reports every way to finish.
    void match(const Attempt& attempt, qsizetype at, std::vector<Stretch> filled) {
        const Phrase& phrase = attempt.phrase;
        const QString& literal = phrase.literals[std::ssize(filled)];
        if (!QStringView(text_).sliced(at, attempt.end - at).startsWith(literal) || --patience_ < 0) {
            return;
        }
        at += literal.size();
        if (std::ssize(filled) == phrase.holes.size()) {
            if (mayEndPhrase(at, attempt.end)) {
                attempt.found(readingOf(phrase, filled), at);
            }
            return;
        }
        const bool isNumber = phrase.holes[std::ssize(filled)] == "%n";
        const bool mayBeEmpty = at > 0 && !isNumber && (!literal.isEmpty() || !filled.empty());
        filled.emplace_back(at, at);
        for (qsizetype& last = filled.back().second; last <= attempt.end; ++last) {
            if (isNumber && last > at && !text_[last - 1].isDigit()) {
                break;
            }
            if ((last > at || mayBeEmpty) && !isInWord(last)) {
                match(attempt, last, filled);
            }
        }
    }

    Reading readingOf(const Phrase& phrase, const std::vector<Stretch>& filled) {
        Reading reading{.recognised = phrase.letters};
        qsizetype done = 0;
        for (const QRegularExpressionMatch& hole : holePattern().globalMatch(phrase.translation)) {
            const auto [begin, end] = filled.at(static_cast<size_t>(phrase.holes.indexOf(hole.captured())));
            const Reading part =
                hole.captured()[1] == 'L' ? read(begin, end, true) : Reading{.words = slice(begin, end)};
            reading.recognised += part.recognised;
            reading.words += phrase.translation.sliced(done, hole.capturedStart() - done) + part.words;
            done = hole.capturedEnd();
        }
        reading.words += phrase.translation.sliced(done);
        return reading;
    }

    const QString& text_;
    std::vector<const Phrase*> candidates_;
    std::map<std::tuple<qsizetype, qsizetype, bool>, Reading> known_;
    /// A value that happens to be full of the phrases' words must not hold up the window.
    int patience_ = 50'000;
};

} // namespace

Phrasebook::Phrase::Phrase(const QString& english, QString translated)
    : literals(english.split(holePattern())),
      translation(std::move(translated)),
      letters(std::ranges::count_if(literals.join(QString()), [](QChar sign) { return sign.isLetter(); })) {
    for (const QRegularExpressionMatch& hole : holePattern().globalMatch(english)) {
        const QString asWords = "%L" + hole.captured().right(1);
        holes << (translation.contains(asWords) ? asWords : hole.captured());
    }
    static const QRegularExpression sentence(R"(^[A-Z`]|^([^a-z]|jobs/).*[.:?])");
    isFragment = !sentence.match(english).hasMatch();
}

Phrasebook::Phrasebook(const QString& linguistFile) {
    QFile file(linguistFile);
    QXmlStreamReader xml(file.open(QFile::ReadOnly) ? &file : nullptr);
    QString context;
    QString english;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            english = xml.readElementText();
        } else if (xml.name() == u"translation" && context == Wording::messageContext && xml.attributes().isEmpty()) {
            phrases_.emplace_back(english, xml.readElementText());
        }
    }
}

QString Phrasebook::translate(const char* context, const char* text, const char* /*disambiguation*/,
                              int /*count*/) const {
    // No message is this long, but the output of a command can be.
    constexpr size_t longest = 2000;
    if (qstrcmp(context, Wording::messageContext) != 0 || qstrlen(text) > longest) {
        return {};
    }
    const QString english = QString::fromUtf8(text);
    return Reader(english, phrases_).read(0, english.size(), false).words;
}

} // namespace batchdesk::ui
