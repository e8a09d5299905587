#include "ui/common/Markdown.h"

#include "ui/common/Theme.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>
#include <QTextTable>

namespace swordsim {
namespace {

/// Gives a cursor for each picture in the document. Each cursor has its picture selected.
QList<QTextCursor> picturesIn(QTextDocument& document) {
    QList<QTextCursor> pictures;
    const QString mark(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document.find(mark); !found.isNull(); found = document.find(mark, found))
        if (found.charFormat().isImageFormat())
            pictures << found;
    return pictures;
}

void replacePictures(QTextDocument& document, const PictureSource& pictures, int mostWidth) {
    int count = 0;
    for (QTextCursor& cursor : picturesIn(document)) {
        const QString name = cursor.charFormat().toImageFormat().name();
        QImage picture = pictures ? pictures(name) : QImage();
        if (picture.isNull()) {
            cursor.insertText('[' + name + ']', {});
            continue;
        }
        if (picture.width() > mostWidth)
            picture = picture.scaledToWidth(mostWidth, Qt::SmoothTransformation);
        const QString resource = QString("picture:%1").arg(++count);
        document.addResource(QTextDocument::ImageResource, resource, picture);
        cursor.insertImage(resource);
    }
}

void styleBlocks(QTextDocument& document, int gap) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const auto isCode = [](const QTextBlock& one) {
            return one.isValid() && one.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        };
        QTextCursor cursor(block);
        QTextBlockFormat format;
        // Each line of code is a block of its own.
        const bool continues = isCode(block) && isCode(block.next());
        format.setBottomMargin(continues || cursor.currentTable() ? 0 : gap);
        if (isCode(block)) {
            format.setTopMargin(0);
            format.setBackground(theme().raised);
        }
        if (block.blockFormat().headingLevel() > 1)
            format.setTopMargin(2 * gap);
        cursor.mergeBlockFormat(format);
    }
}

/// Qt gives code a font of a fixed size, which would not grow with the text around it.
void styleCode(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const bool isCodeBlock = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        for (QTextLayout::FormatRange range : block.textFormats()) {
            if (!isCodeBlock && !range.format.hasProperty(QTextFormat::FontFamilies))
                continue;
            range.format.clearProperty(QTextFormat::FontPointSize);
            range.format.clearProperty(QTextFormat::FontPixelSize);
            range.format.setFontFamilies({theme().monoFont.family()});
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(range.format);
        }
    }
}

void styleTables(QTextDocument& document, int gap) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(1);
        format.setBorderBrush(theme().border);
        format.setBorderCollapse(true);
        format.setCellPadding(px(4));
        format.setCellSpacing(0);
        format.setBottomMargin(gap);
        table->setFormat(format);
    }
}

} // namespace

void showMarkdown(QTextEdit& view, const QString& markdown, int gap, const PictureSource& pictures) {
    QTextDocument& document = *view.document();
    // Qt reads a picture's file when it lays the picture out.
    document.setLayoutEnabled(false);
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    const int margins = 2 * qRound(document.documentMargin()) + view.verticalScrollBar()->sizeHint().width();
    styleCode(document);
    replacePictures(document, pictures, std::max(view.width() - margins, px(100)));
    styleBlocks(document, gap);
    styleTables(document, gap);
    document.setLayoutEnabled(true);
    view.moveCursor(QTextCursor::Start);
}

} // namespace swordsim
