#pragma once

#include "core/memory/Conversion.h"

namespace swordsim {

/// What a test bench wrote of its picture: lines of a row, a column and a pixel in hexadecimal, which may also
/// be written as its three colours.
class PixelDump {
public:
    /// Throws Error, with `file` and the line.
    PixelDump(const QByteArray& text, const std::string& file);

    /// Just large enough for every line.
    QSize size() const { return size_; }
    /// Of several lines for one place, the last counts. The format is RGB444 unless the layout or the words say more.
    DecodedPicture decode(const PictureLayout& layout) const;

private:
    struct Pixel {
        int row = 0; ///< Each is -1 if it is unknown.
        int column = 0;
        int word = 0;
    };

    std::vector<Pixel> pixels_;
    QSize size_{0, 0};
    int bits_ = 12;
};

} // namespace swordsim
