#include "engine/http/curl_handle.h"

#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <QHostAddress>
#include <QUrl>
#include <curl/curl.h>

namespace batchdesk::http {

CurlHandle newCurlHandle() {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    CurlHandle handle(started == CURLE_OK ? curl_easy_init() : nullptr, curl_easy_cleanup);
    if (!handle) {
        throw Fault(phrase("The network library could not be started."));
    }
    return handle;
}

bool isThisMachine(const std::string& url) {
    const QString host = QUrl(QString::fromStdString(url)).host();
    return host == "localhost" || QHostAddress(host).isLoopback();
}

} // namespace batchdesk::http
