#include "core/teaching/LessonPictures.h"

#include "core/base/Error.h"
#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/files/Paths.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace swordsim {

QImage lessonPicture(const QString& lesson, const QString& name) {
    constexpr qint64 largestPictureFile = 16 << 20;
    constexpr int longestSide = 8192;
    const QString folder = realPath(QFileInfo(lesson).path());
    const QString path = realPath(folder + '/' + name);
    const bool isInside = !folder.isEmpty() && path.startsWith(folder + '/');
    if (QDir::isAbsolutePath(name) || name.split('/').contains("..") || !isInside || !isFile(path))
        throw Error(translated("the lesson's own folder has no picture '%1'", name));

    QByteArray bytes = readFile(path, largestPictureFile);
    QBuffer buffer(&bytes);
    // The format is given, because an SVG picture under any name could include other files.
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    QImage picture = size.width() <= longestSide && size.height() <= longestSide ? reader.read() : QImage();
    if (picture.isNull())
        throw Error(translated("'%1' is no PNG or JPEG picture of at most 8192 pixels a side", name));
    return picture;
}

} // namespace swordsim
