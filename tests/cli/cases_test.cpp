// Runs the cases in tests/cases against batchdesk-cli, each in a fresh workspace.
//
// A file has [files] for all of its cases, and any number of [[case]] with a `name`, more `files` and a list `do`.
// Each item of `do` may have, in this order:
//   put     files to write                     run     arguments for batchdesk-cli
//   exit    its exit code                      prints  a whole line of its standard output
//   says    words in either of its outputs     json    for each line printed, values that it has (adds --json)
//   files   exact contents                     holds   words that a file holds
//   absent  files that do not exist            rows    a SQLite file, a query, and the rows that it gives
// and `sql`, a SQLite file and statements, which run first. A file is its text, or { text, encoding }.

#include "engine/data/utf8.h"
#include "tests/support/checks.h"
#include "tests/support/cli_process.h"
#include "tests/support/packing.h"

#include <toml++/toml.h>

#include <QJsonDocument>
#include <QJsonObject>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

using Node = toml::node_view<const toml::node>;

const toml::table& entries(Node node) {
    static const toml::table none;
    return node ? *node.as_table() : none;
}

const toml::array& items(Node node) {
    static const toml::array none;
    return node ? *node.as_array() : none;
}

std::string textOf(const toml::node& node) {
    return node.value_or(std::string());
}

std::string savedAs(const std::string& encoding, const std::string& text) {
    return encodedIn(encoding, encoding == "utf-16" ? concat(byteOrderMark, text) : text);
}

void lay(const Scratch& scratch, Node files) {
    for (const auto& [name, content] : entries(files)) {
        const toml::table* encoded = content.as_table();
        scratch.put(name.str(), encoded != nullptr
                                    ? savedAs(encoded->at("encoding").value_or(""), textOf(encoded->at("text")))
                                    : textOf(content));
    }
}

void checkWords(const std::string& text, const toml::array& words) {
    for (const toml::node& word : words) {
        VERIFY_HOLDS(QString::fromStdString(text).toLower().toStdString(),
                     QString::fromStdString(textOf(word)).toLower().toStdString());
    }
}

void checkJson(const std::string& output, const toml::array& expected) {
    const QStringList lines = QString::fromStdString(output).split('\n', Qt::SkipEmptyParts);
    QCOMPARE(static_cast<size_t>(lines.size()), expected.size());
    for (qsizetype i = 0; i < lines.size(); ++i) {
        std::ostringstream json;
        json << toml::json_formatter(expected[static_cast<size_t>(i)]);
        const QJsonObject wanted = QJsonDocument::fromJson(QByteArray::fromStdString(json.str())).object();
        QVERIFY(!wanted.isEmpty());
        for (const QString& key : wanted.keys()) {
            QCOMPARE(QJsonDocument::fromJson(lines[i].toUtf8())[key], wanted[key]);
        }
    }
}

void checkCommand(const Scratch& scratch, Node step) {
    CliProcess cli(scratch,
                   QString::fromStdString(step["run"].value_or(std::string()) + (step["json"] ? " --json" : "")));
    const int exitCode = cli.finish();
    QVERIFY2(exitCode >= 0 && exitCode == step["exit"].value_or(exitCode),
             concat("exit code ", exitCode, ": ", cli.messages).c_str());
    if (step["prints"]) {
        const std::string lines = QString::fromStdString('\n' + cli.output).remove('\r').toStdString();
        VERIFY_HOLDS(lines, concat('\n', step["prints"].value_or(std::string()), '\n'));
    }
    checkWords(cli.output + cli.messages, items(step["says"]));
    if (step["json"]) {
        checkJson(cli.output, items(step["json"]));
    }
}

sqlite::Database databaseOf(const Scratch& scratch, Node list) {
    return sqlite::Database(scratch.root() / list[0].value_or(""));
}

void checkRows(const Scratch& scratch, Node check) {
    std::string expected;
    std::string actual;
    for (const toml::node& row : items(check[2])) {
        for (const toml::node& value : *row.as_array()) {
            expected += concat(value.is_integer() ? concat(value.value_or(0)) : textOf(value), ' ');
        }
    }
    const auto add = [&](const sqlite::Row& row) {
        for (int column = 0; column < std::ssize(items(check[2][0])); ++column) {
            actual += concat(row.view(column), ' ');
        }
    };
    databaseOf(scratch, check).forEachRow(check[1].value_or(std::string()), add);
    QCOMPARE(actual, expected);
}

void checkStep(const Scratch& scratch, Node step) {
    const std::set<std::string_view> known = {"put",   "run",   "exit",   "prints", "says", "json",
                                              "files", "holds", "absent", "sql",    "rows"};
    for (const auto& [key, value] : entries(step)) {
        QVERIFY2(known.contains(key.str()), key.data());
    }
    lay(scratch, step["put"]);
    if (step["sql"]) {
        databaseOf(scratch, step["sql"]).executeScript(step["sql"][1].value_or(""));
    }
    if (step["run"]) {
        checkCommand(scratch, step);
    }
    for (const auto& [name, content] : entries(step["files"])) {
        QCOMPARE(scratch.read(name.str()), textOf(content));
    }
    for (const auto& [name, words] : entries(step["holds"])) {
        checkWords(scratch.read(name.str()), *words.as_array());
    }
    if (step["rows"]) {
        checkRows(scratch, step["rows"]);
    }
    for (const toml::node& name : items(step["absent"])) {
        QVERIFY2(!scratch.has(textOf(name)), textOf(name).c_str());
    }
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void cases_data() {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<size_t>("number");
        for (const QFileInfo& file : QDir(BATCHDESK_SOURCE "/tests/cases").entryInfoList({"*.toml"})) {
            const toml::table suite = toml::parse_file(file.filePath().toStdString());
            for (size_t number = 0; number < items(suite["case"]).size(); ++number) {
                QTest::newRow(suite["case"][number]["name"].value_or("")) << file.filePath().toStdString() << number;
            }
        }
    }
    void cases() {
        QFETCH(const std::string, file);
        QFETCH(const size_t, number);
        const toml::table suite = toml::parse_file(file);
        const Scratch scratch;
        lay(scratch, suite["files"]);
        lay(scratch, suite["case"][number]["files"]);
        for (const toml::node& step : items(suite["case"][number]["do"])) {
            checkStep(scratch, Node(step));
            QVERIFY2(!QTest::currentTestFailed(), concat("in the step on line ", step.source().begin.line).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "cases_test.moc"
