#include "engine/readers/xml/xml_reader.h"

#include "engine/readers/file/file_kind.h"
#include "engine/readers/xml/xml_layout.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

ReaderPlan plan(const Options& options) {
    const std::string record = options.text("record");
    if (record.empty() || record.ends_with(':') || record.find_first_of("<>/ ") != std::string::npos) {
        options.refuse("record", phrase("must be just the name of an element, such as \"order\"."));
    }
    return planFileReader(options, ColumnSpec::FoundBy::Name,
                          [record](const FileOpening& opening) { return layOutXml(opening, record); });
}

} // namespace

Kind<ReaderPlan> xmlReaderKind() {
    return {.name = "xml",
            .title = "XML file",
            .help = "Reads the elements of one name from an XML document.",
            .options = fileReaderOptions(
                FileShape::Document,
                "The child elements and attributes to read. Without it, all that the first records have, as text.",
                {{.name = "record",
                  .help = "The name of the element that is one record.",
                  .required = true,
                  .look = {.label = "Record element"}}}),
            .plan = plan};
}

} // namespace batchdesk
