#include "engine/job/job.h"
#include "engine/readers/csv/csv_reader.h"
#include "engine/writers/csv_writer.h"
#include "engine/writers/keyvalue_writer.h"

namespace batchdesk {

Catalog builtInCatalog() {
    return {.readers = {csvReaderKind()},
            .processors = {},
            .writers = {csvWriterKind(), keyValueWriterKind()},
            .tasks = {}};
}

} // namespace batchdesk
