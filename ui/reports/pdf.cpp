#include "ui/reports/pdf.h"

#include "engine/reports/page.h"
#include "engine/reports/svg_chart.h"
#include "engine/reports/wording.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <QFontDatabase>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

#include <numeric>

namespace batchdesk::ui {
namespace {

/// Fine enough for text to be spaced evenly.
constexpr int dotsPerPoint = 4;
constexpr double padding = 4 * dotsPerPoint;
constexpr int wrapping = Qt::TextWordWrap | Qt::AlignTop;

QFont fontOf(double points, bool isBold = false) {
    QFont font("sans-serif");
    // A shaped dash or colon can be a glyph that stands for no letter, which nobody could search for.
    font.setStyleHint(QFont::SansSerif, QFont::PreferNoShaping);
    font.setPixelSize(qRound(points * dotsPerPoint));
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Korean would come out as empty boxes.
void requireFontFor(const QString& text) {
    static const bool hasKorean = !QFontDatabase::families(QFontDatabase::Korean).isEmpty();
    if (!hasKorean && std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Hangul; })) {
        throw Fault(phrase("The report has Korean text, and no Korean font is installed. Install one, such as Nanum or "
                           "Noto Sans CJK, or choose another format."));
    }
}

class Pages {
public:
    Pages(const Report& report, ExportFile& file) : report_(report), file_(file), writer_(&file.device()) {
        const bool hasLetterPaper = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
        writer_.setPageLayout(
            {QPageSize(hasLetterPaper ? QPageSize::Letter : QPageSize::A4), QPageLayout::Landscape, {36, 32, 36, 24}});
        writer_.setResolution(72 * dotsPerPoint);
        writer_.setTitle(QString::fromStdString(report.title));
        writer_.setCreator("Batchdesk");
        if (!painter_.begin(&writer_)) {
            throw Fault(phrase("The PDF cannot be started."));
        }
        width_ = writer_.width();
        bottom_ = writer_.height() - (18 * dotsPerPoint);
    }

    void draw() {
        drawFooter();
        paragraph(report_.title, fontOf(18, true), ink::text);
        paragraph(report_.subtitle, fontOf(10), ink::quiet);
        drawSummary();
        drawCharts();
        for (const ReportTable& table : report_.tables) {
            if (table.use != ReportTable::Use::InData) {
                drawTable(table);
            }
        }
        painter_.end();
    }

private:
    [[nodiscard]] double heightOf(const QString& text, double width) const {
        const QFontMetricsF metrics(painter_.font(), &writer_);
        return text.isEmpty() || (!text.contains('\n') && metrics.horizontalAdvance(text) <= width)
                   ? metrics.height()
                   : painter_.boundingRect(QRectF(0, 0, width, bottom_), flagsFor(text, width), text).height();
    }

    /// A path or a fingerprint has no gaps to wrap at.
    [[nodiscard]] int flagsFor(const QString& text, double width) const {
        return painter_.boundingRect(QRectF(0, 0, width, bottom_), wrapping, text).width() > width + 1
                   ? Qt::TextWrapAnywhere | Qt::AlignTop
                   : wrapping;
    }

    void write(QRectF area, const QString& text, const char* color, int flags = wrapping) {
        requireFontFor(text);
        painter_.setPen(QColor(color != nullptr ? color : ink::text));
        painter_.drawText(area, flags, text);
    }

    void paragraph(const std::string& words, const QFont& font, const char* color) {
        painter_.setFont(font);
        const QString text = QString::fromStdString(words);
        const double height = heightOf(text, width_);
        write({0, y_, width_, height}, text, color);
        y_ += height + padding;
    }

    void drawFooter() {
        const QFont before = painter_.font();
        painter_.setFont(fontOf(7));
        const QRectF area(0, bottom_, width_, writer_.height() - bottom_);
        write(area, QString::fromStdString(report_.title + " · " + colophonOf(report_)), ink::quiet, Qt::AlignBottom);
        write(area, Wording::tr("Page %1").arg(++page_), ink::quiet, Qt::AlignBottom | Qt::AlignRight);
        painter_.setFont(before);
    }

    /// Returns whether that took a new page.
    bool makeRoom(double height) {
        if (y_ + height <= bottom_) {
            return false;
        }
        writer_.newPage();
        y_ = 0;
        drawFooter();
        return true;
    }

    void drawSummary() {
        constexpr double height = 46 * dotsPerPoint;
        y_ += padding;
        painter_.fillRect(QRectF(0, y_, width_, height), QColor(ink::panel));
        std::vector<double> widths;
        widths.reserve(report_.summary.size());
        for (const ReportFigure& figure : report_.summary) {
            widths.push_back(std::max(
                QFontMetricsF(fontOf(8), &writer_).horizontalAdvance(QString::fromStdString(figure.name.title)),
                QFontMetricsF(fontOf(14), &writer_)
                    .horizontalAdvance(QString::fromStdString(pageCellOf(figure).text))));
        }
        const double gap =
            (width_ - std::reduce(widths.begin(), widths.end())) / static_cast<double>(widths.size() + 1);
        double x = std::min(gap, 3 * padding);
        for (size_t index = 0; index < widths.size(); ++index) {
            const PageCell value = pageCellOf(report_.summary[index]);
            painter_.setFont(fontOf(8));
            write({x, y_ + (1.5 * padding), width_, height}, QString::fromStdString(report_.summary[index].name.title),
                  ink::quiet);
            painter_.setFont(fontOf(14));
            write({x, y_ + (5 * padding), width_, height}, QString::fromStdString(value.text), value.ink);
            x += widths[index] + gap;
        }
        y_ += height + (4 * padding);
    }

    void drawCharts() {
        constexpr double gap = 6 * padding;
        const double width = (width_ - gap) / 2;
        const double height = width * chartHeight / chartWidth;
        for (size_t index = 0; index < report_.charts.size(); ++index) {
            const QByteArray svg = QByteArray::fromStdString(svgOf(report_.charts[index]));
            requireFontFor(QString::fromUtf8(svg));
            makeRoom(height);
            QSvgRenderer(svg).render(&painter_, QRectF(index % 2 == 0 ? 0 : width + gap, y_, width, height));
            y_ += index % 2 == 1 || index + 1 == report_.charts.size() ? height + gap : 0;
        }
    }

    /// Figures get the room that they need, and the texts share the rest.
    std::vector<double> widthsOf(const PageTable& page, const std::vector<std::vector<PageCell>>& rows) {
        std::vector<double> widths;
        std::vector<size_t> texts;
        const QFontMetricsF metrics(fontOf(7.5, true), &writer_);
        for (const ReportColumn& column : page.columns()) {
            const size_t place = widths.size();
            const auto longest = std::ranges::max_element(
                rows, {}, [place](const std::vector<PageCell>& row) { return row[place].text.size(); });
            widths.push_back(
                std::max(metrics.horizontalAdvance(QString::fromStdString(column.title)),
                         metrics.horizontalAdvance(QString::fromStdString((*longest)[place].text.substr(0, 600)))) +
                (2.5 * padding));
            if (column.type == CellType::Text) {
                texts.push_back(place);
            }
        }
        std::ranges::sort(texts, {}, [&widths](size_t place) { return widths[place]; });
        double left = width_ - std::reduce(widths.begin(), widths.end());
        for (const size_t place : texts) {
            left += widths[place];
        }
        for (size_t index = 0; index < texts.size(); ++index) {
            double& width = widths[texts[index]];
            width = std::min(width, left / static_cast<double>(texts.size() - index));
            left -= width;
        }
        return widths;
    }

    void drawRow(const PageTable& page, std::span<const double> widths, std::span<const PageCell> cells,
                 const std::function<void()>& onNewPage) {
        QStringList texts;
        std::vector<double> heights;
        for (size_t place = 0; place < cells.size(); ++place) {
            texts << QString::fromStdString(cells[place].text);
            heights.push_back(heightOf(page.columns()[place].type == CellType::Text ? texts.back() : QString(),
                                       widths[place] - (2 * padding)));
        }
        // A row that is taller than a page goes on in another row.
        if (const auto tallest = std::ranges::max_element(heights); *tallest > bottom_ * 0.8) {
            const auto place = static_cast<size_t>(tallest - heights.begin());
            const QString& text = texts[static_cast<qsizetype>(place)];
            const qsizetype lineEnd = text.lastIndexOf('\n', text.size() / 2);
            const qsizetype half = lineEnd > 0 ? lineEnd : text.size() / 2;
            std::vector<PageCell> first(cells.begin(), cells.end());
            // It is still clear whose row it is.
            std::vector<PageCell> rest(cells.size());
            std::ranges::copy(cells.first(std::min<size_t>(place, 2)), rest.begin());
            first[place].text = text.left(half).toStdString();
            rest[place].text = text.mid(half).trimmed().toStdString();
            drawRow(page, widths, first, onNewPage);
            drawRow(page, widths, rest, onNewPage);
            return;
        }
        const double height = std::ranges::max(heights) + padding;
        if (makeRoom(height)) {
            onNewPage();
        }
        double x = 0;
        for (size_t place = 0; place < cells.size(); ++place) {
            const QString& text = texts[static_cast<qsizetype>(place)];
            const double width = widths[place] - (2 * padding);
            if (!text.isEmpty()) {
                const int line =
                    Qt::TextDontClip | (PageTable::standsRight(page.columns()[place]) ? Qt::AlignRight : Qt::AlignLeft);
                write({x + padding, y_ + (padding / 2), width, height}, text, cells[place].ink,
                      heights[place] > heightOf({}, width) ? flagsFor(text, width) : line);
            }
            x += widths[place];
        }
        y_ += height;
        painter_.fillRect(QRectF(0, y_, width_, dotsPerPoint / 2.0), QColor(ink::line));
    }

    void drawTable(const ReportTable& table) {
        // The title is not left alone at the foot of a page.
        makeRoom(70 * dotsPerPoint);
        paragraph(table.title, fontOf(11, true), ink::text);
        if (table.rows.empty()) {
            paragraph(Wording::tr("None.").toStdString(), fontOf(7.5), ink::quiet);
        } else {
            const PageTable page(table);
            std::vector<std::vector<PageCell>> rows(table.rows.size());
            std::ranges::transform(table.rows, rows.begin(),
                                   [&page](const ReportRow& row) { return page.cellsOf(row); });
            const std::vector<double> widths = widthsOf(page, rows);
            std::vector<PageCell> titles;
            std::ranges::transform(page.columns(), std::back_inserter(titles), [](const ReportColumn& column) {
                return PageCell{.text = column.title, .ink = ink::quiet};
            });
            const auto drawTitles = [&] {
                painter_.setFont(fontOf(7.5, true));
                drawRow(page, widths, titles, [] {});
                painter_.setFont(fontOf(7.5));
            };
            drawTitles();
            for (const std::vector<PageCell>& row : rows) {
                drawRow(page, widths, row, drawTitles);
                file_.countRow();
            }
        }
        y_ += 3 * padding;
    }

    const Report& report_;
    ExportFile& file_;
    QPdfWriter writer_;
    /// Qt measures wrapped text only through a painter that may change.
    mutable QPainter painter_;
    double width_ = 0;
    double bottom_ = 0;
    double y_ = 0;
    int page_ = 0;
};

} // namespace

void writePdf(const Report& report, ExportFile& file) {
    Pages(report, file).draw();
}

} // namespace batchdesk::ui
