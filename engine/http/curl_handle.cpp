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
    resetCurlHandle(handle.get());
    return handle;
}

void resetCurlHandle(void* handle) {
    curl_easy_reset(handle);
    // Windows would refuse any certificate whose issuer publishes no list of revoked ones, as a company's own may not.
    curl_easy_setopt(handle, CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
}

bool isThisMachine(const std::string& url) {
    const QString host = QUrl(QString::fromStdString(url)).host();
    return host == "localhost" || QHostAddress(host).isLoopback();
}

} // namespace batchdesk::http
