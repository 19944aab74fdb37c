#include "engine/system/child_process.h"

#include "engine/system/os.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QProcess>

namespace batchdesk {
namespace {

QProcessEnvironment environmentWithoutSecrets() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.startsWith(QLatin1String(secrets::variablePrefix.data(), secrets::variablePrefix.size()),
                            Qt::CaseInsensitive)) {
            environment.remove(name);
        }
    }
    return environment;
}

/// A name alone is looked for on the PATH.
QString programOf(const ChildCommand& command) {
    const Path program = toPath(command.words.front());
    return QString::fromStdString(toUtf8(program.has_parent_path() ? pathIn(command.folder, program) : program));
}

class Child {
public:
    Child(const ChildCommand& command, const std::function<void(const std::string&)>& hear)
        : command_(command), hear_(hear), family_(process_) {
        QStringList arguments;
        for (const std::string& word : std::span(command.words).subspan(1)) {
            arguments << QString::fromStdString(word);
        }
        process_.setWorkingDirectory(QString::fromStdString(toUtf8(command.folder)));
        process_.setProcessEnvironment(environmentWithoutSecrets());
        process_.setProcessChannelMode(QProcess::MergedChannels);
        if (!family_.start(programOf(command), arguments)) {
            fail(phrase("could not be started: %1", process_.errorString().toStdString()));
        }
        process_.write(QByteArray::fromStdString(command.input));
        process_.closeWriteChannel();
    }

    ~Child() {
        family_.end();
        process_.waitForFinished();
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void await(const StopFlag& stop) {
        for (const Stopwatch watch; process_.state() != QProcess::NotRunning;) {
            stop.throwIfRaised();
            if (watch.elapsed() > command_.timeout) {
                fail(phrase("was ended, as it took longer than its `timeout`"));
            }
            process_.waitForFinished(StopFlag::lookInterval.count());
            passOnLines();
        }
        if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) {
            // A shutdown reaches the child too.
            stop.throwIfRaised();
            fail(process_.exitStatus() == QProcess::NormalExit ? phrase("exited with code %1", process_.exitCode())
                                                               : phrase("crashed or was killed"));
        }
    }

private:
    void passOnLines() {
        constexpr qint64 longestLine = 1 << 16;
        while (process_.canReadLine() ||
               process_.bytesAvailable() > (process_.state() == QProcess::NotRunning ? 0 : longestLine)) {
            if (const QByteArray line = process_.readLine(longestLine).trimmed(); !line.isEmpty()) {
                lastLine_ = (command_.writesUtf8 ? QString::fromUtf8(line) : os::textOfChild(line)).toStdString();
                hear_(lastLine_);
            }
        }
    }

    [[noreturn]] void fail(std::string_view how) const {
        constexpr qsizetype shown = 300;
        const QString last = QString::fromStdString(secrets::conceal(lastLine_)).left(shown);
        throw Fault(phrase("The command %1 %2.%3", command_.words.front(), how,
                           last.isEmpty() ? "" : phrase(" Its last line was: %1", last.toStdString())));
    }

    const ChildCommand& command_;
    const std::function<void(const std::string&)>& hear_;
    QProcess process_;
    os::ProcessFamily family_;
    std::string lastLine_;
};

} // namespace

void runChild(const ChildCommand& command, const StopFlag& stop, const std::function<void(const std::string&)>& hear) {
    Child(command, hear).await(stop);
}

} // namespace batchdesk
