#include "ui/language/phrasebook.h"

#include "engine/reports/wording.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>
#include <set>

namespace batchdesk::ui {
namespace {

using Phrase = Phrasebook::Phrase;

const QRegularExpression& holePattern() {
    static const QRegularExpression pattern(R"(%L?[1-9]|%n)");
    return pattern;
}

/// The first is empty, for a text that has none.
std::vector<QStringView> wordsIn(QStringView text) {
    std::vector<QStringView> words = {u""};
    for (const QChar* at = text.begin(); at != text.end();) {
        const QChar* const end = std::find_if_not(at, text.end(), [](QChar sign) { return sign.isLetterOrNumber(); });
        if (end != at) {
            words.emplace_back(at, end);
        }
        at = end != at ? end : at + 1;
    }
    return words;
}

/// Signs alone, as in `%1 "%2"`, are no evidence that a text is the engine's.
qsizetype weightOf(const QString& literals) {
    return std::ranges::any_of(literals, [](QChar sign) { return sign.isLetter(); }) ? literals.size() : 0;
}

/// One way to read a stretch of the text. The best is the one that recognises the most characters.
struct Reading {
    qsizetype recognised = 0;
    QString words{};
};

/// Finds the best reading of one text.
class Reader {
public:
    Reader(const QString& text, std::vector<const Phrase*> candidates)
        : text_(text), candidates_(std::move(candidates)) {}

    /// The text itself if there are too many ways to read it.
    QString translation() {
        const QString words = read(0, text_.size(), false).words;
        return patience_ >= 0 ? words : text_;
    }

private:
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
        const auto consider = [&](const Reading& first, qsizetype next) {
            if (const Reading whole = followedByRest(first, next);
                first.recognised > 0 && whole.recognised >= best.recognised) {
                best = whole;
            }
        };
        for (const Phrase* phrase : candidates_) {
            if (!text_[begin].isSpace() && (isInHole || !phrase->isFragment)) {
                std::vector<Stretch> filled;
                match({.phrase = *phrase, .end = end, .found = consider}, begin, filled);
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
    void match(const Attempt& attempt, qsizetype at, std::vector<Stretch>& filled) {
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
        const QString& hole = phrase.holes[std::ssize(filled)];
        const bool mayBeEmpty = hole != "%n" && (!literal.isEmpty() || !filled.empty());
        const bool isOpenEnded = phrase.literals[std::ssize(filled) + 1].isEmpty();
        qsizetype widest = hole == "%n" ? at : attempt.end;
        while (widest < attempt.end && text_[widest].isDigit()) {
            ++widest;
        }
        filled.emplace_back(at, at);
        // Of equal readings the last counts. That gives a name or a value all that it may be, so that none is cut in
        // two, and keeps later sentences out of a hole for words.
        for (qsizetype step = 0; step <= widest - at; ++step) {
            const qsizetype last = hole[1] == 'L' ? widest - step : at + step;
            const bool mayEnd = isOpenEnded ? mayEndPhrase(last, attempt.end) : !isInWord(last);
            if (last == at ? mayBeEmpty : mayEnd) {
                filled.back().second = last;
                match(attempt, last, filled);
            }
        }
        filled.pop_back();
    }

    Reading readingOf(const Phrase& phrase, const std::vector<Stretch>& filled) {
        Reading reading{.recognised = phrase.weight};
        for (const Phrase::Piece& piece : phrase.pieces) {
            reading.words += piece.words;
            if (piece.hole >= 0) {
                const auto [begin, end] = filled.at(static_cast<size_t>(piece.hole));
                const Reading part =
                    phrase.holes[piece.hole][1] == 'L' ? read(begin, end, true) : Reading{.words = slice(begin, end)};
                reading.recognised += part.recognised;
                reading.words += part.words;
            }
        }
        return reading;
    }

    const QString& text_;
    std::vector<const Phrase*> candidates_;
    std::map<std::tuple<qsizetype, qsizetype, bool>, Reading> known_;
    /// A value that happens to be full of the phrases' words must not hold up the window.
    int patience_ = 50'000;
};

} // namespace

Phrasebook::Phrase::Phrase(const QString& english, const QString& translation)
    : literals(english.split(holePattern())), weight(weightOf(literals.join(QString()))) {
    for (const QRegularExpressionMatch& hole : holePattern().globalMatch(english)) {
        const QString asWords = "%L" + hole.captured().right(1);
        holes << (translation.contains(asWords) ? asWords : hole.captured());
    }
    QRegularExpressionMatchIterator found = holePattern().globalMatch(translation);
    for (const QString& words : translation.split(holePattern())) {
        pieces.push_back({.words = words, .hole = found.hasNext() ? holes.indexOf(found.next().captured()) : -1});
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
    for (const Phrase& phrase : phrases_) {
        QStringView longest = u"";
        for (const QString& literal : phrase.literals) {
            longest = std::ranges::max({longest, std::ranges::max(wordsIn(literal), {}, &QStringView::size)}, {},
                                       &QStringView::size);
        }
        index_.insert(longest, &phrase);
    }
}

std::vector<const Phrase*> Phrasebook::candidatesFor(const QString& text) const {
    std::set<const Phrase*> found;
    for (const QStringView word : wordsIn(text)) {
        for (auto [entry, end] = index_.equal_range(word); entry != end; ++entry) {
            if (std::ranges::all_of((*entry)->literals,
                                    [&](const QString& literal) { return text.contains(literal); })) {
                found.insert(*entry);
            }
        }
    }
    return {found.begin(), found.end()};
}

QString Phrasebook::translate(const char* context, const char* text, const char* /*disambiguation*/,
                              int /*count*/) const {
    // No message is this long, but the output of a command can be.
    constexpr size_t longest = 2000;
    if (qstrcmp(context, Wording::messageContext) != 0 || qstrlen(text) > longest) {
        return {};
    }
    const QString english = QString::fromUtf8(text);
    return Reader(english, candidatesFor(english)).translation();
}

} // namespace batchdesk::ui
