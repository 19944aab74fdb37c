#include "engine/system/secrets.h"

#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/escaping.h"
#include "engine/system/keychain.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>
#include <QString>
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <map>
#include <mutex>

namespace batchdesk::secrets {
namespace {

struct Vault {
    std::mutex mutex;
    std::map<std::string, std::string> fromKeychain;
    /// Each spelling of a value, and what to show in its place.
    std::map<std::string, std::string> spellings;
    /// The other way round.
    std::map<std::string, std::string> values;
};

Vault& vault() {
    static Vault only;
    return only;
}

std::string variable(const std::string& name) {
    return qEnvironmentVariable(name.c_str()).toStdString();
}

std::string secretFromVariable(const std::string& name) {
    const std::string value = variable(variableFor(name));
    return value.empty() ? variable(concat(variablePrefix, name)) : value;
}

std::string secret(const std::string& name) {
    std::string value = secretFromVariable(name);
    if (value.empty()) {
        const std::scoped_lock lock(vault().mutex);
        value = vault().fromKeychain[name];
    }
    if (value.empty()) {
        throw Fault(phrase("The secret \"%1\" is not set. Set the variable %2, or store it in the keychain under the "
                           "service Batchdesk.",
                           name, variableFor(name)));
    }
    return value;
}

} // namespace

std::string variableFor(std::string name) {
    for (char& c : name) {
        c = absl::ascii_isalnum(c) ? absl::ascii_toupper(c) : '_';
    }
    return concat(variablePrefix, name);
}

void prepare(const std::string& name) {
    if (secretFromVariable(name).empty()) {
        std::string value = readFromKeychain(name);
        const std::scoped_lock lock(vault().mutex);
        vault().fromKeychain[name] = std::move(value);
    }
}

std::string reveal(std::string_view reference) {
    const std::string name(reference.substr(reference.find(':') + 1));
    const bool isSecret = reference.starts_with("secret:");
    if (!isSecret && !qEnvironmentVariableIsSet(name.c_str())) {
        throw Fault(phrase("The environment variable %1 is not set.", name));
    }
    std::string value = isSecret ? secret(name) : variable(name);
    if (isSecret || value.size() >= 4) {
        hide(value, concat('{', reference, '}'));
    }
    return value;
}

void hide(const std::string& value, const std::string& shownAs) {
    const std::scoped_lock lock(vault().mutex);
    vault().values[shownAs] = value;
    if (!value.empty() && vault().spellings.emplace(value, shownAs).second) {
        vault().spellings.emplace(percentEncoded(value), shownAs);
        vault().spellings.emplace(jsonEscaped(value), shownAs);
        vault().spellings.emplace(xmlEscaped(value), shownAs);
        // A command's output is logged a line at a time.
        for (const absl::string_view line : absl::StrSplit(value, '\n', absl::SkipWhitespace())) {
            vault().spellings.emplace(absl::StripAsciiWhitespace(line), shownAs);
        }
        // So that concealing twice changes nothing, though a value be part of its own placeholder.
        vault().spellings.emplace(shownAs, shownAs);
    }
}

std::string conceal(std::string text) {
    const std::scoped_lock lock(vault().mutex);
    if (!vault().spellings.empty()) {
        absl::StrReplaceAll(vault().spellings, &text);
    }
    return text;
}

std::string concealMistake(std::string text) {
    static const QRegularExpression place(R"(\A(.+?\.toml):(\d+):\d+: )");
    const QRegularExpressionMatch match = place.match(QString::fromStdString(text));
    return match.hasMatch() ? phrase("%1 has a mistake on line %2, which the window and `batchdesk-cli check` show.",
                                     match.captured(1).toStdString(), match.captured(2).toStdString())
                            : conceal(std::move(text));
}

std::string restore(std::string text) {
    const std::scoped_lock lock(vault().mutex);
    absl::StrReplaceAll(vault().values, &text);
    return text;
}

std::string concealUnlessIn(const std::string& shown, const std::string& part, std::string text) {
    if (shown.find(part) == std::string::npos) {
        absl::StrReplaceAll({{part, "…"}}, &text);
    }
    return text;
}

} // namespace batchdesk::secrets
