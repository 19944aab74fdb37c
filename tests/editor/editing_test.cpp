#include "engine/editing/outline.h"
#include "engine/toml/document.h"
#include "tests/desk/driver.h"

#include <QApplication>
#include <QDir>
#include <QPlainTextEdit>

using namespace batchdesk;
using namespace batchdesk::test;
using ui::Screen;

namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        scratch_ = std::make_unique<Scratch>();
        scratch_->put("jobs/daily.toml", dailyJob);
        scratch_->put(dailyInput, fiveOrders);
    }
    void cleanup() { desk_.close(); }

    static void aDemoJobKeepsEveryByteButThoseEdited_data() {
        QTest::addColumn<QByteArray>("job");
        for (const QFileInfo& file : QDir(BATCHDESK_SOURCE "/resources/demo/jobs").entryInfoList(QDir::Files)) {
            const QByteArray job =
                QByteArray::fromStdString(readFile(toPath(file.filePath().toStdString())).value_or(""));
            QTest::newRow(qPrintable(file.baseName())) << job;
            QTest::newRow(qPrintable(file.baseName() + " from Notepad"))
                << QByteArray("\xEF\xBB\xBF" + job.trimmed().replace("\n", "\r\n"));
        }
    }
    void aDemoJobKeepsEveryByteButThoseEdited() {
        QFETCH(const QByteArray, job);
        std::string expected = job.toStdString();
        scratch_->put("jobs/daily.toml", expected);
        scratch_->put("jobs/orders.toml", dailyJob);
        edit();
        for (int row = 0; row < desk_.rows("outline"); ++row) {
            desk_.clickCell("outline", row);
        }
        desk_.choose("editorTabs", "TOML");
        desk_.choose("editorTabs", "Forms");
        QVERIFY(!desk_.isEnabled("save") && !desk_.isEnabled("undo"));

        // There and back, so that there is something to save.
        desk_.clickCell("outline", 1);
        const QString name = desk_.text("step.0.name");
        desk_.type("step.0.name", "other");
        save();
        QCOMPARE(saved(), replaced(expected, concat("name = \"", name.toStdString(), '"'), "name = \"other\""));
        desk_.type("step.0.name", name);
        save();
        QCOMPARE(saved(), expected);

        desk_.clickCell("outline", 0);
        const std::string description = desk_.text("description").toStdString();
        desk_.type("description", "");
        desk_.type("description", "New");
        save();
        expected = replaced(expected, description, "New");
        QCOMPARE(saved(), expected);

        desk_.choose("editorTabs", "TOML");
        desk_.press("toml", Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClicks(desk_.find("toml"), "# x");
        desk_.press("toml", Qt::Key_Return);
        save();
        QCOMPARE(saved(),
                 replaced(expected, "description", job.contains('\r') ? "# x\r\ndescription" : "# x\ndescription"));
    }

    void everyKeyOfEveryKindHasAField() {
        edit();
        const Catalog catalog = builtInCatalog();
        desk_.chooseFromMenu("addPart", {"Process", "Filter"});
        desk_.chooseFromMenu("addPart", {"New step with", "Run SQL"});
        int count = 0;
        for (const auto& [row, path, meaning] :
             {std::tuple(2, "step.0.read", Meaning::Reader), std::tuple(3, "step.0.process.0", Meaning::Processor),
              std::tuple(4, "step.0.write.0", Meaning::Writer), std::tuple(6, "step.1.task", Meaning::Task)}) {
            desk_.clickCell("outline", row);
            for (const KindLook& kind : kindsOf(meaning, catalog)) {
                desk_.choose(QString(path) + ".type", QString::fromUtf8(kind.title));
                for (const OptionSpec& spec : *kind.options) {
                    const std::string inner = spec.keys != nullptr && spec.type == OptionType::Table
                                                  ? concat('.', spec.keys().front().name)
                                                  : "";
                    const std::string name =
                        concat(path, '.', spec.name, spec.look.meaning == Meaning::Reader ? ".type" : inner);
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                    QVERIFY2(desk_.window().findChild<QWidget*>(QString::fromStdString(name)) != nullptr,
                             concat(kind.name, ' ', name).c_str());
                    ++count;
                }
            }
        }
        QVERIFY(count > 120);
    }

    void partsAreAddedMovedAndRemovedWithTheirRowsInView() {
        edit();
        QTRY_COMPARE(desk_.rows("previewRows"), 3);
        desk_.choose("previewTabs", "Skipped");
        QTRY_COMPARE(desk_.cell("previewSkips", 1, 1), "o3,Park,abc");
        desk_.choose("previewTabs", "Rows");

        desk_.chooseFromMenu("addPart", {"Process", "Filter"});
        QTRY_COMPARE(desk_.text("step.0.process.0.where:mistake"), "This is needed.");
        desk_.type("step.0.process.0.where", "9000 < amoutn");
        QTRY_VERIFY(desk_.text("step.0.process.0.where:mistake").contains("Did you mean ‘amount’"));
        QCOMPARE(desk_.find<QPlainTextEdit>("step.0.process.0.where")->extraSelections().front().cursor.selectedText(),
                 "amoutn");
        desk_.type("step.0.process.0.where", "9000 < am\n");
        QCOMPARE(desk_.text("step.0.process.0.where"), "9000 < amount");
        QTRY_COMPARE(desk_.rows("previewRows"), 2);

        desk_.chooseFromMenu("addPart", {"Process", "Work out"});
        desk_.type("step.0.process.1.set", "amount * 2 as amount");
        QTRY_COMPARE(desk_.cell("previewRows", 0, 2), "24000");
        desk_.click("partUp");
        QTRY_COMPARE(desk_.rows("previewRows"), 3);
        desk_.chooseFromMenu("addPart", {"Write", "Excel"});
        desk_.click("partRemove");
        save();
        scratch_->run();
        COMPARE_TEXT(scratch_->read(dailyOutput), "orders=3\ntotal=100000\n");

        while (desk_.isEnabled("undo")) {
            desk_.click("undo");
        }
        save();
        QCOMPARE(saved(), dailyJob);
        desk_.click("redo");
        QTRY_COMPARE(desk_.cell("outline", 3), "Filter");
    }

    void theTwoTabsStayInStep() {
        edit();
        desk_.type("step.0.read.path", "in/a.csv");
        desk_.choose("editorTabs", "TOML");
        QVERIFY(desk_.text("toml").contains("path = \"in/a.csv\""));
        desk_.press("toml", Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(desk_.find("toml"), "where = ");
        QTRY_VERIFY(desk_.text("mistake").startsWith("Line 13: "));
        desk_.click("save");
        QTRY_COMPARE(desk_.text("questionTitle"), "Save a job that cannot run?");
        desk_.click("cancel");
        QTest::keyClicks(desk_.find("toml"), "'amount > 1'");
        desk_.choose("editorTabs", "Forms");
        desk_.clickCell("outline", 3);
        QTRY_COMPARE(desk_.text("step.0.write.0.where"), "amount > 1");
        QCOMPARE(saved(), dailyJob);
    }

    void aJobThatChangesOnDiskIsLoadedOrAskedAbout() {
        edit();
        scratch_->put("jobs/daily.toml", replaced(dailyJob, "input/", "theirs/"));
        QVERIFY(soon([this] { return desk_.text("step.0.read.path").startsWith("theirs/"); }));
        desk_.type("step.0.read.path", "mine.csv");
        scratch_->put("jobs/daily.toml", dailyJob);
        desk_.click("save");
        desk_.click("reload");
        QTRY_COMPARE(desk_.text("step.0.read.path"), "input/orders_{date}.csv");
        desk_.click("undo");
        scratch_->put("jobs/daily.toml", "# again");
        desk_.click("save");
        desk_.click("cancel");
        COMPARE_TEXT(saved(), "# again");
        QTRY_COMPARE(desk_.text("headline"), "Changed on disk");
        desk_.click("save");
        desk_.click("overwrite");
        QTRY_VERIFY(saved().find("mine.csv") != std::string::npos);
    }

    void unsavedWorkIsAskedAboutOrKept() {
        edit();
        desk_.type("step.0.read.path", "mine.csv");
        for (const char* way : {"jobLink", "run", "back"}) {
            desk_.click(way);
            QTRY_COMPARE(desk_.text("questionTitle"), "Save the changes to daily?");
            desk_.click("cancel");
        }
        desk_.window().close();
        desk_.click("cancel");
        QVERIFY(desk_.window().isVisible());

        // As at a shutdown, after which a colleague changes the job.
        desk_.close();
        scratch_->put("jobs/daily.toml", dailyJob + "# theirs");
        edit();
        desk_.click("takeOther");
        QTRY_COMPARE(desk_.text("step.0.read.path"), "mine.csv");
        QCOMPARE(desk_.text("headline"), "Changed on disk");
        scratch_->put("jobs/daily.toml", dailyJob);
        desk_.clickRow("jobs", "Overview");
        desk_.click("discardChanges");
        QTRY_VERIFY(desk_.find("grid") != nullptr);
        edit();
        QVERIFY(desk_.find("takeOther") == nullptr);
        QCOMPARE(saved(), dailyJob);

        desk_.type("step.0.read.path", "last.csv");
        desk_.window().close();
        desk_.click("saveChanges");
        QTRY_VERIFY(!desk_.window().isVisible());
        VERIFY_HOLDS(saved(), "last.csv");
    }

    void aJobIsRenamedDuplicatedAndDeleted() {
        scratch_->run();
        desk_.open(scratch_->root(), placeOfDaily(Screen::Job));
        desk_.chooseFromMenu("jobMenu", {"Rename"});
        desk_.type("jobName", "a/b");
        QTRY_VERIFY(!desk_.isEnabled("confirm"));
        desk_.type("jobName", "orders");
        desk_.click("confirm");
        QTRY_COMPARE(desk_.text("title"), "orders");
        QTRY_COMPARE(desk_.stateOn(march15), "Done with skips");
        desk_.chooseFromMenu("jobMenu", {"Duplicate"});
        desk_.click("confirm");
        QTRY_COMPARE(desk_.text("subtitle"), "jobs/orders-copy.toml");
        desk_.chooseFromMenu("jobMenu", {"Delete"});
        desk_.click("confirm");
        QTRY_COMPARE(desk_.rows("jobs"), 2);
        COMPARE_TEXT(scratch_->list("jobs"), "deleted orders.toml");
    }

    void aBrokenJobLeadsToItsMistake() {
        scratch_->put("jobs/daily.toml", replaced(dailyJob, "sum(amount)", "sum(amuont)"));
        desk_.open(scratch_->root(), placeOfDaily(Screen::Job));
        QTRY_VERIFY(!desk_.text("message").isEmpty());
        desk_.click("editJob");
        desk_.click("showMistake");
        QTRY_VERIFY(desk_.text("step.0.write.0.select:mistake").contains("amuont"));
    }

private:
    void edit() {
        desk_.open(scratch_->root(), placeOfDaily(Screen::Editor));
        QTRY_VERIFY(desk_.isEnabled("step.0.read.type"));
    }

    void save() const {
        desk_.click("save");
        QTRY_VERIFY(!desk_.isEnabled("save") && desk_.find("confirm") == nullptr);
    }

    [[nodiscard]] std::string saved() const { return scratch_->read("jobs/daily.toml"); }

    Driver desk_;
    std::unique_ptr<Scratch> scratch_;
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
