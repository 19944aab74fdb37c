#include "engine/readers/file/control.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/options/suggestion.h"
#include "engine/options/text_options.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

std::optional<QRegularExpression> linePattern(const Options& control, std::string_view key) {
    if (!control.has(key)) {
        return std::nullopt;
    }
    QRegularExpression pattern = patternOf(control, key);
    for (const QString& group : pattern.namedCaptureGroups()) {
        if (!group.isEmpty() && group != "date" && group != "count" && group != "total") {
            control.refuse(
                key, phrase("has a group named %1. Only date, count and total are checked.", group.toStdString()));
        }
    }
    return pattern;
}

size_t summedColumn(const Options& control, std::span<const ColumnSpec> columns) {
    const Schema schema = schemaOf(columns);
    const std::optional<size_t> column = findField(schema, control.text("sum"));
    if (!column) {
        control.refuse("sum", phrase("is not one of the reader's `columns`. %1",
                                     suggestion(control.text("sum"), fieldNames(schema))));
    }
    if (!schema[*column].type.isExactNumber()) {
        control.refuse("sum", phrase("must name an integer or decimal column, as only those add up exactly."));
    }
    return *column;
}

} // namespace

const OptionSpecs& Control::options() {
    static const OptionSpecs specs = {
        {.name = "header",
         .help = "A regular expression for the first line. Its groups named date, count and total are checked.",
         .look = {.label = "First line", .isCommon = true}},
        {.name = "trailer", .help = "The same for the last line.", .look = {.label = "Last line", .isCommon = true}},
        {.name = "sum",
         .help = "The column that total is the sum of.",
         .look = {.label = "Column to add up", .isCommon = true}},
        {.name = "counts_itself",
         .type = OptionType::Boolean,
         .help = "Whether count takes in the header and the trailer.",
         .byDefault = false,
         .look = {.label = "Count has these lines"}},
        {.name = "date_format",
         .type = OptionType::TextOrList,
         .help = "How date is written, as a column's `format` says.",
         .look = {.label = "Date format"}}};
    return specs;
}

std::optional<Control> Control::from(const Options& reader, std::span<const ColumnSpec> columns) {
    if (!reader.has("control")) {
        return std::nullopt;
    }
    const Options options = reader.inner(*reader.find("control"), Control::options(), "`control`");
    Control control{.header = linePattern(options, "header"),
                    .trailer = linePattern(options, "trailer"),
                    .sum = options.has("sum") ? std::optional(summedColumn(options, columns)) : std::nullopt,
                    .dateSpelling = {.dates = {.formats = dateFormatsOf(options, "date_format")}},
                    .countsItself = options.boolean("counts_itself")};
    if (!control.header && !control.trailer) {
        reader.refuse("control", phrase("needs a `header`, a `trailer` or both."));
    }
    if (control.gives("total") != control.sum.has_value()) {
        options.refuse("sum", control.sum
                                  ? phrase("has nothing to be checked against. Give `trailer` a group (?<total>…).")
                                  : phrase("is missing. Name the column that the group total is the sum of."));
    }
    return control;
}

bool Control::gives(const QString& figure) const {
    return (header && header->namedCaptureGroups().contains(figure)) ||
           (trailer && trailer->namedCaptureGroups().contains(figure));
}

void ControlCheck::takeHeader(const std::optional<std::string>& line) {
    take(phrase("header"), control_.header.value_or(QRegularExpression()), line);
}

void ControlCheck::takeTrailer(const std::optional<std::string>& line) {
    take(phrase("trailer"), control_.trailer.value_or(QRegularExpression()), line);
}

void ControlCheck::take(std::string_view role, const QRegularExpression& pattern,
                        const std::optional<std::string>& line) {
    const std::string text = line.value_or("");
    QRegularExpressionMatch match = pattern.match(QString::fromStdString(text));
    if (!match.hasMatch()) {
        // A spreadsheet fills the line up with separators, and a mainframe with spaces.
        match = pattern.match(QString::fromStdString(text.substr(0, text.find_last_not_of(" \t,;|") + 1)));
    }
    if (!line || !match.hasMatch()) {
        const bool isHeader = role == "header";
        throw Fault(concat(isHeader ? phrase("%1 has no header line.", file_)
                                    : phrase("%1 has no trailer line, so it may be cut short.", file_),
                           ' ',
                           line
                               ? phrase("`control` expects %1, and its %2 line is: %3", pattern.pattern().toStdString(),
                                        isHeader ? phrase("first") : phrase("last"), excerpt(text, 100))
                               : phrase("`control` expects %1.", pattern.pattern().toStdString())));
    }
    for (const QString& name : pattern.namedCaptureGroups()) {
        if (!name.isEmpty()) {
            figures_.push_back({.line = role, .name = name, .text = match.captured(name).trimmed().toStdString()});
        }
    }
}

void ControlCheck::checkDate(Date date) const {
    for (const Figure& figure : figures_) {
        if (figure.name != "date") {
            continue;
        }
        if (const Column stated = valueOf(figure, {.kind = TypeKind::Date}, control_.dateSpelling);
            stated.values<int64_t>().front() != dayNumber(date)) {
            throw Fault(
                phrase("The %1 of %2 says that it is for %3, but the business date is %4. Get that date's file.",
                       figure.line, file_, valueText(stated, 0), isoDate(date)));
        }
    }
}

void ControlCheck::add(const Batch& batch) {
    const auto skipped = std::ranges::count(batch.skips, false, &Skip::isFiltered);
    const auto records = static_cast<int64_t>(batch.recordCount());
    records_ += records;
    skipped_ += skipped;
    replaced_ += std::ssize(batch.replaced);
    unmatched_ += std::ssize(batch.skips) - skipped;
    dismissed_ += records - std::ssize(batch.skips) - std::ssize(batch.selection);
    if (control_.sum) {
        const Column& column = batch.columns[*control_.sum];
        for (const Row row : batch.selection) {
            sum_ += column.isNull(row) ? 0 : column.values<int64_t>()[row];
        }
    }
}

std::string ControlCheck::verify(std::span<const ColumnSpec> columns) const {
    std::vector<std::string> agreed;
    // The count comes first, as a record that is missing explains a wrong total.
    for (const Figure& figure : figures_) {
        if (figure.name == "count") {
            agreed.push_back(verifyCount(figure));
        }
    }
    for (const Figure& figure : figures_) {
        if (figure.name == "total" && control_.sum) {
            agreed.push_back(verifyTotal(figure, columns[*control_.sum]));
        }
    }
    return agreed.empty() ? phrase("The control lines are in order.")
                          : phrase("The control totals agree: %1.", joined(agreed));
}

std::string ControlCheck::verifyCount(const Figure& figure) const {
    const Column stated =
        valueOf(figure, {.kind = TypeKind::Integer}, {.numbers = {.trust = NumberStyle::Trust::Assumed}});
    const int64_t ownLines = (control_.header ? 1 : 0) + (control_.trailer ? 1 : 0);
    const int64_t lines = records_ + (control_.countsItself ? ownLines : 0);
    const int64_t count = stated.values<int64_t>().front();
    const int64_t leftOut = unmatched_ + dismissed_;
    // Some senders count the lines of every kind, and some only those that `match` keeps. A line that has been
    // dismissed may or may not have been a record to them.
    if (count != lines && count != lines - unmatched_ && count != lines - dismissed_ && count != lines - leftOut) {
        fail(figure, stated,
             concat(phrase("it has %1%2", counted(records_, "record"),
                           leftOut > 0 ? phrase(" (%1 filtered or dismissed)", leftOut) : ""),
                    count == records_ + ownLines
                        ? phrase(". If the count takes in the control lines, give `control` `counts_itself = true`")
                        : ""));
    }
    return counted(count, "record");
}

std::string ControlCheck::verifyTotal(const Figure& figure, const ColumnSpec& summed) const {
    const Type type{.kind = summed.field.type.kind, .scale = summed.field.type.scale, .wide = true};
    Column sum(type);
    sum.append(sum_);
    std::string actual = phrase("%1 adds up to %2", summed.field.name, valueText(sum, 0));
    if (const Column stated = valueOf(figure, type, summed.spelling); stated.values<Wide>().front() != sum_) {
        fail(figure, stated,
             concat(actual, skipped_ > 0 ? phrase(", without its %1", counted(skipped_, "skipped record")) : ""));
    }
    return actual;
}

Column ControlCheck::valueOf(const Figure& figure, Type type, const Spelling& spelling) const {
    Column value(type);
    value.reset(1);
    if (const ValueProblem problem = readValue(figure.text, spelling, value, 0); problem != ValueProblem::None) {
        throw Fault(phrase("In the %1 of %2, the %3 \"%4\" %5.", figure.line, file_, figure.name.toStdString(),
                           excerpt(figure.text),
                           type.isMoment() ? phrase("cannot be read. Give `control` a `date_format`")
                                           : describe(problem, type, spelling)));
    }
    return value;
}

void ControlCheck::fail(const Figure& figure, const Column& stated, std::string_view actual) const {
    std::string advice = skipped_ > 0 ? phrase("Fix the skipped lines, or get the file again from its sender.")
                                      : phrase("Get the file again from its sender.");
    if (skipped_ == 0 && replaced_ + dismissed_ > 0) {
        advice = phrase("Check the %1 that had a fix, or get the file again from its sender.",
                        counted(replaced_ + dismissed_, "line"));
    }
    throw Fault(phrase("The %1 of %2 gives a %3 of %4, but %5. %6", figure.line, file_, figure.name.toStdString(),
                       valueText(stated, 0), actual, advice));
}

} // namespace batchdesk
