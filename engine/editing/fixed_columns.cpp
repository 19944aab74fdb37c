#include "engine/editing/fixed_columns.h"

#include "engine/data/utf8.h"
#include "engine/editing/column_proposal.h"
#include "engine/toml/values.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <map>

namespace batchdesk {
namespace {

size_t countIn(const OptionValue& table, std::string_view key) {
    uint32_t count = 0;
    return absl::SimpleAtoi(textOfEntry(table, key), &count) ? count : 0;
}

/// How many records have each sort of sign at one position.
struct Tally {
    size_t digits = 0;
    size_t zeros = 0;
    size_t letters = 0;
    size_t others = 0;

    void add(char sign) {
        const bool isLetter = static_cast<uint8_t>(sign) >= 0x80 || absl::ascii_isalpha(sign);
        zeros += sign == '0' ? 1 : 0;
        digits += isDigit(sign) ? 1 : 0;
        letters += isLetter ? 1 : 0;
        others += isDigit(sign) || isLetter || sign == ' ' ? 0 : 1;
    }
    [[nodiscard]] size_t filled() const { return digits + letters + others; }
    [[nodiscard]] bool isFilled() const { return filled() > 0; }
};

std::set<size_t> cutsShownBy(std::span<const Tally> tallies, size_t records) {
    std::set<size_t> cuts;
    size_t last = 0;
    for (size_t position = 1; position < tallies.size(); ++position) {
        const Tally& before = tallies[position - 1];
        const Tally& here = tallies[position];
        const bool followsGap =
            !before.isFilled() && here.isFilled() && (here.letters == 0 || here.filled() * 2 > records);
        const bool followsNumber = before.digits == records && here.letters == records && position - last > 1;
        if (!(followsGap || followsNumber) ||
            std::ranges::none_of(tallies.subspan(last, position - last), &Tally::isFilled)) {
            continue;
        }
        // A number stands to the right, and a longer one would lose its first digits to the text before it unnoticed.
        constexpr size_t fewRecords = 20;
        const bool mayGrow = here.letters == 0 && here.zeros == 0 && (here.filled() < records || records < fewRecords);
        const size_t least = std::max(last + 2, position - std::min<size_t>(position, mayGrow ? 3 : 0));
        for (last = position; last > least && !tallies[last - 2].isFilled() && !tallies[last - 1].isFilled();) {
            --last;
        }
        cuts.insert(last);
    }
    return cuts;
}

} // namespace

FixedLines::FixedLines(const FileHead& head, const OptionValue& reader)
    : ruler_(textOfEntry(reader, "widths_in") == "characters" ? WidthUnit::Characters : WidthUnit::Bytes,
             head.encoding) {
    const size_t top = std::min(countIn(reader, "skip_top"), head.lines.size());
    const size_t bottom = head.isWhole ? std::min(countIn(reader, "skip_bottom"), head.lines.size() - top) : 0;
    records_.assign(head.lines.begin() + static_cast<ptrdiff_t>(top),
                    head.lines.end() - static_cast<ptrdiff_t>(bottom));
    std::erase_if(records_, [](const std::string& line) { return withoutSpace(line).empty(); });
    all_ = records_;
    std::map<size_t, size_t> widths;
    for (const std::string& line : records_) {
        ++widths[ruler_.widthOf(line)];
    }
    if (widths.empty()) {
        return;
    }
    const auto usual =
        std::ranges::max_element(widths, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
    evenness_ = static_cast<double>(usual->second) / static_cast<double>(records_.size());
    if (textOfEntry(reader, "short_lines") == "pad") {
        width_ = widths.rbegin()->first;
    } else {
        width_ = usual->first;
        std::erase_if(records_, [this](const std::string& line) { return ruler_.widthOf(line) != width_; });
    }
}

std::vector<std::pair<size_t, std::string>> FixedLines::charactersOf(const std::string& line) {
    std::vector<std::pair<size_t, std::string>> characters;
    size_t position = 0;
    for (size_t begin = 0, end = 0; begin < line.size(); begin = end) {
        for (end = begin + 1; end < line.size() && continuesCharacter(line[end]);) {
            ++end;
        }
        end = isValidUtf8(line.substr(begin, end - begin)) ? end : begin + 1;
        characters.emplace_back(position, line.substr(begin, end - begin));
        position += ruler_.widthOf(characters.back().second);
    }
    return characters;
}

std::set<size_t> FixedLines::cutsOf(std::span<const OptionValue> columns) {
    std::set<size_t> cuts;
    size_t end = 0;
    for (const OptionValue& column : columns) {
        cuts.insert(end += countIn(column, "width"));
    }
    cuts.erase(0);
    return cuts;
}

std::set<size_t> FixedLines::likelyCuts() {
    constexpr size_t mostLookedAt = 300;
    const std::span<const std::string> lines = std::span(records_).first(std::min(records_.size(), mostLookedAt));
    std::vector<Tally> tallies(width_);
    for (const std::string& line : lines) {
        const auto characters = charactersOf(line);
        for (size_t index = 0; index < characters.size(); ++index) {
            const char sign = characters[index].second.front();
            const size_t end =
                std::min(index + 1 < characters.size() ? characters[index + 1].first : ruler_.widthOf(line), width_);
            for (size_t position = characters[index].first; position < end; ++position) {
                tallies[position].add(sign);
            }
        }
    }
    return cutsShownBy(tallies, lines.size());
}

std::vector<OptionValue> FixedLines::columnsAt(std::set<size_t> cuts, std::span<const OptionValue> present,
                                               std::optional<Date> date) {
    if (cuts.empty() || *cuts.rbegin() < width_) {
        cuts.insert(std::max<size_t>(width_, 1));
    }
    std::map<size_t, const OptionValue*> byStart;
    std::set<std::string> names;
    size_t start = 0;
    for (const OptionValue& column : present) {
        byStart[start] = &column;
        names.insert(textOfEntry(column, "name"));
        start += countIn(column, "width");
    }
    std::vector<std::string_view> rests(records_.begin(), records_.end());
    std::vector<ColumnSample> samples;
    std::vector<const OptionValue*> kept;
    start = 0;
    for (const size_t cut : cuts) {
        const size_t width = cut - start;
        const OptionValue* old = byStart[std::exchange(start, cut)];
        std::string name = old != nullptr ? textOfEntry(*old, "name") : "";
        for (size_t position = samples.size(); name.empty(); ++position) {
            name = names.insert(placeholderName(position)).second ? placeholderName(position) : "";
        }
        kept.push_back(old != nullptr && countIn(*old, "width") == width ? old : nullptr);
        samples.push_back(
            {.column = tableValue({{"name", textValue(name)}, {"width", integerValue(static_cast<int64_t>(width))}})});
        for (std::string_view& rest : rests) {
            const size_t bytes = ruler_.cut(rest, width).bytes;
            samples.back().cells.emplace_back(rest.substr(0, bytes));
            rest.remove_prefix(bytes);
        }
    }
    std::vector<OptionValue> columns = proposeTypes(std::move(samples), LikelyMark::Either, date);
    for (size_t index = 0; index < columns.size(); ++index) {
        columns[index] = kept[index] != nullptr ? *kept[index] : columns[index];
    }
    return columns;
}

} // namespace batchdesk
