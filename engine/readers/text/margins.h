#pragma once

// The lines above and below a file's records.

#include "engine/readers/text/text_source.h"

#include <mutex>
#include <string>
#include <vector>

namespace batchdesk {

/// Whether it has nothing but space and separators, as a spreadsheet's empty row has.
bool isBlankLine(std::string_view line);

/// Takes lines from the start of a text. Throws Fault past 16 MiB.
class TopMargin {
public:
    /// Both outlive it.
    TopMargin(TextSource& text, const std::string& file) : text_(text), file_(file) {}

    /// Nothing at the end of the text.
    std::optional<std::string> takeLine();
    /// Of the next line.
    [[nodiscard]] TextPlace place() const { return place_; }

private:
    TextSource& text_;
    const std::string& file_;
    TextPlace place_;
};

/// A text that ends before its last few lines that are not blank, and before the Ctrl-Z that old systems end it with.
class TextAboveMargin final : public TextSource {
public:
    TextAboveMargin(std::unique_ptr<TextSource> whole, size_t lines, std::string file);

    size_t read(uint64_t offset, std::span<char> into) override;
    std::optional<uint64_t> sizeUpTo(uint64_t most) override;
    uint64_t release(uint64_t offset) override { return whole_->release(offset); }

    /// From the top down; fewer if the text has fewer. Once the text has been read to its end.
    [[nodiscard]] const std::vector<std::string>& margin() const { return margin_; }

private:
    uint64_t findCut(uint64_t size);

    std::unique_ptr<TextSource> whole_;
    size_t lines_;
    std::string file_;
    /// Nothing this near the end is given out before the cut is known, which is how a stream can have one.
    uint64_t reach_;
    std::mutex mutex_;
    std::optional<uint64_t> cut_;
    std::vector<std::string> margin_;
};

} // namespace batchdesk
