#include "engine/editing/file_head.h"

#include "engine/data/utf8.h"
#include "engine/readers/text/text_window.h"
#include "engine/toml/values.h"

namespace batchdesk {

std::optional<Encoding> encodingIn(const OptionValue& reader) {
    const std::string name = textOfEntry(reader, "encoding");
    return name.empty() ? std::nullopt : Encoding::named(name);
}

FileHead FileHead::read(const Path& root, const std::string& file, const OptionValue& reader) {
    constexpr size_t mostLines = 1000;
    InputFile input(root, file);
    const OpenedText opened = openText(input, encodingIn(reader));
    const std::string text = readText(*opened.text, 0, mostBytes);
    FileHead head{.encoding = opened.encoding};
    size_t begin = 0;
    while (begin < text.size() && head.lines.size() < mostLines) {
        size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
        if (end == mostBytes) {
            // The last line is cut short. It is of use only if it is the first, and then without half a character.
            if (begin == 0) {
                do {
                    --end;
                } while (end > 0 && continuesCharacter(text[end]));
                head.lines.push_back(text.substr(0, end));
            }
            break;
        }
        head.lines.push_back(text.substr(begin, end - begin));
        begin = end < text.size() ? afterLineEnd(text.data(), static_cast<uint32_t>(end)) : end;
    }
    head.isWhole = begin >= text.size() && text.size() < mostBytes;
    return head;
}

bool FileHead::isValidText() const {
    return std::ranges::all_of(lines, isValidUtf8);
}

bool FileHead::needsOtherEncoding() const {
    return !isValidText() &&
           std::ranges::none_of(lines, [](const std::string& line) { return line.find('\0') != std::string::npos; });
}

} // namespace batchdesk
