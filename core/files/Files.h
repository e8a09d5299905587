#pragma once

#include <QImage>
#include <QSaveFile>
#include <QString>

namespace swordsim {

struct Frame;

/// Throws Error, naming the file, if it cannot be read or has more than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit = qint64{64} << 20);
/// The same as text: see decodeText().
QString readText(const QString& path, qint64 limit = qint64{64} << 20);

/// A file that takes the place of an existing one only at finish(), and only whole. Throws Error, naming the file.
class OutputFile : public QSaveFile {
public:
    explicit OutputFile(const QString& path);
    void finish();
};

void writeFile(const QString& path, const QByteArray& contents);
/// Throws Error unless the folder is new or empty.
void makeEmptyFolder(const QString& path);

/// Shares the frame's pixels, so the frame must outlive it.
QImage asImage(const Frame& frame);
/// Writes a PNG and finishes the file.
void writePng(OutputFile& file, const QImage& image);

} // namespace swordsim
