#include "ui/lessons/ExcerptView.h"

#include "ui/common/Style.h"
#include "ui/lessons/LessonPlayer.h"

namespace swordsim {
namespace {

/// The markers below these belong to CodeView.
enum ExcerptMarker { ShadeMarker = 4, ArrowMarker };
constexpr int arrowMargin = 1;
constexpr int largestExcerptZoom = 6;
constexpr double pointsPerInch = 72;

} // namespace

ExcerptView::ExcerptView() : CodeView(true) {
    setReadOnly(true);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCaretLineVisible(false);
    setCaretWidth(0);
    setMarginType(0, TextMarginRightJustified);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    // Scintilla never asks for the Tab key's other use, so the focus could not leave.
    SendScintilla(SCI_CLEARCMDKEY, SCK_TAB);
    keepStyled(this, [this] {
        markerDefine(Background, ShadeMarker);
        setMarkerBackgroundColor(mixed(theme().screen, theme().marker, 0.22), ShadeMarker);
        markerDefine(RightTriangle, ArrowMarker);
        setMarkerBackgroundColor(theme().marker, ArrowMarker);
        setMarkerForegroundColor(theme().marker, ArrowMarker);
        setMarginWidth(arrowMargin, px(16));
        fit();
    });
}

void ExcerptView::showLines(const CodeExcerpt& shown) {
    shown_ = shown;
    setContents(shown.lines.join('\n'));
    markerDeleteAll();
    for (int index = 0; index < shown.lines.size(); ++index)
        setMarginText(index, QString::number(shown.first + index), STYLE_LINENUMBER);
    for (const int index : shown.marked) {
        markerAdd(index, ShadeMarker);
        markerAdd(index, ArrowMarker);
    }
    setAccessibleDescription(contents());
    fit();
}

int ExcerptView::textPixels() const {
    const auto zoom = static_cast<double>(SendScintilla(SCI_GETZOOM));
    return qRound(theme().monoFont.pixelSize() + zoom * logicalDpiY() / pointsPerInch);
}

bool ExcerptView::fits() {
    const int room = width() - marginWidth(0) - marginWidth(arrowMargin) - px(12);
    const auto isTooWide = [&](const QString& line) {
        return SendScintilla(SCI_TEXTWIDTH, static_cast<uintptr_t>(STYLE_DEFAULT), line.toUtf8().constData()) > room;
    };
    return textHeight(0) * lines() <= height() && std::ranges::none_of(shown_.lines, isTooWide);
}

void ExcerptView::fit() {
    const double spare = (theme().monoFont.pixelSize() - smallestLessonType) * pointsPerInch / logicalDpiY();
    const int leastZoom = -qFloor(spare);
    int zoom = std::max(largestExcerptZoom, leastZoom);
    zoomTo(zoom);
    while (zoom > leastZoom && !fits())
        zoomTo(--zoom);
    setFirstVisibleLine(0);
}

void ExcerptView::resizeEvent(QResizeEvent* event) {
    CodeView::resizeEvent(event);
    fit();
}

} // namespace swordsim
