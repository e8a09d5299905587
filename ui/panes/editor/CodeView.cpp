#include "ui/panes/editor/CodeView.h"

#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/panes/editor/SourceText.h"
#include "ui/state/Wording.h"

#include <Qsci/qscilexerverilog.h>
#include <Qsci/qscistyle.h>

#include <QRegularExpression>

namespace swordsim {
namespace {

enum LineMarker { ErrorMarker, WarningMarker };
constexpr int errorNoteStyle = 200;

/// Adds the keywords of SystemVerilog, because QScintilla's own list ends at Verilog 2001.
class SystemVerilogLexer : public QsciLexerVerilog {
public:
    using QsciLexerVerilog::QsciLexerVerilog;

    const char* keywords(int set) const override {
        static const QByteArray words =
            QByteArray(QsciLexerVerilog::keywords(1)) +
            " always_comb always_ff always_latch assert bit break byte const continue do endinterface endpackage enum"
            " final foreach import inside int interface logic longint modport package packed priority return shortint"
            " static string struct typedef union unique var void";
        return set == 1 ? words.data() : QsciLexerVerilog::keywords(set);
    }
};

} // namespace

CodeView::CodeView(bool isVerilog) {
    setUtf8(true);
    setFrameShape(NoFrame);
    if (isVerilog)
        setLexer(new SystemVerilogLexer(this));
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 12);
    setCaretWidth(2);
    setCaretLineVisible(true);
    SendScintilla(SCI_SETCARETLINEVISIBLEALWAYS, 1);
    setAutoIndent(true);
    setTabWidth(4);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setAnnotationDisplay(AnnotationIndented);
    // A byte that is not valid in the file's encoding is shown as its two hex digits.
    for (int byte = 0x80; byte <= 0xFF; ++byte)
        SendScintilla(SCI_SETREPRESENTATION, QString(QChar(SourceText::rawBytes + byte)).toUtf8().constData(),
                      QByteArray::number(byte, 16).toUpper().constData());
    // The editor takes no drops, so that a folder that is dropped on it reaches the window and is opened.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    connect(this, &QsciScintilla::linesChanged, this, &CodeView::fitMargin);
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &CodeView::fitMargin);
    keepStyled(this, [this] { restyle(); });
}

void CodeView::restyle() {
    const Theme& colours = theme();
    // Scintilla knows sizes only in points.
    QFont font = colours.monoFont;
    font.setPointSizeF(font.pixelSize() * 72.0 / logicalDpiY());
    setFont(font);
    setColor(colours.text);
    setPaper(colours.screen);
    if (QsciLexer* verilog = lexer()) {
        verilog->setDefaultFont(font);
        verilog->setFont(font);
        colourVerilog();
        // The space after the text gets the new default colours only when the lexer is set again.
        setLexer(verilog);
    }
    setMarginsFont(font);
    setMarginsBackgroundColor(colours.screen);
    setMarginsForegroundColor(colours.faintText);
    setCaretForegroundColor(colours.text);
    setCaretLineBackgroundColor(colours.grid);
    setSelectionBackgroundColor(mixed(colours.screen, colours.accent, colours.look.light ? 0.25 : 0.4));
    resetSelectionForegroundColor();
    indicatorDefine(StraightBoxIndicator, nameIndicator);
    setIndicatorDrawUnder(true, nameIndicator);
    setIndicatorForegroundColor(faded(colours.accent, 0.2), nameIndicator);
    setIndicatorOutlineColor(colours.accent, nameIndicator);
    for (const auto& [marker, shape, colour] :
         {std::tuple(ErrorMarker, Circle, colours.danger), std::tuple(WarningMarker, RightTriangle, colours.warning)}) {
        markerDefine(shape, marker);
        setMarkerBackgroundColor(colour, marker);
        setMarkerForegroundColor(colour, marker);
    }
    fitMargin();
}

void CodeView::colourVerilog() {
    using Style = QsciLexerVerilog;
    const Theme& colours = theme();
    lexer()->setDefaultPaper(colours.screen);
    lexer()->setDefaultColor(colours.text);
    lexer()->setPaper(colours.screen);
    lexer()->setColor(colours.text);
    for (const int style : {Style::Comment, Style::CommentLine, Style::CommentBang, Style::CommentKeyword})
        lexer()->setColor(mixed(colours.faintText, colours.good, 0.4), style);
    for (const int style : {Style::String, Style::UnclosedString})
        lexer()->setColor(colours.warning, style);
    for (const int style : {Style::SystemTask, Style::Preprocessor})
        lexer()->setColor(colours.traces[5], style);
    for (const int style : {Style::DeclareInputPort, Style::DeclareOutputPort, Style::DeclareInputOutputPort})
        lexer()->setColor(colours.traces[6], style);
    lexer()->setColor(colours.accent, Style::Keyword);
    lexer()->setColor(colours.changed, Style::Number);
    lexer()->setColor(colours.dimText, Style::Operator);
}

void CodeView::fitMargin() {
    setMarginWidth(0, QString::number(std::max(lines(), 100) * 10));
}

QString CodeView::contents() const {
    return QString::fromUtf8(static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), length());
}

void CodeView::setContents(const QString& text) {
    const bool wasReadOnly = isReadOnly();
    const int top = firstVisibleLine();
    const long caret = SendScintilla(SCI_GETCURRENTPOS);
    const QByteArray bytes = text.toUtf8();
    setReadOnly(false);
    SendScintilla(SCI_CLEARALL);
    SendScintilla(SCI_APPENDTEXT, static_cast<uintptr_t>(bytes.size()), bytes.constData());
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    SendScintilla(SCI_SETSAVEPOINT);
    SendScintilla(SCI_GOTOPOS, caret);
    setFirstVisibleLine(top);
    setReadOnly(wasReadOnly);
    // New lines end and are indented as most of the others are.
    setEolMode(2 * text.count("\r\n") > text.count('\n') ? EolWindows : EolUnix);
    setIndentationsUseTabs(text.count("\n\t") > text.count("\n "));
    setIndentationWidth(text.contains(QRegularExpression(R"(\n  \w)")) ? 2 : 4);
}

void CodeView::goToLine(int line) {
    const int index = std::clamp(line - 1, 0, lines() - 1);
    SendScintilla(SCI_GOTOPOS, SendScintilla(SCI_GETLINEINDENTPOSITION, index));
    setFirstVisibleLine(static_cast<int>(
        std::max(0L, SendScintilla(SCI_VISIBLEFROMDOCLINE, index) - SendScintilla(SCI_LINESONSCREEN) / 3)));
    SendScintilla(SCI_SETXOFFSET, 0UL);
}

void CodeView::markProblems(const Problems& problems) {
    markerDeleteAll();
    clearAnnotations();
    const QsciStyle note(errorNoteStyle, {}, theme().danger, mixed(theme().screen, theme().danger, 0.12),
                         lexer() ? lexer()->defaultFont() : font());
    for (const Problem& problem : problems) {
        const int index = std::min(problem.where.line, lines()) - 1;
        if (index < 0 || problem.severity > Problem::Severity::Warning)
            continue;
        const bool isError = problem.severity == Problem::Severity::Error;
        markerAdd(index, isError ? ErrorMarker : WarningMarker);
        if (isError && SendScintilla(SCI_ANNOTATIONGETLINES, index) == 0)
            annotate(index, qt(problem.text), note);
    }
}

bool CodeView::isNameAt(long position) const {
    using Style = QsciLexerVerilog;
    // The lexer gives a name in capital letters the style UserKeywordSet.
    static const QList<long> ofNames{Style::Identifier,       Style::UserKeywordSet,    Style::PortConnection,
                                     Style::DeclareInputPort, Style::DeclareOutputPort, Style::DeclareInputOutputPort};
    // The lexer also sets a bit in the style of code that an `ifdef` seems to leave out. That bit is ignored, because
    // the lexer does not know the macros of other files.
    const long inactive = Style::InactiveDefault;
    return position >= 0 && ofNames.contains(SendScintilla(SCI_GETSTYLEAT, position) & ~inactive);
}

std::optional<CodeView::TextPlace> CodeView::placeOfNameAt(QPoint point) const {
    const long at = SendScintilla(SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    if (!isNameAt(at))
        return std::nullopt;
    const int line = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, at));
    const QString before = text(static_cast<int>(SendScintilla(SCI_POSITIONFROMLINE, line)), static_cast<int>(at));
    return TextPlace{line + 1, static_cast<int>(before.size())};
}

QPoint CodeView::caretPoint() const {
    const long caret = SendScintilla(SCI_GETCURRENTPOS);
    return {static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, caret)) + 2,
            static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, caret)) + textHeight(0) / 2};
}

void CodeView::markName(const QString& name, std::pair<int, int> lines) {
    SendScintilla(SCI_SETINDICATORCURRENT, nameIndicator);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, length());
    if (name.isEmpty())
        return;
    const QByteArray word = name.toUtf8();
    const long end = SendScintilla(SCI_GETLINEENDPOSITION, lines.second - 1);
    // Only its style tells a name from the same word in a comment. Scintilla has styled only the text that it has
    // shown.
    if (SendScintilla(SCI_GETENDSTYLED) < end)
        recolor(0, static_cast<int>(end));
    SendScintilla(SCI_SETSEARCHFLAGS, SCFIND_WHOLEWORD | SCFIND_MATCHCASE);
    for (long at = SendScintilla(SCI_POSITIONFROMLINE, lines.first - 1);; at += word.size()) {
        SendScintilla(SCI_SETTARGETRANGE, at, end);
        at = SendScintilla(SCI_SEARCHINTARGET, static_cast<uintptr_t>(word.size()), word.constData());
        if (at < 0)
            return;
        const bool isFieldOrPort = SendScintilla(SCI_GETCHARAT, at - 1) == '.';
        if (isNameAt(at) && !isFieldOrPort)
            SendScintilla(SCI_INDICATORFILLRANGE, at, static_cast<long>(word.size()));
    }
}

} // namespace swordsim
