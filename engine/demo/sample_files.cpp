#include "engine/demo/sample_files.h"

#include "engine/data/format_value.h"
#include "engine/data/ruler.h"
#include "engine/system/concat.h"
#include "engine/system/os.h"

#include <array>
#include <functional>
#include <random>

namespace batchdesk {
namespace {

constexpr std::array stores = {"Seoul", "Busan", "Incheon", "Daegu", "Daejeon", "Gwangju", "Jeju", "Online", "Online"};
constexpr std::array payers = {"김민준", "이서연", "박지호", "최수아", "정하윤", "SMITH J", "한빛상사"};
constexpr std::array refundReasons = {
    "Wrong size", "Arrived late", "Changed my mind", "사이즈 교환", "\"Damaged, box was open\"", "Ordered twice"};

/// Every sample record ends with these two fields, which is where the mistakes are made.
struct Sale {
    std::string quantity;
    std::string amount;
};

class Sampler {
public:
    explicit Sampler(const SamplePlan& plan) : plan_(plan), random_(static_cast<uint64_t>(dayNumber(plan.date))) {}

    int64_t below(int64_t limit) { return static_cast<int64_t>(random_() % static_cast<uint64_t>(limit)); }

    template <size_t Count>
    const char* oneOf(const std::array<const char*, Count>& choices) {
        return choices.at(random_() % Count);
    }

    void write(const Path& path, std::string_view header, const std::function<std::string(int64_t)>& leadingFields) {
        const os::File file(path, os::File::Mode::Create);
        std::string text = concat(header, ",quantity,amount\n");
        const int64_t gap = plan_.badRecords > 0 ? std::max<int64_t>(plan_.records / plan_.badRecords, 1) : 0;
        int64_t mistakes = 0;
        int64_t nextMistake = gap > 0 ? below(gap) : -1;
        for (int64_t record = 0; record < plan_.records; ++record) {
            text += leadingFields(record);
            const Sale sale = nextSale();
            if (record == nextMistake && mistakes < plan_.badRecords) {
                text += withMistake(sale, mistakes++);
                nextMistake = (mistakes * gap) + below(gap);
            } else {
                text += concat(',', sale.quantity, ',', sale.amount, '\n');
            }
            if (constexpr size_t writeSize = size_t{1} << 20; text.size() > writeSize) {
                file.write(text);
                text.clear();
            }
        }
        file.write(text);
    }

private:
    Sale nextSale() {
        const int64_t quantity = 1 + below(4);
        const int64_t cents = quantity * ((below(120) * 100) + 390);
        return {.quantity = concat(quantity), .amount = concat(cents / 100, '.', cents / 10 % 10, '0')};
    }

    static std::string withMistake(const Sale& sale, int64_t number) {
        switch (number % 6) {
        case 0: return concat(",two,", sale.amount, '\n');
        case 1: return concat(',', sale.quantity, ",\n");
        case 2: return concat(',', sale.quantity, ",1,2", sale.amount, '\n');
        case 3: return concat(',', sale.quantity, ",N/A\n");
        case 4: return concat(',', sale.quantity, '\n');
        default: return concat(',', sale.quantity, ',', sale.amount, "5\n");
        }
    }

    SamplePlan plan_;
    std::mt19937_64 random_;
};

int64_t firstOrderId(Date date) {
    return (dayNumber(date) % 900 * 10'000'000) + 1'000'000'000;
}

} // namespace

void writeSampleOrders(const Path& file, const SamplePlan& plan) {
    Sampler sampler(plan);
    const std::string day = isoDate(plan.date);
    sampler.write(file, "order_id,day,store,customer", [&](int64_t record) {
        const char* const store = sampler.oneOf(stores);
        return concat(firstOrderId(plan.date) + record, ',', day, ',', store, ",C", 100'000 + sampler.below(900'000));
    });
}

void writeSampleRefunds(const Path& file, const SamplePlan& plan) {
    Sampler sampler(plan);
    sampler.write(file, "order_id,store,reason", [&](int64_t record) {
        const char* const store = sampler.oneOf(stores);
        return concat(firstOrderId(plan.date - std::chrono::days(3)) + (record * 17), ',', store, ',',
                      sampler.oneOf(refundReasons));
    });
}

void writeSampleSettlement(const Path& file, const SamplePlan& plan) {
    const Encoding korean = Encoding::named("cp949").value_or(Encoding());
    Ruler ruler(WidthUnit::Bytes, korean);
    const auto left = [&ruler](std::string_view text, size_t width) {
        return concat(text, std::string(width - ruler.widthOf(text), ' '));
    };
    const auto digits = [](int64_t number, size_t width) {
        return concat(std::string(width - concat(number).size(), '0'), number);
    };
    Sampler sampler(plan);
    std::string text = concat('H', compactDate(plan.date), "\r\n");
    int64_t total = 0;
    for (int64_t record = 0; record < plan.records; ++record) {
        const int64_t cents = (sampler.below(4000) * 10) + 390;
        std::string amount = digits(cents, 11);
        amount.back() = record % 97 == 40 && record / 97 < plan.badRecords ? 'O' : amount.back();
        const char* const store = sampler.oneOf(stores);
        text += concat('P', digits((firstOrderId(plan.date) % 1'000'000'000) + record, 9),
                       compactDate(plan.date - std::chrono::days(1)), left(store, 10), left(sampler.oneOf(payers), 12),
                       amount, "\r\n");
        total += cents;
    }
    ByteBuffer bytes;
    std::ignore = Encoder(korean).append(concat(text, 'T', digits(plan.records, 7), digits(total, 15), "\r\n"), bytes);
    os::File(file, os::File::Mode::Create).write(bytes.view());
}

} // namespace batchdesk
