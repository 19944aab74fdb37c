#pragma once

#include "tests/support/scratch.h"

#include <QProcess>

namespace batchdesk::test {

/// batchdesk-cli, started in a workspace. The variable BATCHDESK_TEST_CLI can name an installed one.
class CliProcess : public QProcess {
public:
    CliProcess(const Scratch& scratch, const QString& arguments) {
        setWorkingDirectory(QString::fromStdString(toUtf8(scratch.root())));
        start(qEnvironmentVariable("BATCHDESK_TEST_CLI", BATCHDESK_CLI), splitCommand(arguments));
    }

    /// The exit code, or -1 if it crashed or hung.
    int finish() {
        const bool ended = state() == NotRunning || waitForFinished(60'000);
        output += readAllStandardOutput().toStdString();
        messages += readAllStandardError().toStdString();
        return ended && exitStatus() == NormalExit ? exitCode() : -1;
    }

    std::string output;
    std::string messages;
};

} // namespace batchdesk::test
