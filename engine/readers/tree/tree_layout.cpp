#include "engine/readers/tree/tree_layout.h"

#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <absl/container/flat_hash_set.h>

namespace batchdesk {
namespace {

using Kind = DocumentFrame::Kind;
using Outcome = SplitResult::Outcome;

class TreeParser final : public CellParser {
public:
    TreeParser(const TreeLayout& layout, FieldSet used)
        : CellParser(layout, std::move(used)), layout_(layout), syntax_(layout.makeSyntax()), values_(layout.columns) {
        values_.keepsOthers = layout.wantsEveryValue;
    }

    /// Shows `observe` each well-formed record, in place of making a row of it.
    void onlyObserve(std::function<void(const NamedValues&, size_t bytes)> observe) {
        observe_ = std::move(observe);
        values_.keepsOthers = true;
    }

private:
    struct Framed {
        Origin origin;
        std::string_view flaw;
    };

    SplitResult split(TextWindow& window, Stretch stretch, Batch& batch) override {
        const SplitResult result = findFrames(window, stretch);
        batch.origins.clear();
        batch.text = window.view();
        if (result.isComplete()) {
            const bool isValid = isValidUtf8(batch.text.substr(stretch.start, result.end - stretch.start));
            for (const Framed& framed : frames_) {
                if (std::optional<SkipReason> reason = addRecord(batch, framed, isValid)) {
                    skipMalformed(batch, framed.origin, std::move(*reason));
                }
            }
        }
        return result;
    }

    /// All of them first, as lengthening the window moves the text.
    SplitResult findFrames(TextWindow& window, Stretch stretch) {
        frames_.clear();
        SplitResult result{.end = stretch.start};
        for (size_t at = stretch.start;;) {
            const DocumentFrame frame = layout_.frame({.text = window.view(),
                                                       .stop = stretch.stop,
                                                       .reachesEnd = window.reachesEnd(),
                                                       .endsMidLine = window.endsMidLine(),
                                                       .standsAlone = stretch.standsAlone},
                                                      at);
            const size_t length =
                frame.kind == Kind::NeedsMore ? window.size() - at : std::max(frame.end, frame.begin) - frame.begin;
            // Framing looks a little way past a record.
            const bool isTooLong = length > longestRecord + (frame.kind == Kind::NeedsMore ? size_t{128} * 1024 : 0);
            if (frame.kind == Kind::NeedsMore && !isTooLong) {
                if (window.size() >= stretch.largestWindow) {
                    return {.outcome = Outcome::WindowTooSmall};
                }
                window.extend();
                continue;
            }
            result.lines += countLineEnds(window.view().substr(result.end, frame.begin - result.end));
            result.end = static_cast<uint32_t>(frame.begin);
            if (isTooLong || (frame.kind != Kind::Record && frame.kind != Kind::Malformed)) {
                result.isLast = frame.kind == Kind::Last;
                result.outcome = isTooLong ? Outcome::RecordTooLong : outcomeOf(frame.kind);
                return result;
            }
            frames_.push_back(
                {.origin = {.begin = result.end, .end = static_cast<uint32_t>(frame.end), .line = result.lines},
                 .flaw = frame.flaw});
            at = frame.end;
        }
    }

    static Outcome outcomeOf(Kind kind) {
        if (kind == Kind::TooDeep) {
            return Outcome::TooDeep;
        }
        return kind == Kind::CutShort ? Outcome::CutShort : Outcome::Complete;
    }

    std::optional<SkipReason> addRecord(Batch& batch, const Framed& framed, bool isKnownValid) {
        const std::string_view record = batch.raw(framed.origin);
        if (!isKnownValid && !isValidUtf8(record)) {
            return invalidTextReason();
        }
        values_.clear();
        if (std::optional<std::string> flaw =
                framed.flaw.empty() ? syntax_->read(record, values_, batch.arena) : std::string(framed.flaw)) {
            return SkipReason{.cause = SkipCause::Malformed, .text = std::move(*flaw)};
        }
        if (observe_) {
            observe_(values_, record.size());
            batch.origins.push_back(framed.origin);
            return std::nullopt;
        }
        if (const std::optional<size_t> column = values_.repeated()) {
            const std::string& name = layout_.columns[*column].field.name;
            return SkipReason{
                .cause = SkipCause::Malformed,
                .column = name,
                .text = phrase("The record has %1 more than once, so there is no telling which is meant.", name)};
        }
        if (!values_.others().empty()) {
            return SkipReason{.cause = SkipCause::Malformed,
                              .text = phrase("The record has \"%1\", which the first records have not, so it would be "
                                             "lost. List the `columns` to read.",
                                             excerpt(values_.others().front()))};
        }
        std::ranges::transform(values_.values(), addRow(batch, framed.origin).begin(), &NamedValues::Value::cell);
        return std::nullopt;
    }

    const TreeLayout& layout_;
    std::unique_ptr<TreeSyntax> syntax_;
    NamedValues values_;
    std::vector<Framed> frames_;
    std::function<void(const NamedValues&, size_t)> observe_;
};

class TreeForm final : public TextForm {
public:
    explicit TreeForm(const TreeLayout& layout)
        : TextForm(layout), layout_(layout), syntax_(layout.makeSyntax()), values_(layout.columns) {}

    /// A malformed record has none, and can be edited only as a whole.
    std::vector<RecordField> fields(std::string_view text) override {
        TextArena arena;
        std::vector<RecordField> fields;
        window_.assign(text);
        values_.clear();
        const FrameView view{.text = window_.view(), .stop = window_.size(), .reachesEnd = true, .standsAlone = true};
        if (layout_.frame(view, 0).kind != Kind::Record || !isValidUtf8(text) ||
            syntax_->read(window_.view().substr(0, text.size()), values_, arena)) {
            return fields;
        }
        for (size_t column = 0; column < layout_.columns.size(); ++column) {
            const NamedValues::Value& value = values_.values()[column];
            const bool isAbsent = value.match == NamedValues::Value::Match::Absent;
            fields.push_back({.name = layout_.columns[column].field.name,
                              .value = std::string(value.cell.text),
                              .begin = isAbsent ? text.size() : value.begin,
                              .end = isAbsent ? text.size() : value.end,
                              .isAbsent = isAbsent});
        }
        return fields;
    }

    std::string withField(std::string_view text, size_t field, std::string_view value) override {
        const std::vector<RecordField> present = fields(text);
        return field < present.size() ? layout_.withValue(text, present[field], layout_.columns[field], value)
                                      : std::string(text);
    }

private:
    const TreeLayout& layout_;
    std::unique_ptr<TreeSyntax> syntax_;
    NamedValues values_;
    TextWindow window_;
};

/// What the first records have.
struct Survey {
    size_t records = 0;
    /// In bytes.
    size_t shortest = longestRecord;
    bool hasMalformed = false;
    FieldSet isFound;
    /// In the order in which they first come.
    std::vector<std::string> others{};
};

Survey survey(const TreeLayout& layout, const FileOpening& opening) {
    Survey found{.isFound = FieldSet(layout.columns.size())};
    absl::flat_hash_set<std::string> seen;
    TreeParser parser(layout, {});
    parser.onlyObserve([&](const NamedValues& values, size_t bytes) {
        if (found.records == sampledRecords) {
            return;
        }
        ++found.records;
        found.shortest = std::min(found.shortest, bytes);
        for (size_t column = 0; column < layout.columns.size(); ++column) {
            found.isFound[column] =
                found.isFound[column] || values.values()[column].match != NamedValues::Value::Match::Absent;
        }
        std::ranges::copy_if(values.others(), std::back_inserter(found.others), [&](const std::string& name) {
            return seen.size() <= mostColumns && seen.insert(name).second;
        });
    });
    layout.sample(opening, parser,
                  [&](Batch& batch, std::span<const Row>) { found.hasMalformed |= !batch.skips.empty(); });
    return found;
}

} // namespace

TreeLayout::TreeLayout(const FileOpening& opening) : Layout(opening), wantsEveryValue(!opening.columnsAreDeclared) {
    sharesLines = true;
    watchesForTotal = false;
}

std::unique_ptr<BlockParser> TreeLayout::makeParser(FieldSet used) const {
    return std::make_unique<TreeParser>(*this, std::move(used));
}

std::unique_ptr<RecordForm> TreeLayout::makeForm() const {
    return std::make_unique<TreeForm>(*this);
}

bool TreeLayout::settleColumns(const FileOpening& opening, std::string_view advice) {
    const Survey found = survey(*this, opening);
    if (found.others.size() > mostColumns) {
        throw Fault(phrase("The first records of %1 are over the limit of 10,000 columns.", opening.file));
    }
    for (size_t index = 0; index < columns.size() && found.records > 0 && opening.columnsAreDeclared; ++index) {
        ColumnSpec& column = columns[index];
        if (!found.isFound[index] && !column.mayBeAbsent && !column.isSaidOptional) {
            throw Fault(phrase(
                "None of the first records of %1 has %2.%3 If the column has another name there, give it `from`, and "
                "if some files lack it, `if_absent = \"null\"`. %4",
                opening.file, column.quotedNames(),
                found.others.empty() ? "" : phrase(" They have: %1.", excerpt(joined(found.others), 200)), advice));
        }
        // It may still come in a later record.
        column.required &= found.isFound[index] || !column.mayBeAbsent;
    }
    if (columns.empty()) {
        for (const std::string& name : found.others) {
            ColumnSpec& column = columns.emplace_back();
            column.field.name = name.empty() ? concat("column_", columns.size()) : name;
            column.from.push_back(name);
        }
        isAbsent.resize(columns.size());
    } else if (!found.others.empty() && opening.columnsAreDeclared) {
        passedOver.push_back(describeIgnored(found.others));
    }
    // A record takes a cell for each column, however few of them it has.
    constexpr size_t mostCellsInBlock = size_t{1} << 18;
    largestBlock = std::max<size_t>(mostCellsInBlock * found.shortest / (columns.size() + 1), 64);
    settleConventions(opening, LikelyMark::Point);
    return found.records > 0 || found.hasMalformed;
}

} // namespace batchdesk
