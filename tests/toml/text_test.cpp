#include "engine/toml/document.h"
#include "engine/toml/text.h"
#include "engine/toml/values.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

#include <QRegularExpression>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

KeyPath step(size_t position) {
    return KeyPath() / "step" / position;
}

/// One job, in every way that TOML lets people write it.
constexpr std::array layouts = {
    R"(# top
description = "日本 é 😀" # kept 1
params = { vat = 0.10, "a b" = 'x' }

# about one
[[step]]
name = 'one'
retry.attempts = 0x10 # kept 2
retry.delay = "1s"

  [step.read]
  type = "csv"
  columns = [
    { name = "é", type = "integer" }, # kept 3
    # between
    { name = "b" }
  ]

[step.read.control]
sum = "a"

[[step.write]]
select = ["a", 'b' , "c",]
sql = """
x
y"""

[[step.write]]
type = "log"

[[step]]
name = "two"
task = { type = "log", more.deep = 1, list = [] }
)",
    R"(step = [{ name = "one", read = { type = "csv", columns = [{name="a"},{name="b"}] } },
        { name = "two", write = [{ select = [
  "a"
  , "b" ] }] }]
when = 2024-03-15
)",
    R"([[step]]
name="one"
[[on]]
event="failed"
[step.read.control]
sum='''a'''
[params]
a=1_000
[[step]]
[[step.process]]
key=["a"]
[step.process.read]
type="list"
)"};

void collect(const KeyPath& path, const OptionValue& value, std::vector<KeyPath>& paths) {
    paths.push_back(path);
    forEachInner(path, value,
                 [&](const KeyPath& inner, const OptionValue& innerValue) { collect(inner, innerValue, paths); });
}

OptionValue anyValue(Dice& dice, int depth = 0) {
    switch (dice.below(depth < 2 ? 6 : 4)) {
    case 0: return integerValue(static_cast<int64_t>(dice.below(100)) - 50);
    case 1: return booleanValue(dice.oneIn(2));
    case 4: return listValue({anyValue(dice, 2), anyValue(dice, 2)});
    case 5: return tableValue({{"k", anyValue(dice, depth + 1)}, {"two words", anyValue(dice, 2)}});
    default:
        return textValue(dice.several(
            5, {"a", " ", "\"", "'", "\\", "\n", "\t", "한", "😀", "]", "\"\"", "\"", "\x01", "\x7F", "\r"}));
    }
}

void changeAtRandom(TomlText& job, Dice& dice) {
    std::vector<KeyPath> paths;
    collect({}, job.document(), paths);
    const KeyPath path = paths[dice.below(paths.size())];
    const OptionValue value = *job.find(path);
    const size_t size = innerValues(value).size();
    if (dice.oneIn(5) && !path.isTop()) {
        job.remove(path);
    } else if (isSingle(value)) {
        job.set(path, anyValue(dice, 2));
    } else if (isTable(value)) {
        job.set(path / concat("new", dice.below(1000)), anyValue(dice));
    } else if (size > 1 && dice.oneIn(2)) {
        job.swapWithNext(path / dice.below(size - 1));
    } else {
        const bool holdsTables = size > 0 && isTable(innerValues(value).front());
        job.insert(path / dice.below(size + 1),
                   holdsTables ? tableValue({{"name", anyValue(dice, 2)}}) : anyValue(dice, 2));
    }
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    static void aValueChangesAlone() {
        TomlText job(layouts[0]);
        std::string expected = layouts[0];
        const auto change = [&](const KeyPath& path, const OptionValue& value, std::string_view from,
                                std::string_view to) {
            job.set(path, value);
            expected.replace(expected.find(from), from.size(), to);
            QCOMPARE(job.text(), expected);
        };
        change(KeyPath() / "description", textValue("x"), "\"日本 é 😀\"", "\"x\"");
        change(step(0) / "name", textValue("first"), "'one'", "'first'");
        change(step(0) / "read" / "columns" / size_t{0} / "type", textValue("date"), "\"integer\"", "\"date\"");
        change(step(0) / "read" / "columns" / size_t{1} / "min", integerValue(1), "\"b\" }", "\"b\", min = 1 }");
        change(step(0) / "read" / "header", booleanValue(false), "\n  ]\n", "\n  ]\n  header = false\n");
        change(step(0) / "retry" / "then", textValue("skip"), "\"1s\"\n", "\"1s\"\nretry.then = \"skip\"\n");
        change(step(0) / "write" / size_t{0} / "select", listValue({textValue("a"), textValue("B"), textValue("c")}),
               "'b' ,", "'B' ,");
        change(step(0) / "retry" / "attempts", integerValue(16), "0x10", "0x10");
    }

    static void aStepMovesWithItsPartsAndComments() {
        TomlText job("# job\n\n# a\n[[step]]\nname = 'a'\n[step.read]\nx = 1 # x\n\n# b\n[[step]]\nname = 'b'\n");
        job.swapWithNext(step(0));
        COMPARE_TEXT(job.text(),
                     "# job\n\n# b\n[[step]]\nname = 'b'\n\n# a\n[[step]]\nname = 'a'\n[step.read]\nx = 1 # x\n");
        job.remove(step(1));
        COMPARE_TEXT(job.text(), "# job\n\n# b\n[[step]]\nname = 'b'\n");
    }

    /// Each change reads itself back and throws if it has had another effect, so this shows that none does.
    static void anyChangeCanBeMadeToAnyLayout() {
        for (uint64_t seed = 0; seed < 600; ++seed) {
            Dice dice(seed);
            const bool isFromWindows = dice.oneIn(2);
            // The steps of the third are interleaved with other tables, and cannot be moved as blocks.
            QString text = QString(layouts.at(seed % 2)).replace("\n", isFromWindows ? "\r\n" : "\n");
            text = dice.oneIn(3) ? text.trimmed() : text;
            TomlText job(concat(dice.oneIn(3) ? "\xEF\xBB\xBF" : "", text.toStdString()));
            for (int count = 0; count < 10; ++count) {
                const std::string before = job.text();
                try {
                    changeAtRandom(job, dice);
                } catch (const UsageError&) {
                    QFAIL(concat("Seed ", seed, ", change ", count, ":\n", before).c_str());
                }
                const bool hasLines = before.find("\r\n") != std::string::npos;
                QVERIFY2(!isFromWindows || !hasLines ||
                             !QString::fromStdString(job.text()).contains(QRegularExpression("(?<!\r)\n")),
                         job.text().c_str());
            }
        }
    }

    static void whatCannotBeChangedIsLeftAsItWas() {
        int made = 0;
        for (uint64_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            TomlText job(layouts[2]);
            try {
                changeAtRandom(job, dice);
                ++made;
                QVERIFY(areEqual(parseToml(job.text()), job.document()));
            } catch (const UsageError&) {
                COMPARE_TEXT(job.text(), layouts[2]);
            }
        }
        QVERIFY(made > 280);
    }

    static void addingAndRemovingLeavesNoTrace() {
        for (const std::string layout : layouts) {
            std::vector<KeyPath> paths;
            TomlText job(layout);
            collect({}, job.document(), paths);
            for (const KeyPath& path : paths) {
                if (isTable(*job.find(path)) && !path.isTop() && layout != layouts[2]) {
                    job.set(path / "added", textValue("x"));
                    job.remove(path / "added");
                    QCOMPARE(job.text(), layout);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
