#pragma once

#include "core/files/Files.h"

#include <chrono>
#include <memory>

struct GifFileType;

namespace swordsim {

/// An animated picture that repeats for ever. It is written as it comes, so its length costs no memory. A frame holds
/// only the pixels that changed, and is exact unless these have more than 255 colours. Throws Error, naming the file.
class GifFile {
public:
    /// GIF counts in hundredths of a second, and this is every third frame of a monitor at 60 Hz.
    static constexpr std::chrono::milliseconds frameTime{50};

    explicit GifFile(const QString& path);

    /// Shows the picture from `when` on. It is fitted into the size of the first. A null picture is
    /// black, and is left out before the first real one.
    void add(const QImage& picture, std::chrono::milliseconds when);
    QString path() const { return file_.fileName(); }
    bool isEmpty() const { return waiting_.isNull(); }
    /// Shows the last picture until `end`, and puts the file in its place. There must be a picture.
    void finish(std::chrono::milliseconds end);

private:
    using Hundredths = std::chrono::duration<std::int64_t, std::centi>;

    void writeHeader(QSize size);
    void writeWaiting(Hundredths duration);
    void check(int result) const;

    OutputFile file_;
    std::shared_ptr<GifFileType> gif_;
    QImage written_; ///< The picture of the last frame that was written.
    QImage waiting_; ///< It is written when the next picture tells how long it is shown.
    Hundredths waitingSince_{};
};

} // namespace swordsim
