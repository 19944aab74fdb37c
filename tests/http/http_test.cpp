#include "engine/http/loopback_server.h"
#include "tests/support/checks.h"
#include "tests/support/cli_process.h"

#include <QDirIterator>

#include <mutex>

using namespace batchdesk;
using namespace batchdesk::test;
using http::Visit;

namespace {

/// Keeps what it was asked, as "METHOD path body".
class Site {
public:
    /// `answer` is also told how often that path has been asked for, this time included.
    explicit Site(const std::function<void(const Visit&, int)>& answer)
        : server_([this, answer](const Visit& visit) {
              std::unique_lock lock(mutex_);
              visits_.push_back(concat(visit.method, ' ', visit.path, visit.body.empty() ? "" : " ", visit.body));
              headers_ += visit.headers;
              const int count = ++counts_[visit.path];
              lock.unlock();
              answer(visit, count);
          }) {}

    [[nodiscard]] const std::string& origin() const { return server_.origin(); }

    /// Since the last call.
    std::string visits() {
        const std::scoped_lock lock(mutex_);
        return joined(std::exchange(visits_, {}), " | ");
    }
    std::string headers() {
        const std::scoped_lock lock(mutex_);
        return headers_;
    }

private:
    std::mutex mutex_;
    std::vector<std::string> visits_;
    std::string headers_;
    std::map<std::string, int> counts_;
    http::LoopbackServer server_;
};

/// A path is the status to answer with, or says how to misbehave.
void byPath(const Visit& visit, int count) {
    if (visit.path == "/drip") {
        visit.send("HTTP/1.1 200 OK\r\nContent-Length: 100000\r\n\r\n");
        while (visit.send(".")) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    } else if (visit.path == "/huge") {
        visit.answer(200, std::string((size_t{16} << 20) + 1, 'x'));
    } else if (visit.path.starts_with("/once")) {
        visit.answer(count == 1 ? std::stoi(visit.path.substr(5)) : 200, "later");
    } else if (visit.path != "/hangup") {
        visit.answer(std::isdigit(visit.path[1]) != 0 ? std::stoi(visit.path.substr(1)) : 200, "said" + visit.path);
    }
}

/// Calls ORIGIN/{page} for each line of the input.
void lay(const Scratch& scratch, const std::string& origin, std::string_view pages, std::string_view stepKeys = "",
         std::string_view httpKeys = "") {
    scratch.put(dailyInput, concat("page,n\n", pages));
    scratch.put(
        "jobs/daily.toml",
        concat("[[step]]\nname = 'call'\n", stepKeys,
               stepKeys.find("retry") == std::string_view::npos ? "\nretry = { delay = '1ms' }" : "",
               "\nread = { type = 'csv', path = 'input/orders_{date}.csv', columns = [{ name = 'page' }, { name = 'n', "
               "type = 'integer' }] }\n"
               "write = [{ type = 'csv', path = 'out.csv', header = false }]\n[[step.process]]\ntype = 'http'\nurl = '",
               origin, "/{page}'\n", httpKeys));
}

constexpr std::string_view post = "method = 'POST'\nbody = '{\"n\": {n}}'\ntimeout = '300ms'";

} // namespace

class HttpTest : public QObject {
    Q_OBJECT

private slots:
    void a503ThenA200IsOneRetryAndA404IsOneSkip() {
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "once503,1\n404,2\nfine,3\n");
        const Run run = scratch.run();
        QCOMPARE(run.counts(), (Counts{.read = 3, .written = 2, .skipped = 1, .chunks = 1, .retries = 1}));
        COMPARE_TEXT(site.visits(), "GET /once503 | GET /once503 | GET /404 | GET /fine");
        COMPARE_TEXT(scratch.read("out.csv"), "once503,1,200,later\nfine,3,200,said/fine\n");
        VERIFY_HOLDS(scratch.skips(run).at(0).reason.text, "/404 was answered with 404");
        QCOMPARE(Workspace(scratch.root()).findRun(1).value_or(Run{}).counts().retries, 1);
    }

    void aCallThatAlwaysFailsIsTriedExactlyTwiceAndFailsTheRun() {
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "fine,1\nfine,bad\n500,3\nnever,4\n",
            "skip_limit = 1\nretry = { attempts = 2, delay = '1ms' }");
        const Run run = scratch.run();
        QCOMPARE(run.status, RunStatus::Failed);
        QCOMPARE(run.counts(), (Counts{.read = 2, .written = 1, .skipped = 1, .retries = 1}));
        COMPARE_TEXT(site.visits(), "GET /fine | GET /500 | GET /500");
        VERIFY_HOLDS(run.message, "On line 4: GET");
        QVERIFY(!scratch.has("out.csv"));
    }

    void waitsGrowAndARecordCanBeGivenUp() {
        struct Waits final : Listener {
            void onRetry(const Retry& retry) override { text += concat(std::lround(retry.wait.count() * 1000), ' '); }
            std::string text;
        } waits;
        const Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "429,1\nfine,2\n",
            "retry = { attempts = 4, delay = '2ms', backoff = 3, then = 'skip' }");
        QCOMPARE(scratch.run({.listeners = {&waits}}).counts(),
                 (Counts{.read = 2, .written = 1, .skipped = 1, .chunks = 1, .retries = 3}));
        COMPARE_TEXT(waits.text, "2 6 18 ");
    }

    void nothingIsCalledPastTheSkipLimitOrInADryRun() {
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\nb,bad\nc,3\n", "skip_limit = 0");
        QCOMPARE(scratch.run({.dryRun = true}).counts().skipped, 1);
        COMPARE_TEXT(site.visits(), "");
        QCOMPARE(scratch.run().status, RunStatus::Failed);
        COMPARE_TEXT(site.visits(), "GET /a");
    }

    void aDrippingResponseTimesOutAndAHugeOneIsRefused() {
        const Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "drip,1\n", "retry = { attempts = 1 }", "timeout = '200ms'");
        VERIFY_HOLDS(scratch.run().message, "timed out");
        lay(scratch, site.origin(), "huge,1\n");
        VERIFY_HOLDS(scratch.skips(scratch.run()).at(0).reason.text, "limit of 16 MiB");
    }

    void aStopEndsAWait() {
        const auto stop = std::make_shared<StopFlag>();
        const Site site([&](const Visit& visit, int count) {
            stop->raise();
            byPath(visit, count);
        });
        const Scratch scratch;
        lay(scratch, site.origin(), "drip,1\n", "", "timeout = '1h'");
        QCOMPARE(scratch.run({.stop = stop}).status, RunStatus::Stopped);
    }

    void aPostThatMayHaveTakenEffectIsNeverSentAgain_data() {
        QTest::addColumn<std::string>("page");
        for (const char* page : {"hangup", "drip", "500", "302"}) {
            QTest::newRow(page) << std::string(page);
        }
    }
    void aPostThatMayHaveTakenEffectIsNeverSentAgain() {
        QFETCH(const std::string, page);
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), concat("a,1\n", page, ",2\nb,bad\na,1\n"), "", post);
        QCOMPARE(scratch.run().counts(), (Counts{.read = 4, .written = 2, .skipped = 2, .chunks = 1}));
        COMPARE_TEXT(site.visits(), concat(R"(POST /a {"n": 1} | POST /)", page, R"( {"n": 2} | POST /a {"n": 1})"));

        QCOMPARE(CliProcess(scratch, "fix --job=daily --date=20240315 --line=4 --text=b,3").finish(), 0);
        VERIFY_HOLDS(scratch.skips(scratch.run()).at(0).reason.text, "may have taken effect");
        COMPARE_TEXT(site.visits(), R"(POST /b {"n": 3})");
        COMPARE_TEXT(scratch.read("out.csv"), "a,1,200,said/a\nb,3,200,said/b\na,1,200,said/a\n");

        scratch.run({.force = true});
        COMPARE_TEXT(site.visits(), concat("POST /", page, R"( {"n": 2})"));
    }

    void aPostThatWasTurnedAwayIsRetriedAndAResumeReusesTheSuccesses() {
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\nonce503,2\nb,3\n", "retry = { attempts = 1 }", post);
        QCOMPARE(scratch.run().status, RunStatus::Failed);
        QCOMPARE(scratch.run().status, RunStatus::Success);
        COMPARE_TEXT(site.visits(),
                     R"(POST /a {"n": 1} | POST /once503 {"n": 2} | POST /once503 {"n": 2} | POST /b {"n": 3})");
        scratch.run({.force = true});
        COMPARE_TEXT(site.visits(), R"(POST /a {"n": 1} | POST /once503 {"n": 2} | POST /b {"n": 3})");
    }

    void forceSendsOnlyWhatIsMissingUntilNothingIs() {
        std::atomic<int> status = 500;
        Site site([&status](const Visit& visit, int) { visit.answer(visit.path == "/b" ? status.load() : 200); });
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\nb,2\nc,3\n", "retry = { attempts = 1 }", "method = 'POST'");
        scratch.run();
        for (const int next : {503, 404, 200}) {
            status = next;
            scratch.run({.force = true});
        }
        COMPARE_TEXT(site.visits(), "POST /a | POST /b | POST /c | POST /b | POST /b | POST /b");
        scratch.run({.force = true});
        COMPARE_TEXT(site.visits(), "POST /a | POST /b | POST /c");
    }

    void editsBetweenAttemptsNeitherRepeatNorSwallowAPost() {
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\n503,2\n", "retry = { attempts = 1 }", "method = 'POST'");
        scratch.run();
        const auto edit = [&](const QString& before, const std::string& after) {
            scratch.put("jobs/daily.toml", QString::fromStdString(scratch.read("jobs/daily.toml"))
                                               .replace(before, QString::fromStdString(after))
                                               .toStdString());
        };
        edit("'call'", "'renamed'");
        edit("[[step.process]]",
             concat("[[step.process]]\ntype = 'http'\nurl = '", site.origin(), "/look'\n[[step.process]]"));
        scratch.run();
        COMPARE_TEXT(site.visits(), "POST /a | POST /503 | GET /look | GET /look | POST /503");

        edit("/{page}", "/live/{page}");
        VERIFY_HOLDS(scratch.run().message, "has changed since an earlier run sent a request");
        QCOMPARE(scratch.run({.force = true}).status, RunStatus::Success);
        COMPARE_TEXT(site.visits(), "GET /look | GET /look | POST /live/a | GET /look | POST /live/503");
    }

    void aRecordThatIsFixedAfterItsPostIsNotPostedAgain() {
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\nb,500\n400,3\nc,4\n", "",
            concat(post, "\n[[step.process]]\ntype = 'validate'\ncheck = 'n < 100'"));
        scratch.run();
        site.visits();
        QCOMPARE(CliProcess(scratch, "fix --job=daily --date=20240315 --line=3 --text=b,50").finish(), 0);
        QCOMPARE(CliProcess(scratch, "fix --job=daily --date=20240315 --line=4 --text=d,3").finish(), 0);
        CliProcess rerun(scratch, "--job=daily --date=20240315");
        QCOMPARE(rerun.finish(), 0);
        VERIFY_HOLDS(rerun.messages, "line 3 succeeded in an earlier run");
        COMPARE_TEXT(site.visits(), "POST /d {\"n\": 3}");
    }

    void anOperatorSettlesAnUnknownTask() {
        Site site(byPath);
        const Scratch scratch;
        scratch.put("jobs/daily.toml", concat("[[step]]\nname = 's'\ntask = { type = 'http', method = 'POST', url = '",
                                              site.origin(), "/500' }"));
        for (const auto& [option, code] : {std::pair("", 5), {"", 5}, {"--unknown=resend", 5}, {"--unknown=sent", 0}}) {
            QCOMPARE(CliProcess(scratch, QString("--job=daily --date=20240315 ") + option).finish(), code);
        }
        COMPARE_TEXT(site.visits(), "POST /500 | POST /500");
    }

    void eachRunOfARepeatableJobPostsAnew() {
        Site site(byPath);
        const Scratch scratch;
        scratch.put("jobs/daily.toml",
                    concat("repeatable = true\n[[step]]\nname = 's'\ntask = { type = 'http', method = 'POST', url = '",
                           site.origin(), "/go' }", dailyJob));
        scratch.run();
        scratch.put(dailyInput, fiveOrders);
        scratch.run();
        QCOMPARE(CliProcess(scratch, "fix --job=daily --date=20240315 --line=3 --dismiss").finish(), 0);
        scratch.put(dailyInput, "a,b,1\n");
        scratch.run();
        COMPARE_TEXT(site.visits(), "POST /go | POST /go | POST /go");
    }

    void anAnswerThatHappensToHoldAHiddenValueIsWrittenAsItCame() {
        qputenv("DESK_REGION", "west");
        const Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "Northwest,1\nbad\n", "",
            "method = 'POST'\nheaders = { Region = '{env:DESK_REGION}' }");
        scratch.run();
        COMPARE_TEXT(scratch.read("out.csv"), "Northwest,1,200,said/Northwest\n");
        QCOMPARE(CliProcess(scratch, "fix --job=daily --date=20240315 --line=3 --dismiss").finish(), 0);
        QCOMPARE(scratch.run().state, DayState::Done);
        COMPARE_TEXT(scratch.read("out.csv"), "Northwest,1,200,said/Northwest\n");
    }

    void aPostThatNeverLeftIsRetried() {
        const std::string closed = Site(byPath).origin();
        const Scratch scratch;
        lay(scratch, closed, "a,1\n", "", post);
        const Run run = scratch.run();
        QCOMPARE(run.counts().retries, 2);
        VERIFY_HOLDS(run.message, "could not be sent");
    }

    void aPostUnderWayWhenTheProcessDiesIsNotSentAgain() {
        std::atomic<bool> arrived = false;
        Site site([&](const Visit& visit, int count) {
            arrived = visit.path == "/drip";
            byPath(visit, count);
        });
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\ndrip,2\nb,3\n", "", "method = 'PATCH'");
        CliProcess cli(scratch, "--job=daily --date=20240315");
        QTRY_VERIFY(arrived);
        cli.kill();
        cli.finish();
        QCOMPARE(scratch.run().counts().skipped, 1);
        COMPARE_TEXT(site.visits(), "PATCH /a | PATCH /drip | PATCH /b");
    }

    void valuesStayData() {
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "\"a/b?c=\"\"é\\\",1\n..,2\n,3\n\"x\r\nEvil: 1\",4\n", "skip_limit = 9",
            R"(method = 'PUT'
               headers = { X-Page = '{page}' }
               body = '{"in": "<{page}>", "deep": {"bare": {page}, "n": {n}}}')");
        QCOMPARE(scratch.run().counts().skipped, 3);
        COMPARE_TEXT(site.visits(), "PUT /a%2Fb%3Fc%3D%22%C3%A9%5C {\"in\": \"<a/b?c=\\\"é\\\\>\", \"deep\": "
                                    "{\"bare\": \"a/b?c=\\\"é\\\\\", \"n\": 1}}");
        VERIFY_HOLDS(site.headers(), "Content-Type: application/json");

        lay(scratch, site.origin(), "a&b=c,1\n", "", "method = 'PUT'\nbody = 'page={page}&n={n}'");
        scratch.run({.force = true});
        COMPARE_TEXT(site.visits(), "PUT /a%26b%3Dc page=a%26b%3Dc&n=1");
    }

    void aProxyIsNotAskedForThisMachine() {
        Site proxy(byPath);
        Site site(byPath);
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\n");
        qputenv("http_proxy", QByteArray::fromStdString(proxy.origin()));
        qunsetenv("no_proxy");
        scratch.run();
        qunsetenv("http_proxy");
        COMPARE_TEXT(site.visits() + proxy.visits(), "GET /a");
    }

    void anAddressFromARecordCannotReadAFile() {
        const Scratch scratch;
        scratch.put("jobs/daily.toml",
                    concat("[[step]]\nname = 's'\nskip_limit = 5\nprocess = [{ type = 'http', url_from = 'item' "
                           "}]\nread = { type = 'list', items = ['', 'nothing', 'file://",
                           toUtf8(scratch.root()), "/jobs/daily.toml'] }"));
        QCOMPARE(scratch.run().counts().skipped, 3);
    }

    void headersDoNotFollowARedirectToAnotherOrigin() {
        Site other(byPath);
        Site site([&](const Visit& visit, int) {
            visit.answer(302, "", concat("Location: ", visit.path == "/a" ? "/b" : other.origin() + "/c", "\r\n"));
        });
        const Scratch scratch;
        lay(scratch, site.origin(), "a,1\n", "", "headers = { X-Key = 'open-sesame' }");
        scratch.run();
        COMPARE_TEXT(scratch.read("out.csv"), "a,1,200,said/c\n");
        QCOMPARE(QString::fromStdString(site.headers()).count("open-sesame"), 2);
        QVERIFY(other.headers().find("open-sesame") == std::string::npos);
    }

    void noSecretAppearsInAnyLogMessageOrHistoryRow() {
        qputenv("BATCHDESK_SECRET_SHOP_KEY", "hunter2 \"&/é");
        qputenv("DESK_FOLDER", "hunter2-folder");
        Site site([](const Visit& visit, int) {
            visit.answer(std::stoi(visit.path.substr(1)), visit.path + visit.body + visit.headers);
        });
        const Scratch scratch;
        scratch.put("hunter2-folder/in.csv", "page\n200\n200\n404\n503\n");
        scratch.put("jobs/daily.toml", concat(R"(
            on = [{ event = "failed", log = "{secret:shop-key}", command = ["no-such-{env:DESK_FOLDER}"] }]
            [[step]]
            name = "call"
            retry = { attempts = 2, delay = "1ms" }
            read = { type = "csv", path = "{env:DESK_FOLDER}/in.csv" }
            write = [{ type = "log" }, { type = "csv", path = "{env:DESK_FOLDER}/out.csv" }]
            [[step.process]]
            type = "http"
            method = "POST"
            headers = { Authorization = "Bearer {secret:shop-key}" }
            body = '{"key": "{secret:shop-key}"}'
            url = ')",
                                              site.origin(), R"(/{page}?key={secret:shop-key}'
            [[step]]
            name = "tidy"
            always = true
            task = { type = "copy", from = "{env:DESK_FOLDER}/in.csv", to = "{env:DESK_FOLDER}/in.csv/x" })"));
        CliProcess cli(scratch, "--job=daily --date=20240315 --json");
        QCOMPARE(cli.finish(), 5);
        VERIFY_HOLDS(site.headers(), "Bearer hunter2 \"&/é");
        VERIFY_HOLDS(cli.messages, "Bearer {secret:shop-key}");
        std::string all = cli.output + cli.messages + scratch.read("logs/daily/errors_20240315.log");
        for (QDirIterator files(QString::fromStdString(toUtf8(scratch.root() / ".batchdesk")), QDir::Files);
             files.hasNext();) {
            all += scratch.read(files.next().toStdString());
        }
        VERIFY_HOLDS(all, "CREATE TABLE requests");
        COMPARE_TEXT(all.substr(std::min(all.find("hunter2"), all.size()), 60), "");
    }

    void aTaskIsRetriedAndFailsOnARefusal() {
        Site site(byPath);
        const Scratch scratch;
        const auto task = [&](std::string_view page) {
            return concat("[[step]]\nname = '", page, "'\nretry = { delay = '1ms' }\ntask = { type = 'http', url = '",
                          site.origin(), '/', page, "' }\n");
        };
        scratch.put("jobs/daily.toml", task("once502") + task("403"));
        VERIFY_HOLDS(scratch.run().message, "answered with 403");
        COMPARE_TEXT(site.visits(), "GET /once502 | GET /once502 | GET /403");
    }
};

QTEST_GUILESS_MAIN(HttpTest)
#include "http_test.moc"
