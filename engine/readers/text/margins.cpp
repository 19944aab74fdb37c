#include "engine/readers/text/margins.h"

#include "engine/pipeline/batch.h"
#include "engine/readers/text/text_window.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {

bool isBlankLine(std::string_view line) {
    return line.find_first_not_of(" \t,;|") == std::string_view::npos;
}

std::optional<std::string> TopMargin::takeLine() {
    for (size_t size = 1024;; size *= 4) {
        const size_t room = longestRecord - std::min<uint64_t>(place_.offset, longestRecord);
        std::string text = readText(text_, place_.offset, std::min(size, room) + 2);
        const auto end = static_cast<uint32_t>(std::ranges::find_if(text, isLineEnd) - text.begin());
        if (text.empty()) {
            return std::nullopt;
        }
        if (end <= std::min(size, room) && room > 0) {
            place_.offset += end < text.size() ? afterLineEnd(text.c_str(), end) : end;
            ++place_.line;
            return text.substr(0, end);
        }
        if (size >= room) {
            throw Fault(phrase("The lines above the records of %1 are over the limit of 16 MiB.", file_));
        }
    }
}

TextAboveMargin::TextAboveMargin(std::unique_ptr<TextSource> whole, size_t lines, std::string file)
    : whole_(std::move(whole)), lines_(lines), file_(std::move(file)), reach_(lines == 0 ? 8 : uint64_t{1} << 20) {}

size_t TextAboveMargin::read(uint64_t offset, std::span<char> into) {
    const uint64_t end = sizeUpTo(offset + into.size()).value_or(offset + into.size());
    return whole_->read(offset, into.first(std::max(end, offset) - offset));
}

std::optional<uint64_t> TextAboveMargin::sizeUpTo(uint64_t most) {
    const std::optional<uint64_t> size = whole_->sizeUpTo(most + reach_);
    if (!size) {
        return std::nullopt;
    }
    const std::scoped_lock lock(mutex_);
    if (!cut_) {
        cut_ = findCut(*size);
    }
    return *cut_ <= most ? cut_ : std::nullopt;
}

uint64_t TextAboveMargin::findCut(uint64_t size) {
    const uint64_t from = size - std::min(size, reach_);
    const std::string tail = readText(*whole_, from, size - from);
    std::string_view rest = tail;
    if (const size_t last = rest.find_last_not_of("\r\n"); last != std::string_view::npos && rest[last] == '\x1A') {
        rest = rest.substr(0, last);
    }
    margin_.clear();
    while (margin_.size() < lines_ && (!rest.empty() || from > 0)) {
        rest = rest.substr(0, rest.find_last_not_of("\r\n") + 1);
        const size_t start = rest.find_last_of("\r\n") + 1;
        if (start == 0 && from > 0) {
            throw Fault(phrase("The lines below the records of %1 are over the limit of 1 MiB.", file_));
        }
        if (!isBlankLine(rest.substr(start))) {
            margin_.emplace_back(rest.substr(start));
        }
        rest = rest.substr(0, start);
    }
    std::ranges::reverse(margin_);
    return from + rest.size();
}

} // namespace batchdesk
