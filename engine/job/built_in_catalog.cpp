#include "engine/job/job.h"
#include "engine/processors/kinds.h"
#include "engine/readers/csv/csv_reader.h"
#include "engine/readers/database_reader.h"
#include "engine/readers/demo_site_reader.h"
#include "engine/readers/fixed/fixed_reader.h"
#include "engine/readers/json/json_reader.h"
#include "engine/readers/list_reader.h"
#include "engine/readers/xml/xml_reader.h"
#include "engine/tasks/kinds.h"
#include "engine/writers/csv_writer.h"
#include "engine/writers/database/database_writer.h"
#include "engine/writers/fixed_writer.h"
#include "engine/writers/json_writer.h"
#include "engine/writers/keyvalue_writer.h"
#include "engine/writers/log_writer.h"
#include "engine/writers/xlsx_writer.h"

namespace batchdesk {

Catalog builtInCatalog() {
    return {.readers = {csvReaderKind(), fixedReaderKind(), jsonReaderKind(), xmlReaderKind(), databaseReaderKind(),
                        listReaderKind(), demoSiteReaderKind()},
            .processors = {filterKind(), dedupeKind(), validateKind(), deriveKind(), lookupKind(), httpProcessorKind()},
            .writers = {csvWriterKind(), fixedWriterKind(), jsonWriterKind(), jsonLinesWriterKind(), xlsxWriterKind(),
                        keyValueWriterKind(), databaseWriterKind(), logWriterKind()},
            .tasks = {sqlTaskKind(), commandTaskKind(), httpTaskKind(), copyTaskKind(), moveTaskKind(),
                      deleteTaskKind(), waitForFileTaskKind(), logTaskKind()}};
}

} // namespace batchdesk
