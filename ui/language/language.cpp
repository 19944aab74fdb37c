#include "ui/language/language.h"

#include "engine/reports/wording.h"
#include "ui/language/phrasebook.h"

#include <QLocale>
#include <QSettings>

namespace batchdesk::ui {
namespace {

constexpr const char* languageKey = "window/language";

/// The choice or else the first of the system's languages that there are words for.
QLocale::Language wantedLanguage() {
    for (const QString& code : QStringList(Languages::chosen()) + QLocale::system().uiLanguages()) {
        if (const QLocale::Language language = QLocale::codeToLanguage(code.section('-', 0, 0));
            language == QLocale::English || language == QLocale::Korean) {
            return language;
        }
    }
    return QLocale::English;
}

/// They are the application's children, and leave it as they are deleted.
QList<QTranslator*> translatorsInUse() {
    return qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
}

} // namespace

std::vector<Languages::Choice> Languages::choices() {
    // Each is named in itself, for whoever cannot read the present one.
    return {{.code = {}, .name = tr("Follow the system")},
            {.code = "en", .name = "English"},
            {.code = "ko", .name = "한국어 (AI 모델 번역, model-translated)"}};
}

QString Languages::chosen() {
    return QSettings().value(languageKey).toString();
}

void Languages::choose(const QString& code) {
    QSettings().setValue(languageKey, code);
}

bool Languages::isAnotherChosen() {
    return (wantedLanguage() == QLocale::Korean) == translatorsInUse().isEmpty();
}

void Languages::use() {
    qDeleteAll(translatorsInUse());
    const QLocale::Language language = wantedLanguage();
    Wording::useLocaleFor(language);
    if (language != QLocale::Korean) {
        return;
    }
    const auto install = [](QTranslator* translator) {
        translator->setParent(qApp);
        QCoreApplication::installTranslator(translator);
    };
    for (const char* file : {":/translations/qtbase_ko.qm", ":/translations/batchdesk_ko.qm"}) {
        auto* translator = new QTranslator;
        std::ignore = translator->load(file);
        install(translator);
    }
    // The last is asked first.
    install(new Phrasebook(":/translations/batchdesk_ko.ts"));
}

} // namespace batchdesk::ui
