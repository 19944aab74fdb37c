#include "tests/desk/driver.h"
#include "ui/forms/form_words.h"
#include "ui/language/language.h"
#include "ui/language/phrasebook.h"
#include "ui/look/words.h"
#include "ui/skips/skip_model.h"

#include <QApplication>
#include <QMenuBar>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <mutex>

using namespace batchdesk;
using namespace batchdesk::test;
using ui::Languages;
using ui::Screen;
using ui::Words;

namespace {

constexpr const char* koreanFile = ":/translations/batchdesk_ko.ts";

QStringList sortedMatches(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured().replace("%L", "%");
    }
    found.sort();
    return found;
}

/// Is asked after every other translator, and so hears of the texts that none of them has.
class LastResort : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* /*disambiguation*/,
                      int /*count*/) const override {
        if (const std::scoped_lock lock(mutex_); context[0] != 'Q' && text[0] != 0) {
            missed_ << QString("%1: %2").arg(context, text);
        }
        return {};
    }
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString takeMissed() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(missed_, {}).join('\n');
    }

private:
    mutable std::mutex mutex_;
    mutable QStringList missed_;
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() {
        qputenv("LANGUAGE", "ko:en");
        qputenv("LC_ALL", "C.UTF-8");
    }

private slots:
    void initTestCase() { QCoreApplication::installTranslator(&lastResort_); }

    void init() {
        Languages::choose("ko");
        Languages::use();
    }

    void cleanup() { desk_.close(); }

    void itFollowsTheSystemThoughItsDatesAreInAnotherLanguage() {
#ifndef Q_OS_LINUX
        QSKIP("Only here does a variable say what the system's languages are.");
#endif
        Languages::choose("en");
        Languages::use();
        QCOMPARE(Words::longDate(march15), "Friday 15 March 2024");
        Languages::choose("");
        Languages::use();
        QCOMPARE(Words::longDate(march15), "2024년 3월 15일 금요일");
    }

    void everyTranslationKeepsItsHolesKeysAndShortcut() {
        const QRegularExpression kept(R"(%L?[1-9]|%n|`|(?<=`)[a-z_]+(?=`)|^Ctrl\+\S*$|&(?=[A-Za-z]+(?![a-z]*;)))");
        QFile file(koreanFile);
        QVERIFY(file.open(QFile::ReadOnly));
        QString english;
        int count = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                english = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                const QString korean = xml.readElementText();
                QVERIFY2(!korean.isEmpty() && sortedMatches(korean, kept) == sortedMatches(english, kept),
                         qPrintable(english));
                ++count;
            }
        }
        QVERIFY(count > 1000);
    }

    void everySentenceOfTheEngineIsRecognisedWhateverFillsIt() {
        const ui::Phrasebook book(koreanFile);
        QVERIFY(!book.isEmpty());
        for (const ui::Phrasebook::Phrase& phrase : book.phrases()) {
            QString english = phrase.literals.front();
            // A hole that touches a word is for a clause that may be added.
            const auto fill = [&phrase](qsizetype hole) {
                return hole < 0 || phrase.literals[hole].right(1).contains(QRegularExpression("\\w"))
                           ? ""
                           : QString::number(70 + hole);
            };
            for (qsizetype hole = 0; hole < phrase.holes.size(); ++hole) {
                english += fill(hole) + phrase.literals[hole + 1];
            }
            QString korean;
            for (const ui::Phrasebook::Phrase::Piece& piece : phrase.pieces) {
                korean += piece.words + fill(piece.hole);
            }
            // Where holes touch, only what fills them can tell them apart.
            const QStringList between = phrase.literals.mid(1, phrase.holes.size() - 1);
            if (!phrase.isFragment && phrase.weight > 0 && !between.contains("") && !between.contains(" ")) {
                QCOMPARE(Words::translated(english.toStdString()), korean);
            }
        }
    }

    void messages_data() {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("korean");
        QTest::newRow("nested") << R"(Step "load" failed. Cannot replace out/a b.csv: Permission denied.)"
                                << R"("load" 단계가 실패했습니다. out/a b.csv 교체에 실패했습니다: Permission denied.)";
        QTest::newRow("values that are words of the engine") << R"(text "a date" is not a whole number such as 1234.)"
                                                             << R"(text "a date": 1234 같은 정수 형식이 아닙니다.)";
        QTest::newRow("a value that is a sentence of the engine")
            << R"(note "It is a day off." is longer than 3 characters, the column's `max_length`.)"
            << R"(note "It is a day off.": 열의 `max_length` 값(3자)보다 깁니다.)";
        QTest::newRow("a value with holes")
            << R"(The param rate is "%2 and %L1".)" << R"(rate 매개변수의 값은 "%2 and %L1"입니다.)";
        QTest::newRow("a name with a full stop")
            << "Moved Dr. Kim.csv to done/Dr. Kim.csv." << "Dr. Kim.csv 파일을 done/Dr. Kim.csv 위치로 옮겼습니다.";
        QTest::newRow("the longer of two that fit")
            << "The record is on line 3: The line is blank. To leave the record out, dismiss it."
            << "해당 레코드는 3번 줄: 빈 줄입니다. 레코드를 빼려면 제외하세요.";
        QTest::newRow("many sentences, and a column whose name is a word of the engine")
            << R"(Step "sum" failed. The step skipped 1 of 1 record, which is over the default `skip_limit` (1,000 records, and half of those read). Fix the lines, correct the input or the job, or raise the limit. The record is on line 2: day "2024-02-30" is not a day of the calendar. If its parts are in another order, see the column's `format`.)"
            << R"("sum" 단계가 실패했습니다. 레코드 1건 중 1건을 건너뛰어 한도(기본 `skip_limit`: 1,000건 및 읽은 것의 절반)를 넘었습니다. 줄을 수정하거나, 입력이나 작업을 고치거나, 한도를 높이세요. 해당 레코드는 2번 줄: day "2024-02-30": 달력에 없는 날짜입니다. 순서가 다르다면 열의 `format` 항목을 확인하세요.)";
        QTest::newRow("after a place") << "jobs/a.toml:3:1: `name` is empty.\n  name = ''"
                                       << "jobs/a.toml:3:1: `name`: 비어 있습니다.\n  name = ''";
        for (const char* foreign : {"text", "3 records", R"(copied "a" to b.)", "read, write, done", ""}) {
            QTest::addRow("somebody else's: %s", foreign) << foreign << foreign;
        }
    }
    void messages() {
        QFETCH(const QString, english);
        QTEST(Words::translated(english.toStdString()), "korean");
    }

    void aTextFullOfTheEnginesWordsKeepsAllItsValues() {
        const QString english = QString(R"(x "y" is not there. `k` is )").repeated(70);
        const QString korean = Words::translated(english.toStdString());
        QCOMPARE(korean.count(R"("y")"), 70);
        QCOMPARE(korean.count("`k`"), 70);
    }

    void aColumnWithTheNameOfAKeyKeepsItsName() {
        const OptionSpecs specs = {{.name = "query", .help = "", .look = {.label = "Query"}}};
        const std::string_view text =
            "Both the records and the lookup have a column `query`. Leave it out of the lookup's `columns` or `query`.";
        QCOMPARE(ui::FormWords::sentence(text, specs),
                 "레코드와 조회 대상 모두에 ‘query’ 열이 있습니다. 조회 대상의 ‘columns’나 “쿼리”에서 빼세요.");
        Languages::choose("en");
        Languages::use();
        QCOMPARE(ui::FormWords::sentence(text, specs), "Both the records and the lookup have a column ‘query’. Leave "
                                                       "it out of the lookup's ‘columns’ or “Query”.");
    }

    void historyStaysEnglishAndIsShownInKorean() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        scratch.put(dailyInput, fiveOrders);
        VERIFY_HOLDS(scratch.skips(scratch.run()).at(1).reason.text, "is not a whole number");
        desk_.open(scratch.root());
        desk_.clickCell("attention", 0);
        QTRY_COMPARE(desk_.cell("skips", 1, ui::SkipModel::Reason), R"(amount "abc": 1234 같은 정수 형식이 아닙니다.)");
    }

    void noScreenAsksForATextThatIsNotThere() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml",
                    dailyJob + "[schedule]\ncron = '0 6 1 1 *'\n[[on]]\nevent = 'failed'\nlog = 'x'\n");
        scratch.put(dailyInput, fiveOrders);
        scratch.run();
        lastResort_.takeMissed();
        for (const Screen screen : {Screen::Job, Screen::Run, Screen::Trends, Screen::Editor}) {
            desk_.open(scratch.root(), placeOfDaily(screen));
            QTRY_VERIFY(desk_.rows("jobs") > 1);
        }
        QTRY_VERIFY(desk_.rows("outline") > 4);
        for (int part = 0; part < desk_.rows("outline"); ++part) {
            desk_.clickCell("outline", part);
        }
        desk_.clickRow("jobs", "개요");
        desk_.clickRow("attention", "daily · 2024년 3월 15일");
        QTRY_COMPARE(desk_.rows("skips"), 2);
        desk_.drop(scratch.root() / dailyInput);
        QTRY_VERIFY(desk_.isEnabled("nextStage"));
        desk_.trigger("settings");
        QTRY_VERIFY(desk_.isEnabled("saveSettings"));
        QCOMPARE(lastResort_.takeMissed(), "");
    }

    void theSettingsSwitchItAtOnceAndKeepThePlace() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", dailyJob);
        scratch.put(dailyInput, fiveOrders);
        scratch.run();
        desk_.open(scratch.root(), placeOfDaily(Screen::Job));
        QTRY_VERIFY(desk_.stateOn(march15).contains("완료(건너뜀 있음)"));
        desk_.trigger("settings");
        desk_.choose("settingsTabs", "이 컴퓨터");
        desk_.choose("language", "English");
        desk_.click("saveSettings");
        QTRY_VERIFY(desk_.stateOn(march15).contains("Done with skips"));
        QCOMPARE(desk_.window().menuBar()->actions().size(), 3);
        QCOMPARE(desk_.window().menuBar()->actions().front()->text(), "&File");
        QCOMPARE(Languages::chosen(), "en");

        desk_.trigger("language:ko");
        QTRY_VERIFY(desk_.stateOn(march15).contains("완료(건너뜀 있음)"));
        QVERIFY(Languages::choices().back().name.contains("model-translated"));
    }

    void itIsNotSwitchedUnderARun() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml", "schedule = { cron = '* * * * * *' }\n[[step]]\nname = 's'\ntask = { type = "
                                       "'wait_for_file', path = 'go' }");
        desk_.open(scratch.root());
        QVERIFY(soon([this] { return desk_.text("activity").startsWith("daily 실행 중"); }));
        desk_.trigger("language:en");
        QTRY_VERIFY(desk_.text("notice").contains("다음에 시작할 때"));
        QCOMPARE(Workspace(scratch.root()).runs({}).at(0).status, RunStatus::Running);
        desk_.close();
    }

private:
    LastResort lastResort_;
    Driver desk_;
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
