#include "engine/editing/job_draft.h"
#include "engine/editing/keys.h"
#include "engine/toml/values.h"
#include "tests/support/checks.h"

using namespace batchdesk;

class DraftTest : public QObject {
    Q_OBJECT

private slots:
    static void aPasswordIsTakenOutOfAnAddress() {
        for (const auto& [typed, expected] : std::initializer_list<std::pair<std::string, std::string>>{
                 {"u:p%40ss@host:5432/shop", "u@host:5432/shop p@ss"},
                 {"me@corp.com:s3:c/r@t@host/shop", "me@corp.com@host/shop s3:c/r@t"},
                 {"u:2024/abc@host/shop", "u@host/shop 2024/abc"},
                 {"u@host/shop?password=x", "u@host/shop x"},
                 {"u@host/shop?password=x&user=a", "u@host/shop?user=a x"},
                 {"u:s3cr", "u s3cr"},
                 {"u@host:5432/shop", "u@host:5432/shop -"},
                 {"host:5432/shop?user=a@b", "host:5432/shop?user=a@b -"},
                 {"{env:USER}@host/shop", "{env:USER}@host/shop -"},
                 {"u:{secret:x}@[::1]:5/shop", "u:{secret:x}@[::1]:5/shop -"}}) {
            const TypedAddress address = TypedAddress::of("postgresql://" + typed);
            QCOMPARE(concat(address.withoutPassword, ' ', address.password.value_or("-")), "postgresql://" + expected);
        }
    }

    static void aPasswordFollowsItsAccount() {
        JobDraft draft{.text = "[t]\n"};
        const KeyPath table = KeyPath() / "t";
        draft.setPassword(table, "a{b}");
        draft.setDatabase(table, "postgresql://h/shop?user=alice");
        COMPARE_TEXT(draft.text,
                     "[t]\npassword = \"{secret:h/shop?user=alice}\"\ndatabase = \"postgresql://h/shop?user=alice\"\n");
        QCOMPARE(draft.passwords.size(), 1U);
        COMPARE_TEXT(textOfEntry(*table.findIn(draft.revealed()), "password"), "a{{b}}");
    }

    static void oneLineOfAListChangesAlone() {
        TomlText job("params = { sep = ' - ', vat = 1.10, n = 1 }\nrun = ['a', '', ' b']\none_of = [' a', 1.50, 2]\n");
        for (const auto& [key, type, line] :
             {std::tuple("params", OptionType::NamedValues, "n = x"), std::tuple("run", OptionType::TextList, "c"),
              std::tuple("one_of", OptionType::ValueList, "3")}) {
            const KeyPath path = KeyPath() / key;
            std::vector<std::string> lines = linesOf(job.find(path));
            lines.back() = line;
            setKey(job, path, {}, valueOfLines(lines, type, job.find(path)));
        }
        COMPARE_TEXT(
            job.text(),
            "params = { sep = ' - ', vat = 1.10, n = \"x\" }\nrun = ['a', '', 'c']\none_of = [' a', 1.50, 3]\n");
    }
};

QTEST_GUILESS_MAIN(DraftTest)
#include "draft_test.moc"
