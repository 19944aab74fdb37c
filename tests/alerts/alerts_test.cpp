#include "tests/support/checks.h"
#include "tests/support/cli_process.h"
#include "tests/support/listening_post.h"
#include "tests/support/mail_server.h"

#include <QJsonArray>

using namespace batchdesk;
using namespace batchdesk::test;

namespace {

using Tls = SmtpServer::Tls;

void setHooks(const Scratch& scratch, std::initializer_list<const char*> events, const std::string& keys,
              const char* job = "daily") {
    std::string text = dailyJob;
    for (const char* event : events) {
        text += concat("[[on]]\nevent = '", event, "'\n", keys, '\n');
    }
    scratch.put(concat("jobs/", job, ".toml"), text);
}

void setServer(const Scratch& scratch, const SmtpServer& server, const std::string& more) {
    scratch.put("settings.toml",
                concat("[mail]\nserver = 'localhost'\nport = ", server.port(),
                       "\nfrom = 'desk@example.com'\nuser = 'kim'\npassword = '{secret:smtp}'\n", more));
}

std::string trusting(const SmtpServer& server) {
    return concat("ca_file = '", server.certificate(), "'\n");
}

} // namespace

class AlertsTest : public QObject {
    Q_OBJECT

private slots:
    static void init() { qputenv("BATCHDESK_SECRET_SMTP", "s3cr3t"); }

    static void aWebhookGetsTheRunOnceForEachChange() {
        const Scratch scratch;
        ListeningPost post;
        setHooks(scratch, {"missing", "done_with_skips"}, concat("webhook = '", post.url(), '\''));
        scratch.run({.dryRun = true});
        scratch.run();
        scratch.run();
        COMPARE_TEXT(post.takeSubjects(), "daily 2024-03-15: file missing");
        scratch.put(dailyInput, fiveOrders);
        const Run run = scratch.run();
        scratch.run({.force = true});
        const std::vector<QJsonObject> bodies = post.take();
        QCOMPARE(bodies.size(), 1U);
        QCOMPARE(bodies[0]["event"], "done_with_skips");
        QCOMPARE(bodies[0]["run_id"].toInteger(), run.id.value_or(0));
        QCOMPARE(bodies[0]["skipped"], 2);
    }

    static void aBackfillMakesOneDigest() {
        const Scratch scratch;
        ListeningPost post;
        setHooks(scratch, {"missing", "done"}, concat("webhook = '", post.url(), '\''));
        scratch.put("settings.toml", concat("[alerts]\nwebhook = '", post.url(), '\''));
        scratch.put(dailyInput, "a,b,1\n");
        QCOMPARE(CliProcess(scratch, "--job=daily --from=20240201 --to=20240331").finish(), 1);
        const std::vector<QJsonObject> bodies = post.take();
        QCOMPARE(bodies.size(), 1U);
        QCOMPARE(bodies[0]["runs"].toArray().size(), 60);
        const std::string text = bodies[0]["text"].toString().toStdString();
        VERIFY_HOLDS(text, "daily 2024-02-01 to 2024-03-31: 59 file missing, 1 done\n2024-02-01 file missing");
        VERIFY_HOLDS(text, "And 30 more.");
    }

    static void chatServicesGetTextAsText() {
        const Scratch scratch;
        ListeningPost post;
        scratch.put("jobs/daily.toml",
                    concat("[[step]]\nname = 's'\nread = { type = 'csv', path = '<!channel>&[a](b).csv' }\n",
                           "[[on]]\nevent = 'missing'\nformat = 'slack'\nwebhook = '", post.url(), "'\n",
                           "[[on]]\nevent = 'after_job'\nformat = 'teams'\nwebhook = '", post.url(), "'\n"));
        scratch.run();
        const std::vector<QJsonObject> bodies = post.take();
        QCOMPARE(bodies.size(), 2U);
        const QJsonValue attachment = bodies[0]["attachments"][0];
        QCOMPARE(attachment["contentType"], "application/vnd.microsoft.card.adaptive");
        const QJsonValue text = attachment["content"]["body"][1]["inlines"][0];
        QCOMPARE(text["type"], "TextRun");
        QVERIFY(text["text"].toString().startsWith("<!channel>&[a](b).csv"));
        VERIFY_HOLDS(bodies[1]["text"].toString().toStdString(), "&lt;!channel&gt;&amp;[a](b).csv");
        QCOMPARE(bodies[1]["mrkdwn"], false);
    }

    static void aFailureIsRecordedAndChangesNothing() {
        const Scratch scratch;
        ListeningPost post;
        post.status = 500;
        setHooks(scratch, {"done"}, concat("webhook = '", post.url(), '\''));
        scratch.put(dailyInput, "a,b,1\n");
        const Run run = scratch.run();
        QCOMPARE(run.status, RunStatus::Success);
        COMPARE_TEXT(run.message, "An alert was not sent. The webhook answered with HTTP 500.");
        COMPARE_TEXT(Workspace(scratch.root()).runs({}).at(0).message, run.message);
        scratch.run();
        QCOMPARE(post.visits, 1);
        QCOMPARE(scratch.read(".batchdesk/history.db").find("s3cr3t"), std::string::npos);
    }

    static void mailGoesOverTls() {
        if (!SmtpServer::canEncrypt) {
            QSKIP("The mail server of the tests has no TLS here.");
        }
        for (const Tls tls : {Tls::Offered, Tls::FromTheStart}) {
            const Scratch scratch;
            SmtpServer server(tls);
            setServer(scratch, server, trusting(server) + (tls == Tls::FromTheStart ? "security = 'tls'" : ""));
            setHooks(scratch, {"missing"}, "email = ['a@example.com', 'b@example.com; c@example.com']", "주문");
            CliProcess cli(scratch, "--job=주문 --date=20240315");
            QCOMPARE(cli.finish(), 1);
            const std::vector<SmtpServer::Mail> mails = server.take();
            QVERIFY2(mails.size() == 3 && mails[0].wasEncrypted && mails[0].wasLoggedIn, cli.messages.c_str());
            QStringList recipients = mails[0].recipients + mails[1].recipients + mails[2].recipients;
            recipients.sort();
            QCOMPARE(recipients.join(""), "<a@example.com><b@example.com><c@example.com>");
            QByteArray subject;
            for (const auto& word : QRegularExpression(R"(=\?UTF-8\?B\?(.*?)\?=)").globalMatch(mails[0].text)) {
                subject += QByteArray::fromBase64(word.captured(1).toLatin1());
            }
            QCOMPARE(subject, "[Batchdesk] 주문 2024-03-15: file missing");
            VERIFY_HOLDS(mails[0].text.toStdString(), "input/orders_20240315.csv is not there.");
        }
    }

    static void nothingIsSentWhereTlsCannotBeHad() {
        if (!SmtpServer::canEncrypt) {
            QSKIP("The mail server of the tests has no TLS here.");
        }
        for (const Tls tls : {Tls::Offered, Tls::NotOffered}) {
            const Scratch scratch;
            SmtpServer server(tls);
            setServer(scratch, server, "");
            setHooks(scratch, {"missing"}, "email = 'a@example.com'");
            VERIFY_HOLDS(scratch.run().message, tls == Tls::Offered ? "is not trusted" : "does not offer STARTTLS");
            QVERIFY(server.take().empty() && !server.heardPasswordInTheClear());
        }
    }

    static void oneBadAddressDoesNotSilenceTheOthers() {
        if (!SmtpServer::canEncrypt) {
            QSKIP("The mail server of the tests has no TLS here.");
        }
        const Scratch scratch;
        SmtpServer server(Tls::Offered);
        setServer(scratch, server, trusting(server));
        setHooks(scratch, {"missing"}, "email = ['gone@example.com', 'a@example.com']");
        VERIFY_HOLDS(scratch.run().message,
                     "The mail to gone@example.com was not sent: the server refused it with 550");
        QCOMPARE(server.take().at(0).recipients, QStringList{"<a@example.com>"});
    }

    static void aTestSaysWhatWentWrongAndKeepsThePasswordToItself() {
        if (!SmtpServer::canEncrypt) {
            QSKIP("The mail server of the tests has no TLS here.");
        }
        const Scratch scratch;
        SmtpServer server(Tls::Offered);
        setServer(scratch, server, trusting(server) + "[alerts]\nemail = 'a@example.com'");
        QCOMPARE(CliProcess(scratch, "test-alerts").finish(), 0);
        VERIFY_HOLDS(server.take().at(0).text.toStdString(), "Subject: [Batchdesk] A test");
        qputenv("BATCHDESK_SECRET_SMTP", "wrong");
        CliProcess cli(scratch, "test-alerts");
        QCOMPARE(cli.finish(), 5);
        COMPARE_TEXT(cli.output, "a@example.com: The mail to a@example.com was not sent: the server does not accept "
                                 "the user and the password.\n");
    }

    static void aMistakeThatQuotesAPasswordIsNotKept() {
        const Scratch scratch;
        setHooks(scratch, {"missing", "after_job"}, "email = 'a@example.com'");
        scratch.put("settings.toml", "[mail]\npassword = hunter2secret");
        const Run run = scratch.run();
        VERIFY_HOLDS(run.message, "settings.toml has a mistake on line 2");
        QCOMPARE((run.message + scratch.read(".batchdesk/history.db")).find("hunter2"), std::string::npos);
    }

    static void mistakesAreRefusedBeforeAnythingRuns() {
        const Scratch scratch;
        for (const auto& [keys, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {R"(email = "a@example.com\r\nBcc: b@example.com")", "no address"},
                 {"webhook = 'example.com/hook'", "must start with https://"}}) {
            setHooks(scratch, {"failed"}, keys);
            CliProcess cli(scratch, "check");
            QCOMPARE(cli.finish(), 2);
            VERIFY_HOLDS(cli.messages, words);
        }
        setHooks(scratch, {}, "");
        scratch.put("settings.toml",
                    "[mail]\nserver = 'mail.invalid'\nfrom = 'a@example.com'\nuser = 'kim'\nsecurity = 'none'");
        CliProcess cli(scratch, "check");
        QCOMPARE(cli.finish(), 2);
        VERIFY_HOLDS(cli.messages, "settings.toml:5:1: `security` cannot be \"none\"");
        // The day's work is done all the same.
        scratch.put(dailyInput, "a,b,1\n");
        QCOMPARE(scratch.run().state, DayState::Done);
    }
};

QTEST_GUILESS_MAIN(AlertsTest)
#include "alerts_test.moc"
