#include "engine/options/text_options.h"

#include "engine/system/phrase.h"

#include <cctype>

namespace batchdesk {

char singleCharacter(const Options& options, std::string_view name) {
    const std::string text = options.text(name);
    if (text == "\t" || text == "\\t") {
        return '\t';
    }
    const auto c = static_cast<uint8_t>(text.empty() ? 0 : text.front());
    // Digits, letters and these signs occur in numbers and dates, which are written without quotes.
    if (text.size() != 1 || c == 0 || c >= 0x80 || std::isalnum(c) != 0 ||
        text.find_first_of("\r\n.+-:") != std::string::npos) {
        options.refuse(name, phrase(R"(must be one sign such as "," ";" "|" or "\t" (a tab), and none of . + - :)"));
    }
    return text.front();
}

Encoding encodingOf(const Options& options) {
    std::optional<Encoding> encoding = Encoding::named(options.text("encoding"));
    if (!encoding) {
        options.refuse("encoding",
                       phrase(R"(is not known. Some that are: "utf-8", "utf-16le", "cp949", "windows-1252".)"));
    }
    return std::move(*encoding);
}

QRegularExpression patternOf(const Options& options, std::string_view name) {
    QRegularExpression pattern(QString::fromStdString(options.text(name)));
    if (!pattern.isValid()) {
        options.refuse(name, phrase("is not a valid regular expression: %1.", pattern.errorString().toStdString()));
    }
    return pattern;
}

std::vector<DateFormat> dateFormatsOf(const Options& options, std::string_view name) {
    std::vector<DateFormat> formats;
    for (const PlacedText& pattern : options.texts(name)) {
        try {
            if (const std::string_view flaw = formats.emplace_back(pattern.text).flaw(); !flaw.empty()) {
                options.refuse(name, flaw);
            }
        } catch (const std::invalid_argument& mistake) {
            options.refuse(name, mistake.what());
        }
    }
    return formats;
}

OptionSpec widthUnitOption() {
    return {.name = "widths_in",
            .help = "Whether widths count the bytes of `encoding`, or characters.",
            .byDefault = "bytes",
            .choices = {"bytes", "characters"},
            .look = {.label = "Widths count"}};
}

WidthUnit widthUnitOf(const Options& options) {
    return options.text("widths_in") == "bytes" ? WidthUnit::Bytes : WidthUnit::Characters;
}

std::vector<Suggestion> delimiterSuggestions() {
    return {{",", "Comma"}, {";", "Semicolon"}, {"\t", "Tab"}, {"|", "Vertical bar"}};
}

std::vector<Suggestion> encodingSuggestions() {
    return {{"utf-8", "Unicode (UTF-8)"},
            {"cp949", "Korean (CP949, EUC-KR)"},
            {"windows-1252", "Western European (Windows-1252)"},
            {"windows-1250", "Central European (Windows-1250)"},
            {"windows-1251", "Cyrillic (Windows-1251)"},
            {"windows-1253", "Greek (Windows-1253)"},
            {"windows-1254", "Turkish (Windows-1254)"},
            {"shift_jis", "Japanese (Shift JIS)"},
            {"gb18030", "Simplified Chinese (GB 18030)"},
            {"big5", "Traditional Chinese (Big5)"},
            {"utf-16le", "Unicode (UTF-16)"},
            {"ibm037", "Mainframe (EBCDIC 037)"}};
}

} // namespace batchdesk
