#pragma once

namespace batchdesk {

/// What batchdesk-cli calls for a PDF: `batchdesk --pdf FILE --job=NAME` and `--run=N` or `--from=DATE --to=DATE`, in
/// the workspace's folder. It opens no window, and returns the exit code.
int drawPdf(int argc, char** argv);

} // namespace batchdesk
