// Prints the words that the window takes from the engine, as source code from which lupdate can collect them.

#include "engine/editing/kinds.h"
#include "engine/job/job_file.h"
#include "engine/job/step_table.h"
#include "engine/workspace/workspace.h"
#include "ui/forms/form_words.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <iostream>

using namespace batchdesk;

namespace {

/// `literals` are spelt as in C++.
void print(const char* context, const QString& literals) {
    std::cout << "QT_TRANSLATE_NOOP(\"" << context << "\", " << literals.toStdString() << ");\n";
}

void printText(const char* context, std::string_view text) {
    if (!text.empty()) {
        print(context, '"' + QString::fromUtf8(text).replace('\\', "\\\\").replace('"', "\\\"") + '"');
    }
}

void printKeys(const OptionSpecs& specs) {
    for (const OptionSpec& spec : specs) {
        printText("Message", spec.help);
        for (const std::string& label : ui::FormWords::labelsOf(spec)) {
            printText("Label", label);
        }
        if (spec.keys != nullptr) {
            printKeys(spec.keys());
        }
    }
}

void printPhrases(const QString& code) {
    static const QRegularExpression phrase(R"re(\bphrase\(\s*((?:R"\(.*?\)"\s*|"(?:[^"\\]|\\.)*"\s*)+))re");
    for (const QRegularExpressionMatch& match : phrase.globalMatch(code)) {
        static const QRegularExpression edges(R"(^" +| +"$)");
        print("Message", match.captured(1).trimmed().replace(edges, "\""));
    }
    static const QRegularExpression counted(R"re(\bcounted\((?:[^()"]|(\((?:[^()]|(?1))*\)))*"([a-z ]+)"\))re");
    for (const QRegularExpressionMatch& match : counted.globalMatch(code)) {
        print("Message", "\"%n " + match.captured(2) + '"');
        print("Message", "\"%n " + match.captured(2) + "s\"");
    }
}

} // namespace

int main() {
    const Catalog catalog = builtInCatalog();
    for (const Meaning meaning : {Meaning::Reader, Meaning::Processor, Meaning::Writer, Meaning::Task}) {
        for (const KindLook& kind : kindsOf(meaning, catalog)) {
            printText("Label", kind.title);
            printText("Message", kind.help);
            printKeys(*kind.options);
        }
    }
    for (const OptionSpecs& specs : {jobOptions(), stepOptions(), Schedule::options(), BusinessCalendar::options(),
                                     Hook::options(), Settings::options()}) {
        printKeys(specs);
    }
    std::set<QString> files;
    for (const char* folder : {BATCHDESK_SOURCE "/engine", BATCHDESK_SOURCE "/ui"}) {
        for (QDirIterator found(folder, {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            files.insert(found.next());
        }
    }
    for (const QString& name : files) {
        QFile file(name);
        if (!file.open(QFile::ReadOnly)) {
            return 1;
        }
        printPhrases(QString::fromUtf8(file.readAll()));
    }
    return 0;
}
