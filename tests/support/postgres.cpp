#include "tests/support/postgres.h"

#include "engine/database/postgres_connection.h"
#include "engine/system/concat.h"

#include <QCoreApplication>
#include <QFile>
#include <QTcpServer>

#ifndef Q_OS_WIN
#include <pwd.h>
#include <unistd.h>

#include <csignal>
#endif

namespace batchdesk::test {
namespace {

void execute(const std::string& url, const std::string& sql) {
    const StopFlag never;
    database::connectToPostgres(url, Postgres::password, url, {.statement = Seconds(60), .stop = never})
        ->execute(sql, {});
}

} // namespace

#ifdef Q_OS_WIN

Postgres::Postgres() : port_(qEnvironmentVariableIntValue("BATCHDESK_TEST_POSTGRES")) {
    execute(urlOf("postgres"), "SELECT 1");
}

Postgres::~Postgres() = default;

#else

namespace {

/// PostgreSQL refuses to run as root.
void start(QProcess& process, const QString& program, const QStringList& arguments, const QString& folder) {
    if (const passwd* nobody = ::geteuid() == 0 ? ::getpwnam("nobody") : nullptr) {
        std::ignore = ::chown(QFile::encodeName(folder).constData(), nobody->pw_uid, nobody->pw_gid);
        process.setChildProcessModifier([user = nobody->pw_uid, group = nobody->pw_gid] {
            if (::setgid(group) != 0 || ::setuid(user) != 0) {
                ::_exit(1);
            }
        });
    }
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(folder + "/log", QIODevice::Append);
    process.start(BATCHDESK_POSTGRES "/" + program, arguments);
}

} // namespace

Postgres::Postgres() {
    if (QFile file(folder_.filePath("password")); file.open(QFile::WriteOnly)) {
        file.write(password);
        file.setPermissions(QFile::ReadOwner | QFile::ReadOther);
    }
    QProcess init;
    start(init, "initdb",
          {"-D", "data", "-U", "desk", "-E", "UTF8", "--locale=C", "--no-sync", "--auth=password", "--pwfile=password"},
          folder_.path());
    init.waitForFinished(120'000);
    if (QTcpServer probe; probe.listen(QHostAddress::LocalHost)) {
        port_ = probe.serverPort();
    }
    start(server_, "postgres", {"-D", "data", "-h", "127.0.0.1", "-p", QString::number(port_), "-k", "", "-F"},
          folder_.path());
    for (const Stopwatch watch;
         watch.elapsed() < Seconds(60) && !server_.waitForFinished(50) && server_.state() == QProcess::Running;) {
        try {
            execute(urlOf("postgres"), "SELECT 1");
            return;
        } catch (const Fault&) { // NOLINT(bugprone-empty-catch): it is still starting.
        }
    }
    QFile log(folder_.filePath("log"));
    throw Fault(concat("PostgreSQL did not start. ", log.open(QFile::ReadOnly) ? log.readAll().toStdString() : ""));
}

Postgres::~Postgres() {
    if (server_.processId() > 0) {
        ::kill(static_cast<pid_t>(server_.processId()), SIGQUIT);
        server_.waitForFinished();
    }
}

#endif

std::string Postgres::newDatabase() {
    const std::string name = concat("shop", QCoreApplication::applicationPid(), '_', ++databases_);
    execute(urlOf("postgres"), concat("CREATE DATABASE ", name));
    return urlOf(name);
}

std::string Postgres::urlOf(const std::string& database) const {
    return concat("postgresql://desk@127.0.0.1:", port_, '/', database);
}

} // namespace batchdesk::test
