#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace batchdesk::ui {

/// For work that waits on a server or the keychain, and so must not be in a Lane, which a window waits for as it
/// closes. `work` throws nothing. `done` gets its result in the window's thread, unless `owner` has gone by then.
template <class Work, class Done>
void inBackground(QObject* owner, const Work& work, const Done& done) {
    auto* watcher = new QFutureWatcher<decltype(work())>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(work));
}

} // namespace batchdesk::ui
